import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve, sep } from "node:path";
import { bakeToFit } from "../bake/picture/fitting";
import { bakeGallery, checkWrappable, MAX_TILES, tilesOf } from "../bake/picture/gallery";
import { bundleIdFor } from "../bake/picture/identity";
import { findSources, type Source } from "../bake/picture/sources";
import { gameInfo, progressBar } from "../pack/bundle";
import { findSdkTool } from "../pack/sdk";
import { checkReplaceable } from "../pack/write-bundle";
import { deliver } from "./deliver";

export interface BakeOptions {
  readonly out: string;
  readonly wrap?: boolean;
  readonly targets?: string;
  readonly maxSize?: string;
  readonly pdc?: boolean;
}

const EXTENSION = /\.pdx$/i;
const INTERRUPTED = 130;

function bytesFrom(megabytes: string): number {
  const value = Number(megabytes.replace(/\s*mb?$/i, "").replace(/,(\d\d?)$/, ".$1"));
  if (!(value > 0 && Number.isFinite(value)))
    throw new Error(`--max-size needs a number of megabytes, such as 40, not "${megabytes}"`);
  return value * 1e6;
}

/** The bundle's folder, which the device needs to end in .pdx, and the title that it gives. */
function outputOf(given: string): { out: string; title: string } {
  const title = basename(resolve(given)).replace(EXTENSION, "").normalize("NFC");
  if (!EXTENSION.test(resolve(given)) || title.trim() === "")
    throw new Error(`--out needs a name that ends in .pdx, such as Holiday.pdx, not "${given}"`);
  if (title.toLowerCase() === gameInfo().name.toLowerCase()) {
    throw new Error(`${given} would replace the game on a Playdate: choose another name`);
  }
  const out = given.replace(/[\\/]+$/, "");
  checkReplaceable(out);
  return { out, title };
}

function checkSources(sources: readonly Source[], out: string, options: BakeOptions): void {
  const inside = [...sources.map(({ path }) => path), options.targets ?? "."].find((path) =>
    resolve(path).startsWith(resolve(out) + sep),
  );
  if (inside !== undefined) throw new Error(`${inside} is inside ${out}, which is about to be replaced: move it out`);
  if (options.wrap === true) sources.forEach(checkWrappable);
  if (options.maxSize === undefined && tilesOf(sources) > MAX_TILES) {
    throw new Error(
      `these pictures make ${tilesOf(sources)} tiles, past a bundle's limit of ${MAX_TILES}: bake fewer, or add --max-size`,
    );
  }
}

/** A folder that is removed however the process ends, short of being killed outright. */
function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "nightglass-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(INTERRUPTED));
  return folder;
}

export async function bake(pictures: readonly string[], options: BakeOptions): Promise<void> {
  const { out, title } = outputOf(options.out);
  const maxBytes = options.maxSize === undefined ? undefined : bytesFrom(options.maxSize);
  if (options.pdc === true) findSdkTool("pdc");
  const sources = await findSources(pictures);
  checkSources(sources, out, options);
  const targets =
    options.targets === undefined
      ? []
      : (await import("../bake/picture/targets")).readTargets(options.targets, sources);

  const scratch = scratchFolder();
  const bar = progressBar("pictures");
  const bundleId = bundleIdFor(out, title, sources);
  const onProgress = (share: number): void => bar.update(share);
  const request = { title, bundleId, sources, targets, wraps: options.wrap === true, scratch, onProgress };
  const baking = maxBytes === undefined ? bakeGallery(request, 1) : bakeToFit(request, maxBytes);
  const { files, sizes } = await baking.finally(() => bar.stop());

  sources.forEach((source, index) => {
    const { width, height } = sizes[index];
    const scaled = width === source.width ? "" : `, scaled to ${width} x ${height}`;
    const count = targets.filter((target) => target.source === source).length;
    console.log(`${source.name}: ${source.width} x ${source.height}${scaled}${count > 0 ? `, ${count} to find` : ""}`);
  });
  await deliver(files, out, { zip: true, staging: options.pdc === true ? join(scratch, "source") : undefined });
}
