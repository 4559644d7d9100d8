import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { TEXT_BOXES } from "../../../../source/game/hunt/hunt-format";
import { proseFont } from "../../../../tools/bake/game/fonts";
import {
  displayable,
  glyphOf,
  missingCharacters,
  textProblem,
  textWidth,
  wrapped,
} from "../../../../tools/bake/game/text";
import { colourAt } from "../../../../tools/pack/formats";

const range = (first: number, last: number) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

describe("the prose font", () => {
  it("has ASCII, the Latin-1 letters, and what word processors type", () => {
    const letters = [...range(0xc0, 0xff)].filter((character) => /\p{Letter}/u.test(character)).join("");
    expect(missingCharacters(`${range(0x20, 0x7e)}${letters}‘’“”–—…£€°\u00a0\t\u00ad`)).toEqual([]);
  });

  it("has capitals at least 12 px high", () => {
    for (const capital of range(0x41, 0x5a)) {
      const { bitmap } = glyphOf(proseFont(), capital)!;
      const columns = Array.from({ length: bitmap.width }, (_, x) => x);
      const rows = Array.from({ length: bitmap.height }, (_, y) =>
        columns.some((x) => colourAt(bitmap, x, y) === "black"),
      );
      expect(rows.filter(Boolean).length, capital).toBeGreaterThanOrEqual(12);
    }
  });

  it("draws every letter differently", () => {
    const letters = [...proseFont().glyphs].filter(([code]) => /\p{Letter}/u.test(String.fromCodePoint(code)));
    expect(new Set(letters.map(([, { bitmap }]) => bitmap.mask?.join())).size).toBe(letters.length);
  });
});

describe("wrapping", () => {
  it("keeps every letter and never passes the width", () => {
    const text = fc.string({ unit: fc.constantFrom(..."Wil é—.  \n"), maxLength: 200, size: "max" });
    fc.assert(
      fc.property(text, fc.integer({ min: 16, max: 380 }), (words, width) => {
        const lines = wrapped(words, width);
        expect(lines.filter((line) => textWidth(line) > width)).toEqual([]);
        expect(lines.join("").replaceAll(" ", "")).toBe(words.replace(/\s/g, ""));
      }),
      { seed: 1 },
    );
  });

  it("breaks at spaces, keeps blank lines, and composes accents", () => {
    expect(wrapped("one two three\r\n\r\ncafe\u0301", textWidth("one two"))).toEqual(["one two", "three", "", "café"]);
  });

  it("names a missing character, and the words that do not fit", () => {
    expect(textProblem("a 猫", TEXT_BOXES.clue)).toContain('"猫" (U+732B)');
    expect(textProblem("one two three", { width: textWidth("one two"), lines: 1 })).toContain('"three"');
    expect(textProblem("one two", { width: textWidth("one two"), lines: 1 })).toBeUndefined();
  });

  it("makes any title drawable", () => {
    expect(displayable("猫\ncat", 100)).toBe("? cat");
    expect(displayable("W".repeat(50), 100)).toBe("WWWWWWWW…");
  });
});
