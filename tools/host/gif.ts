import * as gifenc from "gifenc";
import { colourAt, type Bitmap } from "../pack/formats";

// Node sees gifenc's CommonJS exports only under `default`, and bundlers see them only at the top.
const { GIFEncoder } = { ...gifenc.default, ...gifenc };

const BLACK_AND_WHITE = [
  [0, 0, 0],
  [255, 255, 255],
];

/** GIF counts time in hundredths of a second, and viewers slow down anything shorter than two. */
const TICK_MS = 10;
const SHORTEST_DELAY_MS = 20;

/** Writes 1-bit frames as a GIF. */
export class GifWriter {
  private readonly encoder = GIFEncoder();
  private behindMs = 0;

  add(frame: Bitmap, durationMs: number): void {
    const { width, height } = frame;
    const indexes = new Uint8Array(width * height);
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++) indexes[at++] = Number(colourAt(frame, x, y) === "white");
    }
    const delay = Math.max(SHORTEST_DELAY_MS, Math.round((durationMs + this.behindMs) / TICK_MS) * TICK_MS);
    this.behindMs += durationMs - delay;
    this.encoder.writeFrame(indexes, width, height, { palette: BLACK_AND_WHITE, colorDepth: 2, delay });
  }

  finish(): Uint8Array {
    this.encoder.finish();
    return this.encoder.bytes();
  }
}
