/** Looks for a picture's end mark, as a decoder would take many seconds to reach the cut in a large file. */
import { closeSync, openSync, readSync } from "node:fs";

const PNG_SIGNATURE_BYTES = 8;
/** A chunk is its length and type, its data, and a checksum. */
const CHUNK_HEADER_BYTES = 8;
const CHECKSUM_BYTES = 4;

const MARKER_BYTES = 2;
/** A JPEG marker is this byte and its kind. More of them may pad the space before one. */
const MARK = 0xff;
const START_OF_SCAN = 0xda;
const END_OF_IMAGE = Buffer.of(MARK, 0xd9);
const BLOCK_BYTES = 1 << 20;

function pngEnds(file: number): boolean {
  const header = Buffer.alloc(CHUNK_HEADER_BYTES);
  for (let at = PNG_SIGNATURE_BYTES; readSync(file, header, 0, header.length, at) === header.length;) {
    if (header.toString("latin1", 4) === "IEND") return true;
    at += header.length + header.readUInt32BE(0) + CHECKSUM_BYTES;
  }
  return false;
}

/** Steps over the segments before the pixels, since a thumbnail among them has an end mark of its own. */
function firstScanOf(file: number): number {
  const header = Buffer.alloc(2 * MARKER_BYTES);
  let at = MARKER_BYTES;
  while (readSync(file, header, 0, header.length, at) === header.length) {
    if (header[0] !== MARK || header[1] === START_OF_SCAN) break;
    at += header[1] === MARK ? 1 : MARKER_BYTES + header.readUInt16BE(MARKER_BYTES);
  }
  return at;
}

/** The mark need not be last: phones put a video or a depth map after it. */
function jpegEnds(file: number): boolean {
  const block = Buffer.alloc(BLOCK_BYTES);
  for (let at = firstScanOf(file); ; at += BLOCK_BYTES - 1) {
    const length = readSync(file, block, 0, BLOCK_BYTES, at);
    if (block.subarray(0, length).includes(END_OF_IMAGE)) return true;
    if (length < BLOCK_BYTES) return false;
  }
}

const ENDS = new Map([
  ["png", pngEnds],
  ["jpeg", jpegEnds],
]);

/** `format` is sharp's name for it. A cut in any other format is left to its decoder. */
export function isCutOff(path: string, format: string): boolean {
  const ends = ENDS.get(format);
  if (ends === undefined) return false;
  const file = openSync(path, "r");
  try {
    return !ends(file);
  } finally {
    closeSync(file);
  }
}
