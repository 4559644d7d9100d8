/** A 1-bit picture in the Playdate's own layout: rows of `strideOf(width)` bytes, leftmost pixel in the top bit. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** 1 is white. */
  readonly pixels: Uint8Array;
  /** 1 is opaque. Without a mask, every pixel is. */
  readonly mask?: Uint8Array;
}

export type Colour = "black" | "white" | "clear";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The bytes in one row. */
export function strideOf(width: number): number {
  return (width + 7) >> 3;
}

/** The bits of a row's last byte that hold pixels. */
export function lastByteBits(width: number): number {
  return (0xff << (-width & 7)) & 0xff;
}

/** Builds a bitmap pixel by pixel. It has a mask only if some pixel is clear. */
export function paintBitmap(width: number, height: number, colourOf: (x: number, y: number) => Colour): Bitmap {
  const stride = strideOf(width);
  const pixels = new Uint8Array(stride * height);
  const mask = new Uint8Array(stride * height);
  let masked = false;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourOf(x, y);
      const index = y * stride + (x >> 3);
      const bit = 0x80 >> (x & 7);
      if (colour === "clear") masked = true;
      else mask[index] |= bit;
      if (colour === "white") pixels[index] |= bit;
    }
  }
  return masked ? { width, height, pixels, mask } : { width, height, pixels };
}

export function colourAt(bitmap: Bitmap, x: number, y: number): Colour {
  const index = y * strideOf(bitmap.width) + (x >> 3);
  const bit = 0x80 >> (x & 7);
  if (bitmap.mask !== undefined && (bitmap.mask[index] & bit) === 0) return "clear";
  return (bitmap.pixels[index] & bit) === 0 ? "black" : "white";
}

/** Thresholds 8-bit RGBA as pdc does, with no dithering. */
export function bitmapFromRgba(width: number, height: number, rgba: ArrayLike<number>): Bitmap {
  return paintBitmap(width, height, (x, y) => {
    const at = (y * width + x) * 4;
    if (rgba[at + 3] < 128) return "clear";
    return rgba[at] + rgba[at + 1] + rgba[at + 2] >= 384 ? "white" : "black";
  });
}

export function bitmapToRgba(bitmap: Bitmap): Uint8Array {
  const rgba = new Uint8Array(bitmap.width * bitmap.height * 4);
  for (let y = 0, at = 0; y < bitmap.height; y++) {
    for (let x = 0; x < bitmap.width; x++, at += 4) {
      const colour = colourAt(bitmap, x, y);
      if (colour === "white") rgba[at] = rgba[at + 1] = rgba[at + 2] = 255;
      if (colour !== "clear") rgba[at + 3] = 255;
    }
  }
  return rgba;
}

/** Cuts a sheet into cells, in reading order. */
export function sliceSheet(sheet: Bitmap, cell: Size): Bitmap[] {
  const cells: Bitmap[] = [];
  for (let top = 0; top + cell.height <= sheet.height; top += cell.height) {
    for (let left = 0; left + cell.width <= sheet.width; left += cell.width) {
      cells.push(paintBitmap(cell.width, cell.height, (x, y) => colourAt(sheet, left + x, top + y)));
    }
  }
  return cells;
}

/** Lays cells of one size out in reading order, leaving the end of the last row clear. */
export function joinSheet(cells: readonly Bitmap[], columns: number): Bitmap {
  const { width, height } = cells[0];
  return paintBitmap(width * columns, height * Math.ceil(cells.length / columns), (x, y) => {
    const index = Math.floor(y / height) * columns + Math.floor(x / width);
    return index < cells.length ? colourAt(cells[index], x % width, y % height) : "clear";
  });
}
