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

/** The mask of a bitmap with no clear pixel. */
export function opaquePlane({ width, height }: Size): Uint8Array {
  const stride = strideOf(width);
  const plane = new Uint8Array(stride * height).fill(0xff);
  for (let y = 1; y <= height; y++) plane[y * stride - 1] = lastByteBits(width);
  return plane;
}

function joinPlanes(planes: readonly Uint8Array[], { width, height }: Size, columns: number): Uint8Array {
  const from = strideOf(width);
  const to = strideOf(width * columns);
  const sheet = new Uint8Array(to * height * Math.ceil(planes.length / columns));
  planes.forEach((plane, index) => {
    const left = (index % columns) * width;
    for (let y = 0; y < height; y++) {
      const start = (Math.floor(index / columns) * height + y) * to + (left >> 3);
      for (let column = 0; column < from; column++) {
        const bits = plane[y * from + column] & (column === from - 1 ? lastByteBits(width) : 0xff);
        const straddling = bits << (8 - (left & 7));
        sheet[start + column] |= straddling >> 8;
        if ((straddling & 0xff) !== 0) sheet[start + column + 1] |= straddling;
      }
    }
  });
  return sheet;
}

/** Lays cells of one size out in reading order, leaving the end of the last row clear. */
export function joinSheet(cells: readonly Bitmap[], columns: number): Bitmap {
  const join = (planeOf: (cell: Bitmap) => Uint8Array): Uint8Array => joinPlanes(cells.map(planeOf), cells[0], columns);
  const size = { width: cells[0].width * columns, height: cells[0].height * Math.ceil(cells.length / columns) };
  const pixels = join((cell) => cell.pixels);
  if (cells.length % columns === 0 && cells.every((cell) => cell.mask === undefined)) return { ...size, pixels };
  return { ...size, pixels, mask: join((cell) => cell.mask ?? opaquePlane(cell)) };
}
