import { keptBits, toggledBits, type DrawMode } from "./draw-modes";
import {
  ALL_BITS,
  bitsBefore,
  bitsFrom,
  boxAt,
  intersect,
  stencilWord,
  Surface,
  WORD_BITS,
  type Box,
  type Canvas,
} from "./surface";

export interface Blit {
  readonly source: Surface;
  /** In unflipped coordinates. Whatever of it lies outside the source is left undrawn. */
  readonly part: Box;
  /** Where the part's top left corner goes. */
  readonly x: number;
  readonly y: number;
  readonly flipX: boolean;
  readonly flipY: boolean;
  readonly mode: DrawMode;
}

/** Draws part of one surface on another, and returns the box that was covered. */
export function blit(canvas: Canvas, { source, part, x, y, flipX, flipY, mode }: Blit): Box {
  // Where the whole source would land, were it all drawn.
  const originX = flipX ? x + part.right - source.width : x - part.left;
  const originY = flipY ? y + part.bottom - source.height : y - part.top;
  const landing = intersect(
    boxAt(x, y, part.right - part.left, part.bottom - part.top),
    boxAt(originX, originY, source.width, source.height),
  );
  const box = intersect(landing, canvas.clip);
  if (box.right === box.left) return box;
  if (flipX) {
    const top = flipY ? originY + source.height - box.bottom : box.top - originY;
    const mirror = source.mirroredRows(top, box.bottom - box.top);
    combine(canvas, box, { source: mirror, x: originX + source.width - mirror.width, y: box.top, flipY, mode });
  } else combine(canvas, box, { source, x: originX, y: originY, flipY, mode });
  return box;
}

/** Enlarges or shrinks by nearest neighbour, and returns the box that was covered. */
export function blitScaled(
  canvas: Canvas,
  { source, x, y, mode }: Pick<Blit, "source" | "x" | "y" | "mode">,
  scale: number,
): Box {
  const box = intersect(boxAt(x, y, Math.trunc(source.width * scale), Math.trunc(source.height * scale)), canvas.clip);
  const scaled = new Surface(box.right - box.left, box.bottom - box.top);
  // The SDK samples rows at their top edge, and columns at their centre.
  const columns = Int32Array.from({ length: scaled.width }, (_, column) => (box.left - x + column + 0.5) / scale);
  const sample = (from: Int32Array, to: Int32Array): void => {
    for (let row = 0, lastSourceRow = -1; row < scaled.height; row++) {
      const sourceRow = Math.floor((box.top - y + row) / scale);
      const start = scaled.rowStart(row);
      if (sourceRow === lastSourceRow) to.copyWithin(start, start - scaled.stride, start);
      else {
        for (let column = 0; column < columns.length; column++) {
          to[start + (column >> 5)] |= source.bitAt(from, columns[column], sourceRow) << (~column & 31);
        }
      }
      lastSourceRow = sourceRow;
    }
  };
  sample(source.pixels, scaled.pixels);
  if (source.mask) sample(source.mask, (scaled.mask = scaled.newPlane()));
  combine(canvas, box, { source: scaled, x: box.left, y: box.top, flipY: false, mode });
  return box;
}

/** The inner loop. Here x and y place the whole source, which covers the box. */
function combine(canvas: Canvas, box: Box, { source, x, y, flipY, mode }: Omit<Blit, "part" | "flipX">): void {
  const { surface: target, stencil } = canvas;
  const { pixels: targetPixels, mask: targetMask } = target;
  const { pixels, mask } = source;
  const keptOnBlack = keptBits(mode.onBlack);
  const keptChange = keptOnBlack ^ keptBits(mode.onWhite);
  const toggledOnBlack = toggledBits(mode.onBlack);
  const toggledChange = toggledOnBlack ^ toggledBits(mode.onWhite);

  const firstWord = box.left >> 5;
  const lastWord = (box.right - 1) >> 5;
  const firstBits = bitsFrom(box.left);
  const lastBits = bitsBefore(box.right);
  const firstColumn = firstWord * WORD_BITS - x;
  const shift = firstColumn & 31;
  // A shift by 32 would do nothing, so the following word is shifted in two steps.
  const backShift = 31 - shift;

  for (let row = box.top; row < box.bottom; row++) {
    let from = source.rowStart(flipY ? source.height - 1 - (row - y) : row - y) + (firstColumn >> 5);
    let to = target.rowStart(row) + firstWord;
    let gate = firstBits;
    for (let word = firstWord; word <= lastWord; word++, from++, to++) {
      if (word === lastWord) gate &= lastBits;
      if (mask !== undefined) gate &= (mask[from] << shift) | ((mask[from + 1] >>> 1) >>> backShift);
      if (stencil !== undefined) gate &= stencilWord(stencil, word, row);
      const bits = (pixels[from] << shift) | ((pixels[from + 1] >>> 1) >>> backShift);
      const under = targetPixels[to];
      const result = (under & (keptOnBlack ^ (bits & keptChange))) ^ toggledOnBlack ^ (bits & toggledChange);
      targetPixels[to] = under ^ ((under ^ result) & gate);
      if (targetMask !== undefined) targetMask[to] |= gate;
      gate = ALL_BITS;
    }
  }
}
