import { fileURLToPath } from "node:url";
import { View } from "../../../source/camera/view";
import { MAX_CODE, MAX_EXPOSURE, PLANES, TILE_HEIGHT, TILE_WIDTH } from "../../../source/imaging/plate-format";
import { hashCell } from "../../../source/math/hash";
import type { Random } from "../../../source/math/random";
import { shrunk, tilePath, WORLD_VERSION, type WorldManifest } from "../../../source/world/world-format";
import { bake as bakeGrain } from "../../../tools/bake/grain";
import { lightOfCodes } from "../../../tools/bake/plates/light";
import { Pyramid, zoomsToFit } from "../../../tools/bake/plates/pyramid";
import { toneCellFor } from "../../../tools/bake/plates/tones";
import type { Host, HostOptions } from "../../../tools/host/host";
import { openHost } from "../../../tools/host/node/open-host";
import { bundleEntry, mergeFiles } from "../../../tools/pack/bundle";
import { type BundleFiles, colourAt, decodeTable } from "../../../tools/pack/formats";

export type Spot = readonly [x: number, y: number, zoom: number, exposure: number];

/** Blocks of every code, with some noise on top. */
export function codeAt(x: number, y: number) {
  const isNoise = hashCell(x, y, 2) % 8 === 0;
  return (isNoise ? hashCell(x, y, 3) : hashCell(x >> 4, y >> 4, 1)) % (MAX_CODE + 1);
}

export async function bakeCodes(width: number, height: number, { wraps = false, code = codeAt } = {}) {
  const zooms = zoomsToFit(width, height);
  const toneCell = toneCellFor(width, height);
  const manifest = { version: WORLD_VERSION, width, height, zooms, bakedZooms: zooms, wraps, exposure: 30, toneCell };
  const files: BundleFiles = new Map();
  const pyramid = new Pyramid(manifest, (path, bytes) => files.set(path, bytes), { zlibLevel: 1 });
  const codes = Uint8Array.from({ length: width * height }, (_, at) => code(at % width, Math.floor(at / width)));
  await pyramid.addRows(lightOfCodes(codes));
  await pyramid.finish();
  return { manifest, files };
}

/** Gives a function that launches the viewer on a world's files. */
export async function viewerOn(world: BundleFiles) {
  const code = await bundleEntry(fileURLToPath(new URL("./viewer.ts", import.meta.url)));
  const bundle = mergeFiles(code, bakeGrain(), new Map([...world].map(([path, bytes]) => [`world/${path}`, bytes])));
  return (spots: readonly Spot[], more: string[] = [], options: HostOptions = {}) =>
    openHost(bundle, { ...options, argv: [...spots.map((spot) => `view=${spot.join()}`), ...more] });
}

/** Steps until the picture is sharp, and gives how many frames that took. */
export function settle(host: Host) {
  for (let frames = 1; frames < 500; frames++) {
    host.step();
    if (host.readGlobal("nightglassView.isSharp") === true) return frames;
  }
  throw new Error("the picture never became sharp");
}

/** Visits each spot in turn, and calls `look` there once the picture is sharp. */
export function tour(host: Host, spots: readonly Spot[], look: (spot: Spot) => void) {
  spots.forEach((spot, index) => {
    if (index > 0) host.play("1 a");
    settle(host);
    look(spot);
  });
}

export function viewAt(manifest: WorldManifest, [x, y, zoom]: Spot) {
  const view = new View(manifest, MAX_EXPOSURE);
  view.jumpTo(x, y, zoom);
  return view;
}

/** Every stored value of a zoom, with no culling. It is 0 outside the picture. */
export function storedValues(manifest: WorldManifest, files: BundleFiles, zoom: number) {
  const width = shrunk(manifest.width, manifest.zooms - 1 - zoom);
  const height = shrunk(manifest.height, manifest.zooms - 1 - zoom);
  const values = new Uint8Array(width * height);
  for (let top = 0; top < height; top += TILE_HEIGHT) {
    for (let left = 0; left < width; left += TILE_WIDTH) {
      const { cells } = decodeTable(
        files.get(`${tilePath(manifest, zoom, left / TILE_WIDTH, top / TILE_HEIGHT)}.pdt`)!,
      );
      for (let y = top; y < Math.min(height, top + TILE_HEIGHT); y++) {
        for (let x = left; x < Math.min(width, left + TILE_WIDTH); x++) {
          for (let plane = 0; plane < PLANES; plane++) {
            if (colourAt(cells[plane], x - left, y - top) === "white") values[y * width + x] |= 1 << plane;
          }
        }
      }
    }
  }
  return (anyX: number, y: number) => {
    const x = manifest.wraps ? anyX % width : anyX;
    return x < 0 || y < 0 || x >= width || y >= height ? 0 : values[y * width + x];
  };
}

export function randomScript(random: Random, steps: number) {
  const holds = [
    "",
    "left",
    "right",
    "up",
    "down",
    "left up",
    "right down",
    "b",
    "b up",
    "b down",
    "b left",
    "b right",
  ];
  const step = () =>
    `${random.between(1, 45)} ${random.pick(holds)} crank=${random.chance(35) ? random.between(-9, 10) : 0}`;
  return Array.from({ length: steps }, step).join("\n");
}
