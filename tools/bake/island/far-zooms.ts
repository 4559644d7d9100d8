/** Writes the zooms that are stored as whole tiles. */
import { type Box, indexIn, moved } from "../../../assets/island/kit/box";
import { TILE_HEIGHT, TILE_WIDTH } from "../../../source/imaging/plate-format";
import { MANIFEST_FILE, shrunk, tilePath, TONES_FILE, type WorldManifest } from "../../../source/world/world-format";
import { jsonBytes } from "../../pack/formats";
import type { WriteFile } from "../plates/plate";
import { PlateWriter } from "../plates/plate-writer";
import { ToneGrid } from "../plates/tones";
import { composeView } from "./compose";
import { nearerBox, zoomedOut } from "./crisp";
import type { Layout } from "./layout";
import { TILE_BOX } from "./paint";
import { cropped, type Picture } from "./picture";
import { ZLIB_LEVEL } from "./sheets";

function boxOfZoom({ width, height, zooms }: WorldManifest, zoom: number): Box {
  const steps = zooms - 1 - zoom;
  return { left: 0, top: 0, width: shrunk(width, steps), height: shrunk(height, steps) };
}

/** `box` of `zoom`, and then each deeper baked zoom, with the margin that the one before needed. */
function bakedZooms(layout: Layout, world: WorldManifest, zoom: number, box: Box): Picture[] {
  if (zoom === world.bakedZooms - 1) return [composeView(layout, box, zoom)];
  const nearer = bakedZooms(layout, world, zoom + 1, nearerBox(box));
  return [cropped(zoomedOut(nearer[0], world.zooms - 1 - zoom), box), ...nearer];
}

function tonesOf(world: WorldManifest, deepest: Picture): Uint8Array {
  const tones = new ToneGrid(world);
  const { width, height } = boxOfZoom(world, world.bakedZooms - 1);
  for (let y = 0; y < height; y++)
    tones.addRow(y, deepest.codes.subarray(indexIn(deepest, 0, y), indexIn(deepest, width, y)));
  return tones.bytes();
}

export async function bakeFarZooms(
  layout: Layout,
  world: WorldManifest,
  write: WriteFile,
  progress: (share: number) => void,
): Promise<void> {
  const plates = new PlateWriter(write, ZLIB_LEVEL);
  const pictures = bakedZooms(layout, world, 0, boxOfZoom(world, 0));
  for (const [zoom, margined] of pictures.entries()) {
    const picture = cropped(margined, boxOfZoom(world, zoom));
    for (let row = 0; row * TILE_HEIGHT < picture.height; row++) {
      for (let column = 0; column * TILE_WIDTH < picture.width; column++) {
        const tile = cropped(picture, moved(TILE_BOX, column * TILE_WIDTH, row * TILE_HEIGHT));
        plates.add(tilePath(world, zoom, column, row), tile.codes);
      }
      await plates.keepUp();
      if (zoom === pictures.length - 1) progress((row * TILE_HEIGHT) / picture.height);
    }
  }
  await plates.finish();
  write(TONES_FILE, tonesOf(world, pictures[pictures.length - 1]));
  write(MANIFEST_FILE, jsonBytes(world));
}
