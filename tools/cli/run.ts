import { DataFolder, GameError, type FrameStats, type Host, type ProfileEntry, type Step } from "../host";
import { GifWriter } from "../host/gif";
import { readDataFolder, writeDataFolder } from "../host/node/folders";
import { openHost } from "../host/node/open-host";
import { bitmapToPng } from "../pack/png";
import { writeAtomically } from "../pack/project";
import { checkedArgument, parseDate, readCosts, readSteps, viewArgument } from "./run-options";
import { prepareOutput } from "./user-files";

export interface RunOptions {
  readonly script?: string;
  readonly view?: string;
  readonly arg?: readonly string[];
  readonly data?: string;
  readonly costs: string;
  readonly date?: string;
  readonly shot?: string;
  readonly gif?: string;
  readonly report?: string;
  readonly profile?: boolean;
}

const PROFILE_ROWS = 25;
/** A GIF is built in memory, at up to 20 KB a frame. */
const MOST_GIF_FRAMES = 15_000;

function play(host: Host, steps: readonly Step[], gif: GifWriter | undefined): FrameStats[] {
  const frames: FrameStats[] = [];
  try {
    for (const step of steps) {
      for (let count = 0; count < step.frames; count++) {
        const stats = host.step(step.input);
        frames.push(stats);
        gif?.add(host.frame, Math.max(stats.ms, host.framePeriodMs));
      }
    }
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new GameError(`in frame ${frames.length + 1}, ${error.message}`, error.traceback);
  }
  return frames;
}

function summary(frames: readonly FrameStats[], peakBytes: number): string {
  const mean = frames.reduce((sum, { ms }) => sum + ms, 0) / frames.length;
  const worst = frames.reduce((most, { ms }) => Math.max(most, ms), 0);
  const times = `mean ${mean.toFixed(1)} ms, worst ${worst.toFixed(1)} ms`;
  return `${frames.length} frames, modelled: ${times}, peak memory ${(peakBytes / 1e6).toFixed(1)} MB`;
}

function profileTable(profile: readonly ProfileEntry[]): string {
  const row = (figures: readonly string[], name: string): string =>
    `${figures.map((figure) => figure.padStart(10)).join("")}  ${name}`;
  const rows = profile
    .slice(0, PROFILE_ROWS)
    .map(({ selfMs, totalMs, calls, name, file, line }) =>
      row([selfMs.toFixed(1), totalMs.toFixed(1), String(calls)], `${name}  ${file}:${line}`),
    );
  return [row(["self ms", "total ms", "calls"], "function"), ...rows].join("\n");
}

export function run(bundle: string, options: RunOptions): void {
  const steps = readSteps(options.script);
  const frameCount = steps.reduce((sum, { frames }) => sum + frames, 0);
  if (options.gif !== undefined && frameCount > MOST_GIF_FRAMES) {
    throw new Error(`--gif takes at most ${MOST_GIF_FRAMES} frames, and the script has ${frameCount}`);
  }
  const argv = (options.arg ?? []).map(checkedArgument);
  if (options.view !== undefined) argv.push(viewArgument(options.view));
  const costs = readCosts(options.costs);
  const date = options.date === undefined ? undefined : parseDate(options.date);
  const data = options.data === undefined ? new DataFolder() : readDataFolder(options.data);
  for (const output of [options.shot, options.gif, options.report]) if (output !== undefined) prepareOutput(output);

  try {
    const host = openHost(bundle, { argv, costs, date, data, profile: options.profile, onPrint: console.log });
    if (options.profile === true) host.takeProfile(); // Leaves start-up out.
    const gif = new GifWriter();
    const frames = play(host, steps, options.gif === undefined ? undefined : gif);
    if (options.profile === true) console.log(profileTable(host.takeProfile()));
    if (options.shot !== undefined) writeAtomically(options.shot, bitmapToPng(host.frame));
    if (options.gif !== undefined) writeAtomically(options.gif, gif.finish());
    host.exit();
    const { peakBytes } = host;
    if (options.report !== undefined) writeAtomically(options.report, `${JSON.stringify({ peakBytes, frames })}\n`);
    console.log(summary(frames, peakBytes));
  } finally {
    if (options.data !== undefined) writeDataFolder(options.data, data);
  }
}
