import type { Size } from "../../pack/formats";

/** A picture as rows of linear light, in which 1 is a screen's white. */
export interface Rows extends Size {
  /** The row lasts until the next call. Going from top to bottom is quickest. */
  read(y: number): Float32Array;
}

/** The shares of red, green and blue in the luminance of sRGB. */
export const [RED, GREEN, BLUE] = [0.2126, 0.7152, 0.0722];

export function rowsInMemory(width: number, light: Float32Array): Rows {
  return { width, height: light.length / width, read: (y) => light.subarray(y * width, (y + 1) * width) };
}

/** Calls `add` with each source index under the `index`th of `count` equal spans, and its share of that span. */
function overSpan(length: number, count: number, index: number, add: (at: number, share: number) => void): void {
  const [start, end] = [(index * length) / count, ((index + 1) * length) / count];
  for (let at = Math.floor(start); at < end; at++)
    add(at, (Math.min(at + 1, end) - Math.max(at, start)) / (end - start));
}

/** Each new pixel is the mean light of the area that it covers, so a star keeps its light. */
export function resized(source: Rows, { width, height }: Size): Rows {
  if (width === source.width && height === source.height) return source;
  const mixed = new Float32Array(source.width);
  const row = new Float32Array(width);
  return {
    width,
    height,
    read(y: number): Float32Array {
      mixed.fill(0);
      overSpan(source.height, height, y, (sourceY, share) => {
        const light = source.read(sourceY);
        for (let x = 0; x < light.length; x++) mixed[x] += light[x] * share;
      });
      let x = 0;
      const add = (at: number, share: number): void => void (row[x] += mixed[at] * share);
      for (row.fill(0); x < width; x++) overSpan(source.width, width, x, add);
      return row;
    },
  };
}

export function scaledSize({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** Evenly spread rows from `first` up to `end`: all of them, or about `most`. */
export function sampleRows(first: number, end: number, most: number): number[] {
  const count = Math.min(end - first, Math.ceil(most));
  return Array.from({ length: count }, (_, index) => first + Math.floor(((index + 0.5) * (end - first)) / count));
}
