/** The build step that makes the self-test's world and plates, and works out what a true machine makes of them. */
import "../pack/lua-shims";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../source/camera/screen";
import { MATH_DIGESTS } from "../../source/game/self-test/math-digests";
import {
  type Expectations,
  EXPECTATIONS_FILE,
  type ExpectedFrame,
  NOISY_PLATE,
  PLAIN_PLATE,
  TEST_WORLD_FOLDER,
} from "../../source/game/self-test/self-test-format";
import { grainPiece } from "../../source/imaging/grain-format";
import { ditherAt, MAX_CODE, thresholdFor, TILE_HEIGHT, TILE_WIDTH } from "../../source/imaging/plate-format";
import { hashCell, mix } from "../../source/math/hash";
import { WORLD_VERSION, type WorldManifest } from "../../source/world/world-format";
import { type Bitmap, type BundleFiles, colourAt, encodeTable, jsonBytes, unpackedTable } from "../pack/formats";
import { grainSheet } from "./grain";
import { LIGHT_OF_CODE } from "./plates/light";
import { platePlanes, TILE_PIXELS } from "./plates/plate";
import { Pyramid } from "./plates/pyramid";

/** Whole tiles, so that each takes a whole piece of grain. */
const WORLD: WorldManifest = {
  version: WORLD_VERSION,
  width: 2 * TILE_WIDTH,
  height: 5 * TILE_HEIGHT,
  zooms: 2,
  bakedZooms: 2,
  wraps: false,
  exposure: 31,
  toneCell: 64,
};
const ZLIB_LEVEL = 9;

/** The centres are even, as the view's origin is. The thresholds, 43, 20 and 32, put planes through AND and OR. */
const VIEWS = [
  { x: 200, y: 120, exposure: 20 },
  { x: 262, y: 146, exposure: 43 },
  { x: 310, y: 198, exposure: 31 },
];

/** Slanting ramps through every code. */
function codeAt(x: number, y: number): number {
  return ((x + 2 * y) >> 3) % (MAX_CODE + 1);
}

function isGrain(grain: Bitmap, x: number, y: number): boolean {
  const [left, top, flip] = grainPiece(Math.floor(x / TILE_WIDTH), Math.floor(y / TILE_HEIGHT), WORLD.zooms - 1);
  const across = flip & 1 ? TILE_WIDTH - 1 - (x % TILE_WIDTH) : x % TILE_WIDTH;
  const down = flip & 2 ? TILE_HEIGHT - 1 - (y % TILE_HEIGHT) : y % TILE_HEIGHT;
  return colourAt(grain, left + across, top + down) === "white";
}

function frameHash(grain: Bitmap, view: Omit<ExpectedFrame, "hash">): number {
  let hash = 0;
  for (let row = 0; row < SCREEN_HEIGHT; row++) {
    for (let column = 0, word = 0; column < SCREEN_WIDTH; column++) {
      const [x, y] = [view.x - SCREEN_WIDTH / 2 + column, view.y - SCREEN_HEIGHT / 2 + row];
      const isLit = codeAt(x, y) + ditherAt(x, y) >= thresholdFor(view.exposure);
      word = (word << 1) | Number(isLit !== isGrain(grain, x, y));
      if (column % 32 === 31 || column === SCREEN_WIDTH - 1) [hash, word] = [mix(hash, word), 0];
    }
  }
  return hash;
}

export async function bake(): Promise<BundleFiles> {
  const files: BundleFiles = new Map();
  const { width, height } = WORLD;
  const pyramid = new Pyramid(WORLD, (path, bytes) => files.set(`${TEST_WORLD_FOLDER}/${path}`, bytes), {
    zlibLevel: ZLIB_LEVEL,
  });
  await pyramid.addRows(
    Float32Array.from({ length: width * height }, (_, at) => LIGHT_OF_CODE[codeAt(at % width, Math.floor(at / width))]),
  );
  await pyramid.finish();

  const plain = platePlanes(new Uint8Array(TILE_PIXELS), false);
  const noise = Uint8Array.from({ length: TILE_PIXELS }, (_, at) => hashCell(at, 0, 0) % (MAX_CODE + 1));
  files.set(`${PLAIN_PLATE}.pdt`, encodeTable(plain));
  files.set(`${NOISY_PLATE}.pdt`, encodeTable(platePlanes(noise, false)));

  const grain = grainSheet();
  const expectations: Expectations = {
    frames: VIEWS.map((view) => ({ ...view, hash: frameHash(grain, view) })),
    digests: MATH_DIGESTS.map(({ digest }) => digest()),
    plateBytes: unpackedTable(plain).body.length,
  };
  return files.set(EXPECTATIONS_FILE, jsonBytes(expectations));
}
