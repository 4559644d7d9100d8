import { ceilDiv } from "../../../source/math/scalar";
import type { WorldManifest } from "../../../source/world/world-format";

const MOST_CELLS = 4096;
const LEAST_CELL = 16;
/** Each cell is sampled at least this many times along a side. */
const SAMPLES = 16;

/** The smallest `toneCell` for a world of this size. */
export function toneCellFor(width: number, height: number): number {
  let cell = LEAST_CELL;
  while (ceilDiv(width, cell) * ceilDiv(height, cell) > MOST_CELLS) cell += LEAST_CELL;
  return cell;
}

/** Gathers the tone grid from the rows of the deepest baked zoom. */
export class ToneGrid {
  private readonly cell: number;
  private readonly columns: number;
  private readonly sums: Uint32Array;
  private readonly counts: Uint32Array;

  constructor({ width, height, toneCell, zooms, bakedZooms }: WorldManifest) {
    this.cell = toneCell >> (zooms - bakedZooms);
    this.columns = ceilDiv(width, toneCell);
    this.sums = new Uint32Array(this.columns * ceilDiv(height, toneCell));
    this.counts = new Uint32Array(this.sums.length);
  }

  addRow(y: number, codes: Uint8Array): void {
    const stride = Math.max(1, Math.floor(this.cell / SAMPLES));
    if ((y % this.cell) % stride !== 0) return;
    let at = Math.floor(y / this.cell) * this.columns;
    for (let left = 0; left < codes.length; left += this.cell, at++) {
      const right = Math.min(codes.length, left + this.cell);
      let sum = 0;
      for (let x = left; x < right; x += stride) sum += codes[x];
      this.sums[at] += sum;
      this.counts[at] += Math.ceil((right - left) / stride);
    }
  }

  bytes(): Uint8Array {
    return Uint8Array.from(this.sums, (sum, index) => Math.round(sum / this.counts[index]));
  }
}
