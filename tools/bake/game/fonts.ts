/** The three fonts, made from the glyphs in assets/font. */
import { readFileSync } from "node:fs";
import { type Bitmap, colourAt, type Font, type Glyph, paintBitmap } from "../../pack/formats";

/** Rows of "#" and ".", the first of them `top` below the top of a capital. */
interface Shape {
  readonly top: number;
  readonly rows: readonly string[];
}

const SPACE = 0x20;
const PROSE_CELL = { width: 16, height: 19, ascent: 4, space: 4 };
const LABEL_CELL = { width: 8, height: 8, ascent: 0, space: 3 };
const X_HEIGHT_TOP = 3;
const ACCENTED = { first: 0xc0, last: 0x17f };
const IN_DISPLAY_FONT = /[ -~‘’“”…–—é]/;

function readShapes(name: string): Map<string, Shape> {
  const text = readFileSync(new URL(`../../../assets/font/${name}.txt`, import.meta.url), "utf8");
  const shapes = new Map<string, Shape>();
  for (const block of text.split(/^@ /m).slice(1)) {
    const [heading, ...lines] = block.split(/\r?\n/);
    const [top, ...names] = heading.split(" ");
    const rows = lines.filter((line) => /^[#.]/.test(line)).map((line) => line.split(" "));
    names.forEach((glyph, column) => {
      const own = rows.map((row) => row[column] ?? "");
      if (own.some((row) => row === "" || row.length !== own[0].length)) {
        throw new Error(`the rows of "${glyph}" in assets/font/${name}.txt differ in length: pad them with dots`);
      }
      const character = glyph.startsWith("U+") ? String.fromCodePoint(parseInt(glyph.slice(2), 16)) : glyph;
      shapes.set(character, { top: Number(top), rows: own });
    });
  }
  return shapes;
}

function widthOf(shape: Shape): number {
  return shape.rows[0].length;
}

/** Both shapes, centred on each other, with the accent lifted clear of a tall letter. */
function accented(letter: Shape, accent: Shape): Shape {
  const lift = accent.top < 0 ? X_HEIGHT_TOP - letter.top : 0;
  const parts = [letter, { ...accent, top: accent.top - lift }];
  const width = Math.max(...parts.map(widthOf));
  const top = Math.min(...parts.map((part) => part.top));
  const bottom = Math.max(...parts.map((part) => part.top + part.rows.length));
  const inked = (x: number, y: number): boolean =>
    parts.some((part) => part.rows[y - part.top]?.[x - ((width - widthOf(part) + 1) >> 1)] === "#");
  const row = (y: number): string => Array.from({ length: width }, (_, x) => (inked(x, y) ? "#" : ".")).join("");
  return { top, rows: Array.from({ length: bottom - top }, (_, y) => row(top + y)) };
}

function withAccents(shapes: ReadonlyMap<string, Shape>): Map<string, Shape> {
  const all = new Map([...shapes].filter(([character]) => !/\p{Mark}/u.test(character)));
  for (let codePoint = ACCENTED.first; codePoint <= ACCENTED.last; codePoint++) {
    const character = String.fromCodePoint(codePoint);
    const [base, mark] = character.normalize("NFD");
    const accent = shapes.get(mark);
    const letter = shapes.get(base === "i" && accent !== undefined && accent.top < 0 ? "ı" : base);
    if (letter !== undefined && accent !== undefined) all.set(character, accented(letter, accent));
  }
  return all;
}

/** The gap after a glyph is part of its advance, so that no rule about tracking matters. */
function fontOf(shapes: ReadonlyMap<string, Shape>, cell: typeof PROSE_CELL): Font {
  const glyphs = new Map<number, Glyph>();
  glyphs.set(SPACE, { advance: cell.space, bitmap: paintBitmap(cell.width, cell.height, () => "clear") });
  for (const [character, shape] of shapes) {
    const bitmap = paintBitmap(cell.width, cell.height, (x, y) =>
      shape.rows[y - cell.ascent - shape.top]?.[x] === "#" ? "black" : "clear",
    );
    glyphs.set(character.codePointAt(0) ?? SPACE, { advance: widthOf(shape) + 1, bitmap });
  }
  return { cellWidth: cell.width, cellHeight: cell.height, tracking: 0, glyphs };
}

/** Twice the size with the stairs smoothed, by the Scale2x rule. */
function doubled(bitmap: Bitmap): Bitmap {
  const ink = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < bitmap.width && y < bitmap.height && colourAt(bitmap, x, y) === "black";
  return paintBitmap(bitmap.width * 2, bitmap.height * 2, (outX, outY) => {
    const [x, y, dx, dy] = [outX >> 1, outY >> 1, (outX & 1) * 2 - 1, (outY & 1) * 2 - 1];
    const beside = ink(x + dx, y);
    const isCorner = beside === ink(x, y + dy) && beside !== ink(x - dx, y) && beside !== ink(x, y - dy);
    return (isCorner ? beside : ink(x, y)) ? "black" : "clear";
  });
}

let prose: Font | undefined;

export function proseFont(): Font {
  return (prose ??= fontOf(withAccents(readShapes("prose")), PROSE_CELL));
}

export function labelFont(): Font {
  return fontOf(readShapes("label"), LABEL_CELL);
}

/** The prose font at twice the size, for headings. */
export function displayFont(): Font {
  const { cellWidth, cellHeight, glyphs } = proseFont();
  const large = [...glyphs]
    .filter(([codePoint]) => IN_DISPLAY_FONT.test(String.fromCodePoint(codePoint)))
    .map(([codePoint, glyph]) => [codePoint, { advance: glyph.advance * 2, bitmap: doubled(glyph.bitmap) }] as const);
  return { cellWidth: cellWidth * 2, cellHeight: cellHeight * 2, tracking: 0, glyphs: new Map(large) };
}
