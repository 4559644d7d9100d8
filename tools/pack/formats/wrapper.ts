/** The header and zlib stream that images, image tables and fonts share. */
import { unzlibSync, zlibSync } from "fflate";
import { ByteReader, ByteWriter } from "./bytes";

const COMPRESSED = 0x80000000;
const WIDE = 1;

export type Magic = "Playdate IMG" | "Playdate IMT" | "Playdate FNT";

/** A file before it is deflated. */
export interface Unpacked {
  readonly magic: Magic;
  /** The size of the image, or of one cell. */
  readonly width: number;
  readonly height: number;
  /** The cells in an image table; otherwise 0. */
  readonly count: number;
  /** Whether a font has code points from U+20000 up. */
  readonly wide: boolean;
  readonly body: Uint8Array;
}

/** The finished file. Pass `deflated`, the body as a zlib stream, to use a faster compressor than the portable one. */
export function wrap(file: Unpacked, deflated: Uint8Array = zlibSync(file.body, { level: 9 })): Uint8Array {
  return new ByteWriter()
    .text(file.magic)
    .integers(4, COMPRESSED + (file.wide ? WIDE : 0), file.body.length, file.width, file.height, file.count)
    .bytes(deflated)
    .finish();
}

export function unwrap(bytes: Uint8Array, magic: Magic): Unpacked {
  const reader = new ByteReader(bytes);
  reader.expectMagic(magic);
  const [flags, size, width, height, count] = Array.from({ length: 5 }, () => reader.unsigned(4));
  if ((flags & COMPRESSED) === 0) throw new Error("the file is not compressed, as everything that pdc writes is");
  return { magic, width, height, count, wide: (flags & WIDE) !== 0, body: inflate(reader.rest(), size) };
}

/** Inflates a zlib stream that is declared to hold `size` bytes. */
export function inflate(stream: Uint8Array, size: number): Uint8Array {
  // The spare byte shows up a stream that is longer than declared, which would otherwise be cut to fit.
  const body = unzlibSync(stream, { out: new Uint8Array(size + 1) });
  if (body.length !== size)
    throw new Error(`the file is damaged: it does not inflate to the ${size} bytes it declares`);
  return body;
}
