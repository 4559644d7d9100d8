import { ALL_BITS, bitsBefore, bitsFrom, stencilWord, type Box, type Canvas } from "./surface";

export const Color = { black: 0, white: 1, clear: 2, xor: 3 } as const;

/** Eight row bytes, 1 for white, then optionally eight of mask. It is anchored at the target's top left. */
export type Pattern = readonly number[];

/** One of `Color`, or a pattern. */
export type Paint = number | Pattern;

export const PATTERN_ROWS = 8;
const BYTE_TO_WORD = 0x01010101;

/** Paints the horizontal spans of which every shape is made, and counts what lands inside the clip. */
export class Brush {
  rows = 0;
  pixels = 0;
  private lowestRow = Infinity;
  private highestRow = -Infinity;

  constructor(
    private readonly canvas: Canvas,
    private readonly paint: Paint,
  ) {}

  get clip(): Box {
    return this.canvas.clip;
  }

  /** Paints from column `from` up to, but not including, `to`. */
  span(y: number, from: number, to: number): void {
    const { surface, clip, stencil } = this.canvas;
    const left = Math.max(from, clip.left);
    const right = Math.min(to, clip.right);
    if (y < clip.top || y >= clip.bottom || right <= left) return;
    this.count(y, right - left);

    const { paint } = this;
    const patterned = typeof paint !== "number";
    const ink = patterned ? Math.imul(paint[y & 7], BYTE_TO_WORD) : paint === Color.white ? ALL_BITS : 0;
    const opaque = patterned ? Math.imul(paint.at(PATTERN_ROWS + (y & 7)) ?? 0xff, BYTE_TO_WORD) : ALL_BITS;
    const { pixels, mask } = surface;
    const lastWord = (right - 1) >> 5;
    let gate = bitsFrom(left) & opaque;
    for (let word = left >> 5, at = surface.rowStart(y) + word; word <= lastWord; word++, at++) {
      if (word === lastWord) gate &= bitsBefore(right);
      if (stencil) gate &= stencilWord(stencil, word, y);
      pixels[at] ^= paint === Color.xor ? gate : (pixels[at] ^ ink) & gate;
      if (mask) mask[at] = paint === Color.clear ? mask[at] & ~gate : mask[at] | gate;
      gate = opaque;
    }
  }

  fill(box: Box): void {
    const bottom = Math.min(box.bottom, this.clip.bottom);
    for (let y = Math.max(box.top, this.clip.top); y < bottom; y++) this.span(y, box.left, box.right);
  }

  private count(y: number, length: number): void {
    this.lowestRow = Math.min(this.lowestRow, y);
    this.highestRow = Math.max(this.highestRow, y);
    this.rows = this.highestRow - this.lowestRow + 1;
    this.pixels += length;
  }
}
