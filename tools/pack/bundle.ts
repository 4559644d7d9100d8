/** Gathers the files of a bundle in memory. */
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Presets, SingleBar } from "cli-progress";
import { cached } from "./cache";
import { fingerprintModule } from "./fingerprint";
import { type BundleFiles, decodePdxInfo, encodePdxInfo, type PdxInfo, PDXINFO_FILE, stampPdxInfo } from "./formats";
import { bundleForNode, importBundle } from "./node-bundle";
import { compileProgram, type Overlay } from "./program";
import { PROJECT_ROOT } from "./project";
import { type Baker, BUILD_STEPS, type BuildStep } from "./steps";

/** A started bar that runs from 0 to 1. */
export function progressBar(name: string): SingleBar {
  const bar = new SingleBar({ format: `${name.padEnd(10)} {bar} {percentage}% {duration_formatted}` }, Presets.rect);
  bar.start(1, 0);
  return bar;
}

async function bakeWithProgress(name: string, module: string): Promise<BundleFiles> {
  const bar = progressBar(name);
  try {
    const baker = (await importBundle(await bundleForNode(module))) as Baker;
    const files = await baker.bake((done, total) => bar.update(done / total));
    bar.update(1);
    return files;
  } finally {
    bar.stop();
  }
}

/** The files of one step, from the cache if it has them. */
export async function runStep(step: BuildStep): Promise<BundleFiles> {
  const module = resolve(PROJECT_ROOT, step.module);
  const key = await fingerprintModule(module);
  return cached(`step ${step.name}`, key, () => bakeWithProgress(step.name, module));
}

/** Joins sets of files in order of path. The device ignores case, so paths must differ by more than that. */
export function mergeFiles(...parts: readonly BundleFiles[]): BundleFiles {
  const files = parts.flatMap((part) => [...part]).sort(([a], [b]) => (a < b ? -1 : 1));
  const seen = new Set<string>();
  for (const [path] of files) {
    if (seen.has(path.toLowerCase())) throw new Error(`two parts of the build both write ${path}`);
    seen.add(path.toLowerCase());
  }
  return new Map(files);
}

async function programAnd(steps: readonly BuildStep[], entry?: string, overlay?: Overlay): Promise<BundleFiles> {
  const parts = [(await compileProgram(entry, overlay)).files];
  for (const step of steps) parts.push(await runStep(step));
  return mergeFiles(...parts);
}

export function pdxInfoFile(info: PdxInfo): BundleFiles {
  return new Map([[PDXINFO_FILE, encodePdxInfo(stampPdxInfo(info))]]);
}

/** What every bundle carries: the code, its line map, and the files of the common steps. */
export function commonFiles(): Promise<BundleFiles> {
  return programAnd(BUILD_STEPS.filter((step) => step.common === true));
}

export function gameInfo(): PdxInfo {
  return decodePdxInfo(readFileSync(join(PROJECT_ROOT, PDXINFO_FILE)));
}

/** The whole game. Another entry, or an overlay, runs other code on the same data. */
export async function buildGame(entry?: string, overlay?: Overlay): Promise<BundleFiles> {
  return mergeFiles(await programAnd(BUILD_STEPS, entry, overlay), pdxInfoFile(gameInfo()));
}

/** A bundle of any entry file and no data, for the host to run. */
export async function bundleEntry(entry: string, overlay?: Overlay): Promise<BundleFiles> {
  const info = { name: "Scratch", bundleID: "dev.nightglass.scratch" };
  return mergeFiles(await programAnd([], entry, overlay), pdxInfoFile(info));
}
