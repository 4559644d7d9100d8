/** The build step that makes the grain sheet. */
import { GRAIN_HEIGHT, GRAIN_PATH, GRAIN_WIDTH } from "../../source/imaging/grain-format";
import { hashCell } from "../../source/math/hash";
import { type Bitmap, type BundleFiles, encodeImage, paintBitmap } from "../pack/formats";

/** One dot falls somewhere in each square of this side: evenly enough that every view has some, with no pattern. */
const SQUARE = 20;
const SALT = 71;

export function grainSheet(): Bitmap {
  return paintBitmap(GRAIN_WIDTH, GRAIN_HEIGHT, (x, y) => {
    const dot = hashCell(Math.floor(x / SQUARE), Math.floor(y / SQUARE), SALT) % (SQUARE * SQUARE);
    return dot === (y % SQUARE) * SQUARE + (x % SQUARE) ? "white" : "black";
  });
}

export function bake(): BundleFiles {
  return new Map([[`${GRAIN_PATH}.pdi`, encodeImage(grainSheet())]]);
}
