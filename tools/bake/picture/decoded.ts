/**
 * Reads what sharp decodes. sharp hands over pixels only all at once, so it writes them to a file in libvips's own
 * format, a 64-byte header and then bare rows, and memory stays the same for any size of picture.
 */
import { readSync } from "node:fs";
import { BLUE, GREEN, RED, type Rows, sampleRows } from "./rows";

const HEADER_BYTES = 64;
const FIELDS = { width: 1, height: 2, bands: 3, format: 5 };
/** By libvips's number for the format. */
const SAMPLE_ARRAYS = new Map<number, new (length: number) => Samples>([
  [0, Uint8Array],
  [2, Uint16Array],
  [6, Float32Array],
  [8, Float64Array],
]);
const SURVEYED_ROWS = 256;
/** The depths that scanners and cameras put in a 16-bit file without scaling them up. */
const SCANNER_BITS = [10, 12, 14, 16];

type Samples = Uint8Array | Uint16Array | Float32Array | Float64Array;
type ToLight = (samples: Samples, row: Float32Array) => void;

function srgbToLinear(value: number): number {
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

function fromIntegers(bands: number, white: number, largest: number): ToLight {
  const linear = Float32Array.from({ length: largest + 1 }, (_, value) => srgbToLinear(value / white));
  if (bands < 3) {
    return (samples, row) => {
      for (let x = 0; x < row.length; x++) row[x] = linear[samples[x * bands]];
    };
  }
  return (samples, row) => {
    for (let x = 0, at = 0; x < row.length; x++, at += bands) {
      row[x] = linear[samples[at]] * RED + linear[samples[at + 1]] * GREEN + linear[samples[at + 2]] * BLUE;
    }
  };
}

/** Floats are linear already. What is not a number, or below 0, is no light. */
function fromFloats(bands: number): ToLight {
  return (samples, row) => {
    for (let x = 0, at = 0; x < row.length; x++, at += bands) {
      const light = bands < 3 ? samples[at] : samples[at] * RED + samples[at + 1] * GREEN + samples[at + 2] * BLUE;
      row[x] = light > 0 ? light : 0;
    }
  };
}

/** The value of white in a 16-bit file, going by the largest colour sample in some of its rows. */
function whiteOf(readSamples: (y: number) => Samples, height: number, bands: number): number {
  let most = 0;
  for (const y of sampleRows(0, height, SURVEYED_ROWS)) {
    const samples = readSamples(y);
    for (let at = bands < 3 ? 0 : 1; at < samples.length; at += bands) most = Math.max(most, samples[at]);
  }
  return 2 ** (SCANNER_BITS.find((bits) => most < 2 ** bits) ?? 16) - 1;
}

/** `file` is open for reading, and must stay so. */
export function decodedRows(file: number): Rows {
  const header = new Int32Array(HEADER_BYTES / 4);
  readSync(file, header, 0, HEADER_BYTES, 0);
  const [width, height, bands] = [header[FIELDS.width], header[FIELDS.height], header[FIELDS.bands]];
  const SampleArray = SAMPLE_ARRAYS.get(header[FIELDS.format]);
  if (SampleArray === undefined) throw new Error("its samples are not 8-bit, 16-bit or floating point");
  const samples = new SampleArray(width * bands);
  const readSamples = (y: number): Samples => {
    readSync(file, samples, 0, samples.byteLength, HEADER_BYTES + y * samples.byteLength);
    return samples;
  };
  const isFloat = samples.BYTES_PER_ELEMENT > 2;
  const opaque = isFloat ? 1 : 256 ** samples.BYTES_PER_ELEMENT - 1;
  const white = samples instanceof Uint16Array ? whiteOf(readSamples, height, bands) : opaque;
  const toLight = isFloat ? fromFloats(bands) : fromIntegers(bands, white, opaque);
  const alpha = bands === 2 ? 1 : bands > 3 ? 3 : undefined;
  const row = new Float32Array(width);
  return {
    width,
    height,
    read(y: number): Float32Array {
      toLight(readSamples(y), row);
      if (alpha === undefined) return row;
      // Over white, and before any shrinking, so that the colour under clear pixels makes no halo.
      for (let x = 0; x < width; x++) row[x] = 1 + ((row[x] - 1) * samples[x * bands + alpha]) / opaque;
      return row;
    },
  };
}
