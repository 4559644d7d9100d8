/** Fonts as pdc takes them: a .fnt file with its sheet of glyphs embedded as a PNG. */
import { type Font, type Glyph, joinSheet, sliceSheet } from "./formats";
import { byCodePoint } from "./formats/font";
import { bitmapFromPng, bitmapToPng } from "./png";

const SHEET_COLUMNS = 16;

/** The code points of a glyph's or kerning pair's name. */
function codePointsOf(name: string): number[] {
  return Array.from(name.replaceAll("space", " "), (character) => character.codePointAt(0) ?? 0);
}

function nameOf(...codePoints: number[]): string {
  return String.fromCodePoint(...codePoints).replaceAll(" ", "space");
}

export function parseFontSource(text: string): Font {
  const settings = new Map<string, string>();
  const advances: [codePoint: number, advance: number][] = [];
  const pairs: [first: number, second: number, adjustment: number][] = [];
  for (const line of text.split(/\r?\n/)) {
    const setting = /^([a-z]{2,}) *= *(.*)$/.exec(line);
    // Only tabs and ASCII spaces separate: other blanks, such as U+00A0, are glyphs.
    const metric = /^([^ \t]+)[ \t]+(-?\d+)[ \t]*$/.exec(line);
    const named = metric === null ? [] : codePointsOf(metric[1]);
    if (setting !== null) settings.set(setting[1], setting[2]);
    else if (named.length === 1) advances.push([named[0], Number(metric?.[2])]);
    else if (named.length === 2) pairs.push([named[0], named[1], Number(metric?.[2])]);
    else if (line.trim() !== "" && !line.startsWith("--")) throw new Error(`cannot read the font's line "${line}"`);
  }

  const setting = (key: string): string => {
    const value = settings.get(key);
    if (value === undefined) throw new Error(`the font has no "${key}=" line: embed its sheet of glyphs`);
    return value;
  };
  const cell = { width: Number(setting("width")), height: Number(setting("height")) };
  const cells = sliceSheet(bitmapFromPng(Buffer.from(setting("data"), "base64")), cell);
  if (cells.length < advances.length) {
    throw new Error(`the font lists ${advances.length} glyphs, but its sheet holds ${cells.length}`);
  }
  const glyphs = advances.map(([codePoint, advance], index): [number, Glyph] => {
    const kerning = new Map(pairs.filter(([first]) => first === codePoint).map(([, second, by]) => [second, by]));
    return [codePoint, { advance, kerning, bitmap: cells[index] }];
  });
  const tracking = Number(settings.get("tracking") ?? 0);
  return { cellWidth: cell.width, cellHeight: cell.height, tracking, glyphs: new Map(glyphs) };
}

export function formatFontSource(font: Font): string {
  const glyphs = byCodePoint(font.glyphs);
  const cells = glyphs.map(([, glyph]) => glyph.bitmap);
  const data = Buffer.from(bitmapToPng(joinSheet(cells, SHEET_COLUMNS))).toString("base64");
  return [
    `datalen=${data.length}`,
    `data=${data}`,
    `width=${font.cellWidth}`,
    `height=${font.cellHeight}`,
    `tracking=${font.tracking}`,
    ...glyphs.map(([codePoint, glyph]) => `${nameOf(codePoint)}\t${glyph.advance}`),
    ...glyphs.flatMap(([first, glyph]) =>
      byCodePoint(glyph.kerning ?? []).map(([second, by]) => `${nameOf(first, second)}\t${by}`),
    ),
    "",
  ].join("\n");
}
