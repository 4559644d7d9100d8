import { closeSync, openSync, readSync } from "node:fs";

const SIGNATURE_BYTES = 8;
/** A chunk is its length and type, its data, and a checksum. */
const HEADER_BYTES = 8;
const CHECKSUM_BYTES = 4;

/** Steps from chunk to chunk, as a decoder would take many seconds to reach the cut in a large file. */
export function isPngCutOff(path: string): boolean {
  const file = openSync(path, "r");
  const header = Buffer.alloc(HEADER_BYTES);
  try {
    for (let at = SIGNATURE_BYTES; readSync(file, header, 0, HEADER_BYTES, at) === HEADER_BYTES;) {
      if (header.toString("latin1", 4) === "IEND") return false;
      at += HEADER_BYTES + header.readUInt32BE(0) + CHECKSUM_BYTES;
    }
    return true;
  } finally {
    closeSync(file);
  }
}
