/** Reads Radiance .hdr files, which sharp cannot. */
import type { Size } from "../../pack/formats";
import { BLUE, GREEN, RED, type Rows } from "./rows";

/** Enough for any header, comments and all. */
export const RADIANCE_HEADER_BYTES = 65536;

const CHANNELS = 4;
/** A count above this repeats the next byte; any other is followed by that many bytes. */
const RUN = 128;
const EXPONENT_BIAS = 136;
const SCALES = Float32Array.from({ length: 256 }, (_, exponent) =>
  exponent === 0 ? 0 : 2 ** (exponent - EXPONENT_BIAS),
);

interface Header extends Size {
  readonly length: number;
  readonly isXyz: boolean;
  readonly isUpsideDown: boolean;
  readonly isMirrored: boolean;
}

export function isRadiance(start: Buffer): boolean {
  return start.toString("latin1", 0, 2) === "#?";
}

export function radianceHeader(start: Buffer): Header {
  const text = start.toString("latin1", 0, RADIANCE_HEADER_BYTES);
  const match = /\r?\n\r?\n([-+])Y +([1-9]\d*) +([-+])X +([1-9]\d*)\r?\n/.exec(text);
  if (match === null) throw new Error("its Radiance header is cut off, or stores columns in place of rows");
  return {
    width: Number(match[4]),
    height: Number(match[2]),
    length: match.index + match[0].length,
    isXyz: text.slice(0, match.index).includes("FORMAT=32-bit_rle_xyze"),
    isUpsideDown: match[1] === "+",
    isMirrored: match[3] === "-",
  };
}

/** Unpacks the scanline at `start` into `pixels`, four bytes to each, and gives where the next one starts. */
function unpackScanline(file: Buffer, start: number, pixels: Uint8Array): number {
  const width = pixels.length / CHANNELS;
  const isPacked = file[start] === 2 && file[start + 1] === 2 && file[start + 2] * 256 + file[start + 3] === width;
  if (!isPacked) {
    pixels.set(file.subarray(start, start + pixels.length));
    return start + pixels.length;
  }
  let at = start + CHANNELS;
  for (let channel = 0; channel < CHANNELS; channel++) {
    for (let x = 0; x < width;) {
      if (at >= file.length) return Infinity;
      const isRun = file[at] > RUN;
      const end = x + file[at++] - (isRun ? RUN : 0);
      if (end === x || end > width) throw new Error("one of its scanlines is damaged");
      for (; x < end; x++) pixels[x * CHANNELS + channel] = file[isRun ? at : at++];
      if (isRun) at++;
    }
  }
  return at;
}

export function radianceRows(file: Buffer): Rows {
  const { width, height, length, isXyz, isUpsideDown, isMirrored } = radianceHeader(file);
  const [red, green, blue] = isXyz ? [0, 1, 0] : [RED, GREEN, BLUE];
  const pixels = new Uint8Array(width * CHANNELS);
  const row = new Float32Array(width);
  const starts = [length];
  for (let y = 0; y < height; y++) {
    starts.push(unpackScanline(file, starts[y], pixels));
    if (starts[y + 1] > file.length) throw new Error(`it ends at row ${y + 1} of ${height}`);
  }
  return {
    width,
    height,
    read(y: number): Float32Array {
      unpackScanline(file, starts[isUpsideDown ? height - 1 - y : y], pixels);
      for (let x = 0, at = 0; x < width; x++, at += CHANNELS) {
        row[x] = (pixels[at] * red + pixels[at + 1] * green + pixels[at + 2] * blue) * SCALES[pixels[at + 3]];
      }
      return isMirrored ? row.reverse() : row;
    },
  };
}
