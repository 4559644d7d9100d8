import { PNG } from "pngjs";
import { type Bitmap, bitmapFromRgba, strideOf } from "./formats";

const GREY = 0;
const GREY_AND_ALPHA = 4;
const NO_FILTER = 0;

export function bitmapFromPng(bytes: Uint8Array): Bitmap {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  return bitmapFromRgba(width, height, data);
}

export function bitmapToPng({ width, height, pixels, mask }: Bitmap): Uint8Array {
  const channels = mask === undefined ? [pixels] : [pixels, mask];
  const stride = strideOf(width);
  const data = Buffer.alloc(width * height * channels.length);
  channels.forEach((plane, channel) => {
    for (let y = 0, at = channel; y < height; y++) {
      for (let x = 0; x < width; x++, at += channels.length) {
        data[at] = ((plane[y * stride + (x >> 3)] >> (~x & 7)) & 1) * 255;
      }
    }
  });
  const colorType = mask === undefined ? GREY : GREY_AND_ALPHA;
  const png = Object.assign(new PNG(), { width, height, data });
  return PNG.sync.write(png, { colorType, inputColorType: colorType, filterType: NO_FILTER });
}
