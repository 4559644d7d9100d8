import { ByteWriter } from "../../pack/formats/bytes";

const OFFSET_BYTES = 4;

/** The file offset of each record and of the end, then the records. */
export function indexedFile(records: readonly Uint8Array[]): Uint8Array {
  let offset = (records.length + 1) * OFFSET_BYTES;
  const writer = new ByteWriter().integers(OFFSET_BYTES, offset);
  for (const record of records) writer.integers(OFFSET_BYTES, (offset += record.length));
  for (const record of records) writer.bytes(record);
  return writer.finish();
}

/** One record of an `indexedFile`. */
export function recordOf(file: Uint8Array, index: number): Uint8Array {
  const offsets = new DataView(file.buffer, file.byteOffset + index * OFFSET_BYTES);
  return file.subarray(offsets.getUint32(0, true), offsets.getUint32(OFFSET_BYTES, true));
}
