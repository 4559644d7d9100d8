import { PLANES } from "../../../../source/imaging/plate-format";
import { type Bitmap, decodeTable } from "../../../../tools/pack/formats";

function valuesOf(planes: readonly Bitmap[]): Uint8Array {
  const values = new Uint8Array(planes[0].width * planes[0].height);
  planes.forEach(({ pixels }, bit) => {
    for (let at = 0; at < values.length; at++) values[at] |= ((pixels[at >> 3] >> (7 - (at & 7))) & 1) << bit;
  });
  return values;
}

/** Reads a plate back, a pixel at a time. */
export function storedValues(file: Uint8Array) {
  const { cells } = decodeTable(file);
  const mask = cells.length > PLANES ? valuesOf(cells.slice(PLANES)) : undefined;
  return { values: valuesOf(cells.slice(0, PLANES)), mask };
}
