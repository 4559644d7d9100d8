import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { deflateFile } from "../../../../tools/pack/deflate";
import { formatFontSource, parseFontSource } from "../../../../tools/pack/font-source";
import * as formats from "../../../../tools/pack/formats";
import { bitmapFromPng, bitmapToPng } from "../../../../tools/pack/png";

const { paintBitmap } = formats;
const checks = (width, height) => paintBitmap(width, height, (x, y) => ((x + y) % 2 === 0 ? "white" : "black"));

/** Opaque, masked, trimmed and empty bitmaps of awkward sizes. */
const bitmaps = fc
  .record({
    width: fc.integer({ min: 1, max: 40 }),
    height: fc.integer({ min: 1, max: 6 }),
    margins: fc.array(fc.constantFrom(0, 0, 1, 3, 9), { minLength: 4, maxLength: 4 }),
    colours: fc.array(fc.constantFrom("black", "white", "white", "clear"), { minLength: 1, maxLength: 7 }),
  })
  .map(({ width, height, margins: [left, right, top, bottom], colours }) =>
    paintBitmap(width, height, (x, y) =>
      x < left || x >= width - right || y < top || y >= height - bottom
        ? "clear"
        : colours[(x + 3 * y) % colours.length],
    ),
  );

describe("images", () => {
  it("come back unchanged from .pdi, .pdt, PNG and a sheet", () => {
    const property = fc.property(bitmaps, (bitmap) => {
      expect(formats.decodeImage(formats.encodeImage(bitmap))).toEqual(bitmap);
      expect(formats.decodeTable(formats.encodeTable([bitmap, bitmap], 1))).toEqual({
        cells: [bitmap, bitmap],
        columns: 1,
      });
      expect(bitmapFromPng(bitmapToPng(bitmap))).toEqual(bitmap);
      const cells = [bitmap, checks(bitmap.width, bitmap.height), bitmap, bitmap];
      expect(formats.sliceSheet(formats.joinSheet(cells, 3), bitmap).slice(0, 4)).toEqual(cells);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("lose stray bits past the right edge and under the mask", () => {
    const dirty = { width: 3, height: 1, pixels: Uint8Array.of(0xff), mask: Uint8Array.of(0xbf) };
    const clean = paintBitmap(3, 1, (x) => (x === 1 ? "clear" : "white"));
    expect(formats.encodeImage(dirty)).toEqual(formats.encodeImage(clean));
  });

  it("are the same when Node's zlib deflates them", () => {
    const file = deflateFile(formats.unpackedImage(checks(64, 8)), 1);
    expect(formats.decodeImage(file)).toEqual(checks(64, 8));
  });

  it("are refused when cut off, of another kind, or of mixed sizes in a table", () => {
    const file = formats.encodeImage(checks(9, 9));
    expect(() => formats.decodeImage(file.subarray(0, 20))).toThrow("cut off");
    expect(() => formats.decodeTable(file)).toThrow('not "Playdate IMT"');
    expect(() => formats.encodeTable([checks(8, 8), checks(8, 9)])).toThrow("8x9");
  });
});

describe("fonts", () => {
  const glyph = (advance, pairs = []) => ({ advance, bitmap: checks(5, 7), kerning: new Map(pairs) });
  const glyphs = new Map([
    [0x20, glyph(3)],
    [0x2d, glyph(4, [[0x2d, -1]])],
    [0x3d, glyph(4)],
    [
      0x41,
      glyph(5, [
        [0x20, 1],
        [0x2019, -2],
      ]),
    ],
    [0x2019, glyph(2)],
    [0x20000, glyph(5)],
  ]);
  const font = { cellWidth: 5, cellHeight: 7, tracking: -1, glyphs };

  it("keep their pages, kerning and tracking in .pft", () => {
    expect(formats.decodeFont(formats.encodeFont(font))).toEqual(font);
  });

  it("keep them in .fnt", () => {
    expect(parseFontSource(formatFontSource(font))).toEqual(font);
  });
});

describe("pdxinfo", () => {
  it("keeps a value with line breaks from adding a key", () => {
    const bytes = formats.encodePdxInfo({ name: 'Café "a=b"\r\nbundleID=other' });
    expect(formats.decodePdxInfo(bytes)).toEqual({ name: 'Café "a=b" bundleID=other' });
  });
});
