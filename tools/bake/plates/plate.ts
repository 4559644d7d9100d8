/** Turns a tile of codes into the dithered planes of `plate-format.ts`. */
import { ditherAt, PLANES, TILE_HEIGHT, TILE_WIDTH } from "../../../source/imaging/plate-format";
import type { Bitmap } from "../../pack/formats";

/** The code of a pixel that is not painted. It is stored as 0, with no dither. */
export const CLEAR = 0xff;
export const TILE_PIXELS = TILE_WIDTH * TILE_HEIGHT;

const PLANE_BYTES = TILE_PIXELS / 8;
const ROW_BYTES = TILE_WIDTH / 8;
/** Four pixels are handled at once, one to each byte of a little-endian word. */
const LOW_BITS = 0x01010101;
/** Multiplying by this gathers bit 4 of each byte, then bit 0 of each, in the top byte. */
const GATHER = 0x08040201;

const DITHER_WORDS = new Int32Array(Uint8Array.from({ length: 16 }, (_, at) => ditherAt(at & 3, at >> 2)).buffer);

function gather(first: number, second: number): number {
  return Math.imul(((first & LOW_BITS) << 4) | (second & LOW_BITS), GATHER) >>> 24;
}

/** The planes, lowest bit first, and then the mask if one is wanted. */
export function platePlanes(codes: Uint8Array, masked: boolean): Bitmap[] {
  const words = new Int32Array(codes.buffer, codes.byteOffset, TILE_PIXELS / 4);
  const bytes = new Uint8Array((PLANES + 1) * PLANE_BYTES);
  for (let y = 0; y < TILE_HEIGHT; y++) {
    const dither = DITHER_WORDS[y & 3];
    for (let at = y * ROW_BYTES; at < (y + 1) * ROW_BYTES; at++) {
      const firstPainted = Math.imul((~words[2 * at] >>> 7) & LOW_BITS, 0xff);
      const secondPainted = Math.imul((~words[2 * at + 1] >>> 7) & LOW_BITS, 0xff);
      const first = ((words[2 * at] & firstPainted) + dither) & firstPainted;
      const second = ((words[2 * at + 1] & secondPainted) + dither) & secondPainted;
      for (let plane = 0; plane < PLANES; plane++) {
        bytes[plane * PLANE_BYTES + at] = gather(first >> plane, second >> plane);
      }
      bytes[PLANES * PLANE_BYTES + at] = gather(firstPainted, secondPainted);
    }
  }
  return Array.from({ length: masked ? PLANES + 1 : PLANES }, (_, plane) => {
    const pixels = bytes.subarray(plane * PLANE_BYTES, (plane + 1) * PLANE_BYTES);
    return { width: TILE_WIDTH, height: TILE_HEIGHT, pixels };
  });
}

/** Takes a finished file. Its path is from the world's folder. */
export type WriteFile = (path: string, bytes: Uint8Array) => void;
