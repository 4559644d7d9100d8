import { describe, expect, it } from "vitest";
import { Random } from "../../../source/math/random";
import { type Colour, colourAt, encodeFont, encodeImage, encodeTable, paintBitmap } from "../../../tools/pack/formats";
import { corner, evaluate, launch, picture } from "./lua-bundle";

const drawn = (source, width, height, files = {}) => corner(launch(source, files).frame, width, height);

describe("draw modes", () => {
  const files = { "source.pdi": encodeImage(picture("##..  ")), "under.pdi": encodeImage(picture("#.#.#.")) };
  it.each([
    ["Copy", "##..#."],
    ["WhiteTransparent", "###.#."],
    ["BlackTransparent", "#...#."],
    ["FillWhite", "....#."],
    ["FillBlack", "#####."],
    ["XOR", "#..##."],
    ["NXOR", ".##.#."],
    ["Inverted", "..###."],
  ])("%s follows its truth table and skips clear pixels", (mode, expected) => {
    const source = `gfx.image.new("under"):draw(0, 0) gfx.setImageDrawMode(gfx.kDrawMode${mode}) gfx.image.new("source"):draw(0, 0)`;
    expect(drawn(source, 6, 1, files)).toEqual([expected]);
  });

  it("do not govern shapes", () => {
    expect(drawn("gfx.setImageDrawMode(gfx.kDrawModeInverted) gfx.fillRect(1, 0, 2, 1)", 4, 1)).toEqual([".##."]);
  });
});

describe("drawing an image", () => {
  it("equals a per-pixel reference for any position, source rect, flip, clip and stencil", () => {
    const random = new Random(7);
    const between = (least, most) => least + random.below(most - least + 1);
    const noise = (width, height, colours: Colour[]) =>
      paintBitmap(width, height, () => colours[random.below(colours.length)]);
    for (let round = 0; round < 80; round++) {
      const source = noise(
        between(1, 100),
        between(1, 12),
        round % 2 ? ["black", "white"] : ["black", "white", "clear"],
      );
      const under = noise(140, 16, ["black", "white"]);
      const tiled = round % 3 === 0;
      const stencil = noise(tiled ? 64 : between(32, 150), between(2, 16), ["black", "white", "white", "clear"]);
      const [x, y, flip] = [between(-40, 100), between(-4, 8), between(0, 3)];
      const [sx, sy, w, h] = [between(-9, 40), between(-3, 4), between(20, 110), between(4, 14)];
      const [left, top, width, height] = [between(-5, 30), between(-2, 3), between(70, 130), between(8, 18)];
      const stencilled = round % 5 < 2;
      const host = launch(
        `gfx.image.new("under"):draw(0, 0)
        gfx.setClipRect(${left}, ${top}, ${width}, ${height})
        if ${stencilled} then gfx.setStencilImage(gfx.image.new("stencil"), ${tiled}) end
        gfx.image.new("source"):draw(${x}, ${y}, ${flip}, ${sx}, ${sy}, ${w}, ${h})`,
        { "source.pdi": encodeImage(source), "under.pdi": encodeImage(under), "stencil.pdi": encodeImage(stencil) },
      );
      const at = (bitmap, column, row) =>
        column >= 0 && row >= 0 && column < bitmap.width && row < bitmap.height
          ? colourAt(bitmap, column, row)
          : "clear";
      const expected = paintBitmap(140, 16, (column, row) => {
        const [i, j] = [column - x, row - y];
        const colour = at(source, flip & 1 ? sx + w - 1 - i : sx + i, flip & 2 ? sy + h - 1 - j : sy + j);
        const gate = tiled ? at(stencil, column % 64, row % stencil.height) : at(stencil, column, row);
        const inPart = i >= 0 && i < w && j >= 0 && j < h;
        const inClip = column >= left && column < left + width && row >= top && row < top + height;
        const lands = inPart && inClip && colour !== "clear" && (!stencilled || gate === "white");
        return lands ? colour : colourAt(under, column, row);
      });
      expect(corner(host.frame, 140, 16), `round ${round}`).toEqual(corner(expected, 140, 16));
    }
  });

  it("enlarges by repeating pixels, under the clip", () => {
    const files = { "a.pdi": encodeImage(picture("#.#", ".# ")) };
    expect(drawn('gfx.setClipRect(0, 0, 9, 3) gfx.image.new("a"):drawScaled(-1, 0, 2)', 6, 4, files)).toEqual([
      "#..##.",
      "#..##.",
      ".##...",
      "......",
    ]);
  });

  it("halves by taking even rows and odd columns", () => {
    const files = { "a.pdi": encodeImage(picture(".##.", "####")) };
    expect(drawn('gfx.image.new("a"):drawScaled(0, 0, 0.5)', 3, 2, files)).toEqual(["#..", "..."]);
  });
});

