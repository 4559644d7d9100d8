/** Images (.pdi) and image tables (.pdt). */
import type { Bitmap } from "./bitmap";
import { ByteReader, ByteWriter } from "./bytes";
import { readCell, writeCell } from "./cell";
import { type Unpacked, unwrap, wrap } from "./wrapper";

export interface ImageTable {
  readonly cells: readonly Bitmap[];
  readonly columns: number;
}

export function unpackedImage(bitmap: Bitmap): Unpacked {
  const body = writeCell(new ByteWriter(), bitmap).finish();
  return { magic: "Playdate IMG", width: bitmap.width, height: bitmap.height, count: 0, wide: false, body };
}

export function encodeImage(bitmap: Bitmap): Uint8Array {
  return wrap(unpackedImage(bitmap));
}

export function decodeImage(bytes: Uint8Array): Bitmap {
  return readCell(new ByteReader(unwrap(bytes, "Playdate IMG").body));
}

/** The cells must fill a sheet, as they do for pdc: all of one size, in whole rows of `columns`. */
export function unpackedTable(cells: readonly Bitmap[], columns: number = cells.length): Unpacked {
  if (cells.length === 0 || cells.length % columns !== 0) {
    throw new RangeError(`an image table needs whole rows, but has ${cells.length} cells in rows of ${columns}`);
  }
  const { width, height } = cells[0];
  const stored = cells.map((cell) => {
    if (cell.width !== width || cell.height !== height) {
      throw new RangeError(
        `an image table of ${width}x${height} cells cannot hold one of ${cell.width}x${cell.height}`,
      );
    }
    return writeCell(new ByteWriter(), cell).align().finish();
  });
  const body = new ByteWriter().integers(2, cells.length, columns).list(4, stored).finish();
  return { magic: "Playdate IMT", width, height, count: cells.length, wide: false, body };
}

export function encodeTable(cells: readonly Bitmap[], columns: number = cells.length): Uint8Array {
  return wrap(unpackedTable(cells, columns));
}

export function decodeTable(bytes: Uint8Array): ImageTable {
  const reader = new ByteReader(unwrap(bytes, "Playdate IMT").body);
  const count = reader.unsigned(2);
  const columns = reader.unsigned(2);
  return { cells: reader.list(4, count).map((cell) => readCell(new ByteReader(cell))), columns };
}
