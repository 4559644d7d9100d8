/** Measuring text and breaking it into lines. */
import type { TextBox } from "../../../source/game/hunt/hunt-format";
import type { Font, Glyph } from "../../pack/formats";
import { proseFont } from "./fonts";

const ELLIPSIS = "…";

export function glyphOf(font: Font, character: string): Glyph | undefined {
  return font.glyphs.get(character.codePointAt(0) ?? 0);
}

/** Text as the fonts hold it: accents composed, one kind of space and hyphen, and nothing invisible but line breaks. */
export function tidied(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\p{Format}/gu, "")
    .replace(/[\u2010\u2011\u2212]/g, "-")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .trim();
}

/** The distinct characters of `text` that the font cannot draw. */
export function missingCharacters(text: string, font: Font = proseFont()): string[] {
  return [...new Set(tidied(text))].filter((character) => character !== "\n" && glyphOf(font, character) === undefined);
}

export function textWidth(text: string, font: Font = proseFont()): number {
  return [...text].reduce((width, character) => width + (glyphOf(font, character)?.advance ?? 0), 0);
}

/** The longest start of `text` that fits. */
function startWithin(text: string, width: number, font: Font): string {
  let start = "";
  for (const character of text) {
    width -= textWidth(character, font);
    if (width < 0) break;
    start += character;
  }
  return start;
}

/** Breaks at spaces and line breaks, and inside a word that is longer than a line. */
export function wrapped(text: string, width: number, font: Font = proseFont()): string[] {
  const lines: string[] = [];
  for (let rest = tidied(text); rest !== "";) {
    const [paragraph] = rest.split("\n", 1);
    const fitting = startWithin(paragraph, width, font);
    const space = fitting === paragraph ? -1 : paragraph.lastIndexOf(" ", fitting.length);
    const line = space > 0 ? paragraph.slice(0, space) : fitting;
    lines.push(line);
    rest = rest.slice(line.length).replace(/^[ \n]/, "");
  }
  return lines;
}

/** Why `text` cannot be shown in `box`, as the end of a sentence about it; nothing when it can. */
export function textProblem(text: string, box: TextBox, font: Font = proseFont()): string | undefined {
  const missing = missingCharacters(text, font);
  if (missing.length > 0) {
    const named = missing.map((character) => {
      const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
      return `"${character}" (U+${code})`;
    });
    return `has ${named.join(", ")}, which the game's font lacks: use Latin letters`;
  }
  const lines = wrapped(text, box.width, font);
  if (lines.length <= box.lines) return undefined;
  return `is too long for the screen: there is no room for "${lines.slice(box.lines).join(" ")}", so shorten it`;
}

/** One line that can always be drawn, for a title that came from a file's name: "?" for what the font lacks. */
export function displayable(text: string, width: number, font: Font = proseFont()): string {
  const characters = [...tidied(text.replaceAll("\n", " "))];
  const line = characters.map((character) => (glyphOf(font, character) === undefined ? "?" : character)).join("");
  if (textWidth(line, font) <= width) return line;
  return startWithin(line, width - textWidth(ELLIPSIS, font), font).trimEnd() + ELLIPSIS;
}
