import { PNG } from "pngjs";
import { type Bitmap, bitmapFromRgba, bitmapToRgba } from "./formats";

const GREY = 0;
const GREY_AND_ALPHA = 4;
const NO_FILTER = 0;

export function bitmapFromPng(bytes: Uint8Array): Bitmap {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  return bitmapFromRgba(width, height, data);
}

export function bitmapToPng(bitmap: Bitmap): Uint8Array {
  const png = new PNG({ width: bitmap.width, height: bitmap.height });
  png.data.set(bitmapToRgba(bitmap));
  return PNG.sync.write(png, { colorType: bitmap.mask === undefined ? GREY : GREY_AND_ALPHA, filterType: NO_FILTER });
}