describe("masks", () => {
  it("hide the black stored under a clear image until removed", () => {
    const source =
      "local a = gfx.image.new(4, 4, CLEAR) local before = a:sample(0, 0) a:removeMask() return before, a:sample(0, 0)";
    expect(evaluate(source)).toEqual([2, 0]);
  });

  it("become opaque where something is drawn", () => {
    const source = `local a = gfx.image.new(4, 1, CLEAR)
      gfx.pushContext(a) gfx.fillRect(0, 0, 1, 1) gfx.image.new(1, 1, WHITE):draw(1, 0) gfx.popContext()
      return a:sample(0, 0), a:sample(1, 0), a:sample(2, 0)`;
    expect(evaluate(source)).toEqual([0, 1, 2]);
  });

  it("can come from one image for several, and be removed before a table is reloaded", () => {
    const files = { "t.pdt": encodeTable([picture("###"), picture("..."), picture(".#.")]) };
    const source = `local t = gfx.imagetable.new("t")
      for i = 1, 2 do t:getImage(i):setMaskImage(t:getImage(3)) end
      t:getImage(1):draw(0, 0)
      for i = 1, 2 do t:getImage(i):removeMask() end
      assert(t:load("t")) t:getImage(1):draw(0, 1)`;
    expect(drawn(source, 3, 2, files)).toEqual(["#.#", "###"]);
  });
});

describe("contexts", () => {
  it("inherit the colour, reset the clip, and are restored by popping", () => {
    const source = `local a = gfx.image.new(4, 1, BLACK)
      gfx.setColor(WHITE) gfx.setClipRect(0, 0, 3, 1)
      gfx.pushContext(a) gfx.fillRect(3, 0, 1, 1) gfx.setColor(BLACK) gfx.popContext()
      a:draw(0, 0) gfx.fillRect(0, 0, 1, 1) gfx.clearClipRect() a:draw(0, 1)`;
    expect(drawn(source, 4, 2)).toEqual([".##.", "###."]);
  });

  it("lose the clip before each update", () => {
    const host = launch("gfx.setClipRect(0, 0, 1, 1) function playdate.update() gfx.fillRect(0, 0, 3, 1) end");
    host.step();
    expect(corner(host.frame, 4, 1)).toEqual(["###."]);
  });
});

describe("shapes", () => {
  it("anchor patterns to the target, and leave masked-out pixels alone", () => {
    const rows = "0xaa, 0xff, 0, 0, 0, 0, 0, 0, 0xff, 0x0f, 0, 0, 0, 0, 0, 0";
    const source = `gfx.fillRect(0, 1, 8, 1) gfx.setPattern({${rows}}, 0, 0) gfx.fillRect(3, 0, 7, 2)`;
    expect(drawn(source, 10, 2)).toEqual(["...#.#.#.#", "####......"]);
  });

  it("invert with kColorXOR", () => {
    expect(drawn("gfx.fillRect(0, 0, 2, 1) gfx.setColor(3) gfx.fillRect(1, 0, 2, 1)", 4, 1)).toEqual(["#.#."]);
  });

  it("leave out a polygon's bottom row and right ends", () => {
    expect(drawn("gfx.fillPolygon(1, 0, 4, 0, 4, 2, 1, 2)", 5, 3)).toEqual([".###.", ".###.", "....."]);
  });

  it("draw the same 4-connected line from either end", () => {
    expect(drawn("gfx.drawLine(0, 0, 4, 2)", 5, 3).join()).toBe(drawn("gfx.drawLine(4, 2, 0, 0)", 5, 3).join());
    expect(drawn("gfx.drawLine(0, 0, 4, 2)", 5, 3)).toEqual(["###..", "..###", "....#"]);
  });

  it("outline a rectangle inside its box, and round off an ellipse", () => {
    expect(drawn("gfx.drawRect(0, 0, 4, 3)", 5, 4)).toEqual(["####.", "#..#.", "####.", "....."]);
    expect(drawn("gfx.fillEllipseInRect(0, 0, 5, 5)", 5, 5)).toEqual([".###.", "#####", "#####", "#####", ".###."]);
    expect(drawn("gfx.drawEllipseInRect(0, 0, 5, 5)", 5, 5)).toEqual([".###.", "#...#", "#...#", "#...#", ".###."]);
  });
});

describe("fonts", () => {
  const glyphs = new Map([
    [0x69, { advance: 1, bitmap: picture("#  "), kerning: new Map([[0xe9, 1]]) }],
    [0xe9, { advance: 2, bitmap: picture("###") }],
  ]);
  const files = { "f.pft": encodeFont({ cellWidth: 3, cellHeight: 1, tracking: 1, glyphs }) };

  it("space glyphs by advance, tracking and kerning", () => {
    expect(drawn('gfx.font.new("f"):drawText("iié\\ni", 0, 0)', 9, 2, files)).toEqual(["#.#..###.", "#........"]);
  });

  it("measure to the last glyph's advance or ink, whichever reaches further", () => {
    const source = 'local f = gfx.font.new("f") return f:getTextWidth("ii"), f:getTextWidth("iié"), f:getHeight()';
    expect(evaluate(source, files)).toEqual([3, 8, 1]);
  });

  it("refuse a character that they lack", () => {
    expect(() => launch('gfx.font.new("f"):drawText("ix", 0, 0)', files)).toThrow('the font has no "x"');
  });
});
