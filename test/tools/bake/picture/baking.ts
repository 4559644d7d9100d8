import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { MANIFEST_FILE, type WorldManifest } from "../../../../source/world/world-format";
import { bakePicture } from "../../../../tools/bake/picture/picture-world";
import { findSources, withRows } from "../../../../tools/bake/picture/sources";
import { decodeJson } from "../../../../tools/pack/formats";
import { storedValues } from "../../../source/imaging/rig";
import { scratchFolder } from "../../../support/scratch";

/** A picture whose pixels, of one or more channels, come from a function. */
export function drawn(width: number, height: number, pixel: (x: number, y: number) => number[], Samples = Uint8Array) {
  const channels = pixel(0, 0).length;
  const samples = new Samples(width * height * channels);
  for (let at = 0; at < width * height; at++) samples.set(pixel(at % width, Math.floor(at / width)), at * channels);
  return sharp(samples, { raw: { width, height, channels } });
}

export async function saved(picture: sharp.Sharp | Uint8Array | string, name: string, folder = scratchFolder()) {
  const path = join(folder, name);
  if (picture instanceof Uint8Array || typeof picture === "string") writeFileSync(path, picture);
  else await picture.toFile(path);
  return path;
}

/** The linear light of a file, as rows. */
export async function lightOf(path: string) {
  const [source] = await findSources([path]);
  return withRows(source, scratchFolder(), async (rows) =>
    Array.from({ length: rows.height }, (_, y) => [...rows.read(y)]),
  );
}

/** A file's world, and the share of white in a box of any zoom as the screen shows it. */
export async function baked(path: string, scale = 1) {
  const [source] = await findSources([path]);
  const request = { folder: "w", scale, wraps: false, targets: [], onPixels() {} };
  const picture = await withRows(source, scratchFolder(), (rows) => bakePicture({ ...request, rows }));
  const files = new Map([...picture.files].map(([name, bytes]) => [name.slice(2), bytes]));
  const world: WorldManifest = decodeJson(files.get(MANIFEST_FILE));
  const zooms = new Map();
  const whiteness = (zoom: number, [left, top, width, height]: number[], exposure = world.exposure) => {
    if (!zooms.has(zoom)) zooms.set(zoom, storedValues(world, files, zoom));
    let white = 0;
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) if (zooms.get(zoom)(x, y) >= 63 - exposure) white++;
    }
    return white / (width * height);
  };
  return { world, files, whiteness };
}

/** A flat Radiance file of grey light. */
export function radiance(
  width: number,
  height: number,
  light: (x: number, y: number) => number,
  resolution = `-Y ${height} +X ${width}`,
) {
  const pixels = Array.from({ length: width * height }, (_, at) => {
    const value = light(at % width, Math.floor(at / width));
    const exponent = Math.floor(Math.log2(value)) + 1;
    const fraction = Math.floor((value / 2 ** exponent) * 256);
    return [fraction, fraction, fraction, exponent + 128];
  });
  return Buffer.concat([
    Buffer.from(`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n${resolution}\n`),
    Buffer.from(pixels.flat()),
  ]);
}
