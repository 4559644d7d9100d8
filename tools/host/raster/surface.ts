import { mix } from "../../../source/math/hash";
import { lastByteBits, strideOf, type Bitmap } from "../../pack/formats";

export const WORD_BITS = 32;
export const ALL_BITS = -1;

/** Half-open: `right` and `bottom` lie just outside. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boxAt(x: number, y: number, width: number, height: number): Box {
  return { left: x, top: y, right: x + width, bottom: y + height };
}

/** The overlap; where there is none, a box with no width and no height. */
export function intersect(a: Box, b: Box): Box {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const right = Math.min(a.right, b.right);
  const bottom = Math.min(a.bottom, b.bottom);
  return right > left && bottom > top ? { left, top, right, bottom } : boxAt(0, 0, 0, 0);
}

function reverseBits(word: number): number {
  let bits = ((word >>> 1) & 0x55555555) | ((word & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return (bits >>> 16) | (bits << 16);
}

/**
 * Pixels in 32-bit words, leftmost in the top bit, so that drawing moves a word at a time.
 * A spare word at each end of a plane lets a shifted read overrun a row.
 */
export class Surface {
  /** The words in one row. */
  readonly stride: number;
  readonly bounds: Box;
  pixels: Int32Array;
  mask: Int32Array | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.stride = Math.ceil(width / WORD_BITS);
    this.bounds = boxAt(0, 0, width, height);
    this.pixels = this.newPlane();
  }

  static fromBitmap(bitmap: Bitmap): Surface {
    const surface = new Surface(bitmap.width, bitmap.height);
    surface.pack(bitmap.pixels, surface.pixels);
    if (bitmap.mask) surface.pack(bitmap.mask, (surface.mask = surface.newPlane()));
    return surface;
  }

  /** What the device would need to hold it. */
  get deviceBytes(): number {
    return strideOf(this.width) * this.height * (this.mask ? 2 : 1);
  }

  newPlane(): Int32Array {
    return new Int32Array(this.stride * this.height + 2);
  }

  rowStart(y: number): number {
    return 1 + y * this.stride;
  }

  bitAt(plane: Int32Array, x: number, y: number): number {
    return (plane[this.rowStart(y) + (x >> 5)] >>> (~x & 31)) & 1;
  }

  copy(): Surface {
    const copy = new Surface(this.width, this.height);
    copy.pixels.set(this.pixels);
    copy.mask = this.mask?.slice();
    return copy;
  }

  /** A left-to-right mirror image of some rows, widened to whole words: the padding ends up on the left. */
  mirroredRows(top: number, count: number): Surface {
    const mirror = new Surface(this.stride * WORD_BITS, count);
    const reflect = (from: Int32Array, to: Int32Array): void => {
      for (let y = 0; y < count; y++) {
        const last = this.rowStart(top + y + 1) - 1;
        for (let word = 0, at = mirror.rowStart(y); word < this.stride; word++)
          to[at++] = reverseBits(from[last - word]);
      }
    };
    reflect(this.pixels, mirror.pixels);
    if (this.mask) reflect(this.mask, (mirror.mask = mirror.newPlane()));
    return mirror;
  }

  /** Eight hexadecimal digits that sum up the pixels. */
  hash(): string {
    const lastBits = bitsBefore(this.width);
    let hash = 0;
    for (let y = 0; y < this.height; y++) {
      const last = this.rowStart(y + 1) - 1;
      for (let at = this.rowStart(y); at < last; at++) hash = mix(hash, this.pixels[at]);
      hash = mix(hash, this.pixels[last] & lastBits);
    }
    return (hash >>> 0).toString(16).padStart(8, "0");
  }

  toBitmap(): Bitmap {
    const { width, height } = this;
    const pixels = this.unpack(this.pixels);
    return this.mask ? { width, height, pixels, mask: this.unpack(this.mask) } : { width, height, pixels };
  }

  private pack(bytes: Uint8Array, plane: Int32Array): void {
    const rowBytes = strideOf(this.width);
    for (let y = 0, at = 0; y < this.height; y++) {
      const row = this.rowStart(y);
      for (let byte = 0; byte < rowBytes; byte++) plane[row + (byte >> 2)] |= bytes[at++] << ((~byte & 3) * 8);
    }
  }

  private unpack(plane: Int32Array): Uint8Array {
    const rowBytes = strideOf(this.width);
    const bytes = new Uint8Array(rowBytes * this.height);
    for (let y = 0, at = 0; y < this.height; y++) {
      const row = this.rowStart(y);
      for (let byte = 0; byte < rowBytes; byte++) bytes[at++] = plane[row + (byte >> 2)] >>> ((~byte & 3) * 8);
      bytes[at - 1] &= lastByteBits(this.width);
    }
    return bytes;
  }
}

/** Where drawing lands: inside the clip, wherever the stencil, repeated from the top left, is white. */
export interface Canvas {
  readonly surface: Surface;
  readonly clip: Box;
  readonly stencil: Surface | undefined;
}

/** The stencil's gate for one word of the canvas. Clear pixels block, as black ones do. */
export function stencilWord(stencil: Surface, word: number, y: number): number {
  const at = stencil.rowStart(y % stencil.height) + (word % stencil.stride);
  return stencil.mask ? stencil.pixels[at] & stencil.mask[at] : stencil.pixels[at];
}

/** The bits of a span's first word, from column `left` on. */
export function bitsFrom(left: number): number {
  return (ALL_BITS >>> (left & 31)) | 0;
}

/** The bits of a span's last word, before column `right`. */
export function bitsBefore(right: number): number {
  return ALL_BITS << (-right & 31);
}
