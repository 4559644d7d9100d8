import { type Rows, sampleRows } from "./rows";

const SAMPLED_PIXELS = 500_000;
const LEAST_ROWS = 64;
/** Bins are a float's exponent and first four bits of fraction: about a sixteenth of a stop. */
const DROPPED_BITS = 19;
/** The bins of numbers that are positive and finite. */
const BINS = 0x7f800000 >>> DROPPED_BITS;

/** How a picture's light is spread, from a sample of its rows. Pure black says nothing of range, and is counted apart. */
export class Histogram {
  readonly hasBlack: boolean;
  private readonly counts = new Uint32Array(BINS);
  private readonly total: number;

  constructor(rows: Rows) {
    for (const y of sampleRows(0, rows.height, Math.max(LEAST_ROWS, SAMPLED_PIXELS / rows.width))) {
      const light = rows.read(y);
      const bits = new Uint32Array(light.buffer, light.byteOffset, light.length);
      for (let x = 0; x < bits.length; x++) this.counts[bits[x] >>> DROPPED_BITS]++;
    }
    this.hasBlack = this.counts[0] > 0;
    this.counts[0] = 0;
    this.total = this.counts.reduce((sum, count) => sum + count, 0);
  }

  /** The light, in stops, that `share` of the lit pixels are no brighter than; 0 if none is lit. */
  stopsAt(share: number): number {
    if (this.total === 0) return 0;
    let bin = 0;
    for (let seen = 0; seen < Math.max(1, share * this.total);) seen += this.counts[++bin];
    const middle = Uint32Array.of((bin + 0.5) * 2 ** DROPPED_BITS);
    return Math.log2(new Float32Array(middle.buffer)[0]);
  }
}
