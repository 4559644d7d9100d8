/** A cell: one bitmap as images, image tables and fonts store it, trimmed and padded exactly as pdc does. */
import { type Bitmap, lastByteBits, opaquePlane, type Size, strideOf } from "./bitmap";
import { type ByteReader, type ByteWriter, paddingAfter } from "./bytes";

const PLAIN_FLAGS = 4;
const MASK_FLAGS = 3;
const LEAST_DATA_BYTES = 16;

/** The stored part of a bitmap. `left` is a multiple of 8, so rows are copied without shifting. */
interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

function opaqueArea({ width, height, mask }: Bitmap): Area {
  if (mask === undefined) return { left: 0, top: 0, width, height };
  const stride = strideOf(width);
  const columns = new Uint8Array(stride);
  let top = height;
  let bottom = 0;
  for (let y = 0; y < height; y++) {
    for (let column = 0; column < stride; column++) {
      const bits = mask[y * stride + column] & (column === stride - 1 ? lastByteBits(width) : 0xff);
      if (bits === 0) continue;
      columns[column] |= bits;
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (bottom === 0) return { left: width & ~7, top: height, width: width % 8 === 0 ? 0 : 1, height: 0 };
  const left = columns.findIndex((bits) => bits !== 0) * 8;
  const last = columns.findLastIndex((bits) => bits !== 0);
  const right = last * 8 + Math.clz32(columns[last] & -columns[last]) - 23;
  return { left, top, width: right - left, height: bottom - top };
}

function crop(plane: Uint8Array, width: number, area: Area): Uint8Array {
  const from = strideOf(width);
  const stride = strideOf(area.width);
  if (area.width === stride * 8 && stride === from) {
    return plane.subarray(area.top * stride, (area.top + area.height) * stride);
  }
  const cropped = new Uint8Array(stride * area.height);
  for (let y = 0; y < area.height; y++) {
    const start = (area.top + y) * from + (area.left >> 3);
    cropped.set(plane.subarray(start, start + stride), y * stride);
    cropped[(y + 1) * stride - 1] &= lastByteBits(area.width);
  }
  return cropped;
}

function uncrop(plane: Uint8Array, stride: number, area: Area, size: Size): Uint8Array {
  const to = strideOf(size.width);
  const whole = new Uint8Array(to * size.height);
  if (stride === to && area.left === 0) {
    whole.set(plane, area.top * to);
    return whole;
  }
  for (let y = 0; y < area.height; y++) {
    whole.set(plane.subarray(y * stride, y * stride + strideOf(area.width)), (area.top + y) * to + (area.left >> 3));
  }
  return whole;
}

function storedPlanes(bitmap: Bitmap, area: Area): Uint8Array[] {
  const pixels = crop(bitmap.pixels, bitmap.width, area);
  if (bitmap.mask === undefined) return [pixels];
  const mask = crop(bitmap.mask, bitmap.width, area);
  if (opaquePlane(area).every((bits, index) => bits === mask[index])) return [pixels];
  return [pixels.map((bits, index) => bits & mask[index]), mask];
}

export function writeCell(writer: ByteWriter, bitmap: Bitmap): ByteWriter {
  const planeBytes = strideOf(bitmap.width) * bitmap.height;
  if (bitmap.pixels.length !== planeBytes || (bitmap.mask ?? bitmap.pixels).length !== planeBytes) {
    throw new RangeError(`each plane of a ${bitmap.width}x${bitmap.height} bitmap must hold ${planeBytes} bytes`);
  }
  const area = opaqueArea(bitmap);
  const stride = strideOf(area.width);
  const planes = storedPlanes(bitmap, area);
  writer.integers(2, area.width, area.height, stride);
  writer.integers(2, area.left, bitmap.width - area.left - area.width);
  writer.integers(2, area.top, bitmap.height - area.top - area.height);
  writer.integers(2, planes.length === 2 ? PLAIN_FLAGS | MASK_FLAGS : PLAIN_FLAGS);
  for (const plane of planes) writer.bytes(plane);
  return writer.zeros(Math.max(LEAST_DATA_BYTES - planes.length * planes[0].length, paddingAfter(stride)));
}

/** Reads a cell at its full size, with any trimmed margin restored as clear pixels. */
export function readCell(reader: ByteReader): Bitmap {
  const [width, height, stride, left, right, top, bottom, flags] = Array.from({ length: 8 }, () => reader.unsigned(2));
  if (left % 8 !== 0) throw new Error(`a cell's left trim is ${left}, but pdc only writes multiples of 8`);
  const area = { left, top, width, height };
  const size = { width: left + width + right, height: top + height + bottom };
  const pixels = uncrop(reader.bytes(stride * height), stride, area, size);
  if ((flags & MASK_FLAGS) !== 0) {
    return { ...size, pixels, mask: uncrop(reader.bytes(stride * height), stride, area, size) };
  }
  if (size.width === width && size.height === height) return { ...size, pixels };
  return { ...size, pixels, mask: uncrop(opaquePlane(area), strideOf(width), area, size) };
}
