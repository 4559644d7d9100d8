/** Cuts pictures into slices that fit a sheet. */
import { createHash } from "node:crypto";
import { TILE_HEIGHT, TILE_WIDTH } from "../../../source/imaging/plate-format";
import { PIECE_GRID } from "../../../source/world/scene-format";
import { CLEAR } from "../plates/plate";
import type { Account, Drawable } from "./art";
import { aligned, bottomOf, type Box, isEmpty, rightOf } from "../../../assets/island/kit/box";
import { cached } from "../../../assets/island/kit/memo";
import { cropped, paintedBox, type Picture } from "./picture";

/** A clear gap this wide ends a slice: the room that it saves on a sheet is worth another draw. */
const WIDEST_GAP = 48;

/** How much of a block of `PIECE_GRID` pixels square is painted. */
export const Block = { clear: 0, partial: 1, opaque: 2 } as const;

export interface Slice {
  /** Its number in pieces.bin. */
  readonly piece: number;
  readonly account: Account;
  readonly steps: number;
  /** With its top left at 0,0. */
  readonly picture: Picture;
  /** A `Block` for each block, row by row. */
  readonly blocks: Uint8Array;
}

/** A slice with its top left at `x`, `y` from the foot of what it is part of. */
export interface Part {
  readonly slice: Slice;
  readonly x: number;
  readonly y: number;
}

function sliceBoxes(picture: Picture): Box[] {
  const boxes: Box[] = [];
  const painted = (box: Box): Box => aligned(paintedBox(picture, box), PIECE_GRID);
  const whole = painted(picture);
  for (let top = whole.top; top < bottomOf(whole); top += TILE_HEIGHT) {
    const columns = (left: number, width: number): Box => ({ left, top, width, height: TILE_HEIGHT });
    let start: number | undefined;
    let end = 0;
    for (let x = whole.left; x < rightOf(whole); x += PIECE_GRID) {
      if (isEmpty(paintedBox(picture, columns(x, PIECE_GRID)))) continue;
      if (start !== undefined && (x - start >= TILE_WIDTH || x - end >= WIDEST_GAP)) {
        boxes.push(painted(columns(start, end - start)));
        start = undefined;
      }
      start ??= x;
      end = x + PIECE_GRID;
    }
    if (start !== undefined) boxes.push(painted(columns(start, end - start)));
  }
  return boxes;
}

function blocksOf({ width, height, codes }: Picture): Uint8Array {
  const columns = width / PIECE_GRID;
  const counts = new Uint8Array((columns * height) / PIECE_GRID);
  for (let y = 0, index = 0; y < height; y++) {
    const row = Math.floor(y / PIECE_GRID) * columns;
    for (let x = 0; x < width; x++, index++) if (codes[index] !== CLEAR) counts[row + Math.floor(x / PIECE_GRID)]++;
  }
  return counts.map((count) => (count === 0 ? Block.clear : count < PIECE_GRID ** 2 ? Block.partial : Block.opaque));
}

/** Every slice of a world. Those that are alike are kept once. */
export class SliceStore {
  /** By piece number. */
  readonly slices: Slice[] = [];
  private readonly byContent = new Map<string, Slice>();
  private readonly parts = new Map<Drawable, Part[][]>();

  partsOf(art: Drawable, steps: number): readonly Part[] {
    const picture = art.at(steps);
    return (cached(this.parts, art, () => [])[steps] ??= sliceBoxes(picture).map((box) => {
      const slice = this.intern({ ...cropped(picture, box), left: 0, top: 0 }, art.account, steps);
      return { slice, x: box.left, y: box.top };
    }));
  }

  /** `picture` must fit a sheet, and have its top left at 0,0. */
  intern(picture: Picture, account: Account, steps: number): Slice {
    const digest = createHash("sha1").update(picture.codes).digest("base64");
    // Sprites and zooms have sheets of their own, so they share nothing.
    return cached(this.byContent, `${account === "sprite"} ${steps} ${picture.width} ${digest}`, () => {
      const slice = { piece: this.slices.length, account, steps, picture, blocks: blocksOf(picture) };
      this.slices.push(slice);
      return slice;
    });
  }
}
