/** Real times on this computer, through the commands and the page that people use. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Random } from "../../source/math/random";
import { parseScript } from "../host/script";
import { PROJECT_ROOT } from "../pack/project";
import { writeBundle } from "../pack/write-bundle";
import { CHROMIUM_PATH, playerFrameRate } from "./browser";
import { markdownTable } from "./markdown";
import type { Place } from "./places";
import { SEARCH } from "./routes";

const TRIALS = 3;
const FRAMES_A_SECOND = 50;
const RUN_ZOOM = 6;

/** The median, of a whole process. */
function secondsFor(parameters: string[], cwd: string): number {
  const times = Array.from({ length: TRIALS }, () => {
    const start = performance.now();
    execFileSync(process.execPath, [join(PROJECT_ROOT, "tools/cli/nightglass.js"), ...parameters], {
      cwd,
      stdio: "pipe",
    });
    return (performance.now() - start) / 1000;
  });
  return times.sort((a, b) => a - b)[TRIALS >> 1];
}

function runRow({ bundle, world, x, y }: Place, seed: number, folder: string): string[] {
  const script = SEARCH.script(new Random(seed));
  const frames = parseScript(script).reduce((sum, step) => sum + step.frames, 0);
  writeBundle(join(folder, "Game.pdx"), bundle);
  writeFileSync(join(folder, "script.txt"), script);
  const view = [x, y, RUN_ZOOM, world.exposure].join();
  const seconds = secondsFor(["run", "Game.pdx", "--view", view, "--script", "script.txt"], folder);
  const gain = frames / FRAMES_A_SECOND / seconds;
  return [`\`run\`, ${frames} frames of mixed search in the busiest place`, `${gain.toFixed(0)} times real time`];
}

function bakeRow(picture: string, folder: string): string[] {
  const seconds = secondsFor(["bake", resolve(picture), "--out", "Picture.pdx"], folder);
  return ["`bake`, the photograph", `${seconds.toFixed(2)} s`];
}

async function playerRow({ bundle }: Place): Promise<string[]> {
  const job = "The browser player, ten seconds of pans in the harbour";
  if (CHROMIUM_PATH === undefined) return [job, "Skipped: there is no Chromium on PATH"];
  return [job, `${(await playerFrameRate(bundle, CHROMIUM_PATH)).toFixed(1)} frames a second`];
}

export async function wallTimeTable(busiest: Place, picture: string | undefined, seed: number): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "nightglass-"));
  try {
    const baked = picture === undefined ? [] : [bakeRow(picture, folder)];
    return markdownTable(["Job", "Wall time"], [runRow(busiest, seed, folder), ...baked, await playerRow(busiest)]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
