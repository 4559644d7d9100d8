import { ditherAt, MAX_CODE, thresholdFor } from "../../../source/imaging/plate-format";
import { CLEAR } from "../plates/plate";
import {
  aligned,
  bottomOf,
  type Box,
  boxBetween,
  indexIn,
  intersection,
  moved,
  NO_BOX,
  rightOf,
} from "../../../assets/island/kit/box";

/** Added, in a freshly painted picture, to the code of a pixel that lamps do not change. */
export const GLOWS = 0x40;

/** Codes, row by row. Its box is measured from the foot of what it shows. */
export interface Picture extends Box {
  readonly codes: Uint8Array;
}

export function filledPicture({ left, top, width, height }: Box, code: number): Picture {
  return { left, top, width, height, codes: new Uint8Array(width * height).fill(code) };
}

/** Draws the painted pixels of `source`, moved by `x`, `y`. */
export function drawPicture(target: Picture, source: Picture, x = 0, y = 0): void {
  const shared = intersection(target, moved(source, x, y));
  const { codes: from } = source;
  const { codes: to } = target;
  for (let row = shared.top; row < bottomOf(shared); row++) {
    let write = indexIn(target, shared.left, row);
    const start = indexIn(source, shared.left - x, row - y);
    for (let read = start; read < start + shared.width; read++, write++) {
      if (from[read] !== CLEAR) to[write] = from[read];
    }
  }
}

export function cropped(picture: Picture, box: Box): Picture {
  const crop = filledPicture(box, CLEAR);
  drawPicture(crop, picture);
  return crop;
}

/** The least box round the painted pixels that lie in `within`. */
export function paintedBox(picture: Picture, within: Box = picture): Box {
  const area = intersection(picture, within);
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let y = area.top; y < bottomOf(area); y++) {
    const row = indexIn(picture, 0, y);
    let first = area.left;
    let end = rightOf(area);
    while (first < end && picture.codes[row + first] === CLEAR) first++;
    if (first === end) continue;
    while (picture.codes[row + end - 1] === CLEAR) end--;
    left = Math.min(left, first);
    right = Math.max(right, end);
    top = Math.min(top, y);
    bottom = y + 1;
  }
  return left < right ? boxBetween(left, top, right, bottom) : NO_BOX;
}

export function trimmed(picture: Picture, grid: number): Picture {
  return cropped(picture, aligned(paintedBox(picture), grid));
}

/** Mirrored about x = 0. */
export function mirrored(picture: Picture): Picture {
  const codes = picture.codes.slice();
  for (let row = 0; row < codes.length; row += picture.width) codes.subarray(row, row + picture.width).reverse();
  return { ...picture, left: -rightOf(picture), codes };
}

/** A freshly painted picture under `lift` codes of lamplight, without its `GLOWS` marks. */
export function underLight(picture: Picture, lift: number): Picture {
  const table = Uint8Array.from({ length: CLEAR + 1 }, (_, code) => {
    if (code === CLEAR) return CLEAR;
    return code >= GLOWS ? code - GLOWS : Math.min(MAX_CODE, code + lift);
  });
  const codes = new Uint8Array(picture.codes.length);
  for (let index = 0; index < codes.length; index++) codes[index] = table[picture.codes[index]];
  return { ...picture, codes };
}

/** What the screen shows of an opaque picture: 255 for white and 0 for black, row by row. */
export function exposed(picture: Picture, exposure: number): Uint8Array {
  const threshold = thresholdFor(exposure);
  const pixels = new Uint8Array(picture.codes.length);
  let index = 0;
  for (let y = picture.top; y < bottomOf(picture); y++) {
    for (let x = picture.left; x < rightOf(picture); x++, index++) {
      if (picture.codes[index] + ditherAt(x, y) >= threshold) pixels[index] = 255;
    }
  }
  return pixels;
}
