/** Compiled fonts (.pft): glyphs grouped in pages of 256 code points. */
import type { Bitmap } from "./bitmap";
import { ByteReader, ByteWriter } from "./bytes";
import { readCell, writeCell } from "./cell";
import { type Unpacked, unwrap, wrap } from "./wrapper";

const FIRST_WIDE_CODE_POINT = 0x20000;
const GLYPH_SET_BYTES = 32;

export interface Glyph {
  readonly advance: number;
  /** As large as the font's cell. */
  readonly bitmap: Bitmap;
  /** What to add to the advance, by the code point that follows. */
  readonly kerning?: ReadonlyMap<number, number>;
}

export interface Font {
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** The pixels added between glyphs. */
  readonly tracking: number;
  /** By code point. */
  readonly glyphs: ReadonlyMap<number, Glyph>;
}

function pageSetBytes(wide: boolean): number {
  return wide ? 128 : 64;
}

function bitSet(members: readonly number[], size: number): Uint8Array {
  const bits = new Uint8Array(size);
  for (const member of members) bits[member >> 3] |= 1 << (member & 7);
  return bits;
}

function membersOf(bits: Uint8Array): number[] {
  return Array.from({ length: bits.length * 8 }, (_, n) => n).filter((n) => (bits[n >> 3] & (1 << (n & 7))) !== 0);
}

export function byCodePoint<T>(entries: Iterable<readonly [number, T]>): (readonly [number, T])[] {
  return [...entries].sort(([a], [b]) => a - b);
}

function glyphBytes(page: number, glyph: Glyph): Uint8Array {
  const pairs = byCodePoint(glyph.kerning ?? []);
  const short = pairs.filter(([next]) => next >> 8 === page);
  const long = pairs.filter(([next]) => next >> 8 !== page);
  const writer = new ByteWriter().integers(1, glyph.advance, short.length).integers(2, long.length);
  for (const [next, adjustment] of short) writer.integers(1, next & 0xff, adjustment);
  writer.align();
  for (const [next, adjustment] of long) writer.integers(3, next).integers(1, adjustment);
  return writeCell(writer, glyph.bitmap).align().finish();
}

function readGlyph(page: number, reader: ByteReader): Glyph {
  const advance = reader.unsigned(1);
  const shortCount = reader.unsigned(1);
  const longCount = reader.unsigned(2);
  const kerning = new Map<number, number>();
  for (let pair = 0; pair < shortCount; pair++) kerning.set((page << 8) | reader.unsigned(1), reader.signedByte());
  reader.align();
  for (let pair = 0; pair < longCount; pair++) kerning.set(reader.unsigned(3), reader.signedByte());
  return { advance, kerning, bitmap: readCell(reader) };
}

function pageBytes(page: number, font: Font): Uint8Array {
  const glyphs = byCodePoint(font.glyphs).filter(([codePoint]) => codePoint >> 8 === page);
  const members = glyphs.map(([codePoint]) => codePoint & 0xff);
  const stored = glyphs.map(([, glyph]) => glyphBytes(page, glyph));
  const writer = new ByteWriter().zeros(3).integers(1, glyphs.length & 0xff);
  return writer.bytes(bitSet(members, GLYPH_SET_BYTES)).list(2, stored).finish();
}

function readPage(page: number, reader: ByteReader): [number, Glyph][] {
  reader.bytes(4);
  const members = membersOf(reader.bytes(GLYPH_SET_BYTES));
  const stored = reader.list(2, members.length);
  return members.map((low, index) => [(page << 8) | low, readGlyph(page, new ByteReader(stored[index]))]);
}

export function unpackedFont(font: Font): Unpacked {
  const codePoints = byCodePoint(font.glyphs).map(([codePoint]) => codePoint);
  const wide = codePoints.some((codePoint) => codePoint >= FIRST_WIDE_CODE_POINT);
  const pages = [...new Set(codePoints.map((codePoint) => codePoint >> 8))];
  const stored = pages.map((page) => pageBytes(page, font));
  const writer = new ByteWriter().integers(1, font.cellWidth, font.cellHeight, font.tracking, 0);
  const body = writer
    .bytes(bitSet(pages, pageSetBytes(wide)))
    .list(4, stored)
    .finish();
  return { magic: "Playdate FNT", width: font.cellWidth, height: font.cellHeight, count: 0, wide, body };
}

export function encodeFont(font: Font): Uint8Array {
  return wrap(unpackedFont(font));
}

export function decodeFont(bytes: Uint8Array): Font {
  const { body, wide } = unwrap(bytes, "Playdate FNT");
  const reader = new ByteReader(body);
  const cellWidth = reader.unsigned(1);
  const cellHeight = reader.unsigned(1);
  const tracking = reader.signedByte();
  reader.align();
  const pages = membersOf(reader.bytes(pageSetBytes(wide)));
  const stored = reader.list(4, pages.length);
  const glyphs = new Map(pages.flatMap((page, index) => readPage(page, new ByteReader(stored[index]))));
  return { cellWidth, cellHeight, tracking, glyphs };
}
