import { ink } from "../ui/pen";
import { BLACK, box, WHITE } from "../ui/shapes";
import { type Check, listed } from "./check";
import { after, drawInto, sketch, textOf } from "./sketches";

const gfx = playdate.graphics;
const STENCIL_WIDTH = 32;

/** Every pairing of source and target: first from a plain image, then from a masked one. */
function modeCheck(name: string, mode: PlaydateDrawMode, table: string): Check {
  return {
    name: `Draw mode: ${name}`,
    expected: `${table}${table}#.`,
    observe: (): string => {
      const plain = sketch("##..");
      const masked = sketch("##..  ");
      return after("#.#.#.#.#.", () => {
        gfx.setImageDrawMode(mode);
        plain.draw(0, 0);
        masked.draw(4, 0);
      });
    },
  };
}

function drawCheck(name: string, under: string, draw: () => void, expected: string): Check {
  return { name, expected, observe: () => after(under, draw) };
}

function flipped(flip: PlaydateFlip): () => void {
  return () => sketch("#..../.##../.#...").draw(1, 0, flip, 1, 1, 3, 2);
}

/** White in its second and third columns, and one row high. */
function stencil(): PlaydateImage {
  return drawInto(gfx.image.new(STENCIL_WIDTH, 1, BLACK), () => box(WHITE, 1, 0, 2, 1));
}

function throughStencil(): void {
  const black = sketch("####/####");
  gfx.setStencilImage(stencil(), false);
  black.draw(0, 0);
  gfx.clearStencil();
  black.draw(3, 1);
}

function afterEditingStencil(): void {
  const gate = stencil();
  gfx.setStencilImage(gate, false);
  gfx.fillRect(0, 0, 2, 1);
  gfx.clearStencil();
  drawInto(gate, () => box(WHITE, 4, 0, 1, 1));
  gfx.setStencilImage(gate, false);
  gfx.fillRect(3, 0, 3, 1);
  gfx.clearStencil();
}

function withSharedMask(): void {
  const mask = sketch(".#.");
  const black = sketch("###");
  const white = sketch("...");
  black.setMaskImage(mask);
  white.setMaskImage(mask);
  black.draw(0, 0);
  white.draw(3, 0);
  black.removeMask();
  black.draw(6, 0);
}

function inNestedContext(): void {
  const inner = sketch("....");
  gfx.setClipRect(0, 0, 3, 1);
  drawInto(inner, () => {
    gfx.fillRect(3, 0, 1, 1);
    gfx.setColor(WHITE);
    gfx.setImageDrawMode(gfx.kDrawModeInverted);
  });
  inner.draw(-2, 0);
  gfx.fillRect(2, 0, 2, 1);
}

function clippedAndDoubled(): void {
  gfx.setClipRect(0, 0, 5, 3);
  sketch("#.#/.#.").drawScaled(-1, 0, 2);
}

function patterned(): void {
  gfx.setPattern([0xaa, 0xff, 0, 0, 0, 0, 0, 0, 0xff, 0x0f, 0, 0, 0, 0, 0, 0], 0, 0);
  gfx.fillRect(1, 0, 5, 2);
}

/** The planes of a plate are drawn at any offset, across the blitter's bytes and words. */
function offsetsThatMiss(): string {
  const source = drawInto(gfx.image.new(70, 1, WHITE), () => box(BLACK, 33, 0, 2, 1));
  const target = gfx.image.new(110, 1, WHITE);
  const misses: number[] = [];
  for (const x of $range(-20, 40)) {
    drawInto(target, () => source.draw(x, 0));
    const seen = [32, 33, 34, 35].map((column) => target.sample(x + column, 0));
    if (listed(seen) !== "1,0,0,1") misses.push(x);
  }
  return listed(misses);
}

function copyAndClear(): string {
  const original = sketch("# ");
  const copy = original.copy();
  original.clear(WHITE);
  return listed([textOf(copy), textOf(original)]);
}

function workingImage(): string {
  gfx.clear(WHITE);
  box(BLACK, 1, 0, 1, 1);
  const screen = gfx.getWorkingImage();
  gfx.clear(BLACK);
  return after("...", () => screen.draw(0, 0));
}

function textInItsWidth(): string {
  const width = ink.width("Hi, été");
  const page = drawInto(gfx.image.new(width + 8, 24, WHITE), () => ink.write("Hi, été", 4, 0));
  const inked: number[] = [];
  for (const x of $range(0, width + 7)) {
    for (const y of $range(0, 23)) if (page.sample(x, y) === BLACK) inked.push(x - 4);
  }
  const last = inked[inked.length - 1];
  return listed([inked[0] >= 0, last < width, last > width - 4]);
}

export function drawingChecks(): Check[] {
  return [
    modeCheck("copy", gfx.kDrawModeCopy, "##.."),
    modeCheck("AND", gfx.kDrawModeWhiteTransparent, "###."),
    modeCheck("OR", gfx.kDrawModeBlackTransparent, "#..."),
    modeCheck("fill white", gfx.kDrawModeFillWhite, "...."),
    modeCheck("fill black", gfx.kDrawModeFillBlack, "####"),
    modeCheck("XOR", gfx.kDrawModeXOR, "#..#"),
    modeCheck("NXOR", gfx.kDrawModeNXOR, ".##."),
    modeCheck("inverted", gfx.kDrawModeInverted, "..##"),
    { name: "Drawing at any offset", expected: "", observe: offsetsThatMiss },
    drawCheck("Source rectangle", "..../....", flipped(gfx.kImageUnflipped), ".##./.#.."),
    drawCheck("Flip across", "..../....", flipped(gfx.kImageFlippedX), "..##/...#"),
    drawCheck("Flip down", "..../....", flipped(gfx.kImageFlippedY), ".#../.##."),
    drawCheck("Flip both ways", "..../....", flipped(gfx.kImageFlippedXY), "...#/..##"),
    drawCheck("Doubling under a clip", "....../....../....../......", clippedAndDoubled, "#..##./#..##./.##.../......"),
    drawCheck("One mask on two images", "...###...", withSharedMask, "#.#.#.###"),
    drawCheck("Drawing on clear pixels", "   ", () => sketch("#.").draw(0, 0), "#. "),
    drawCheck("Stencil", "..../....", throughStencil, ".##./...#"),
    drawCheck("Stencil after an edit", "......", afterEditingStencil, ".#..#."),
    drawCheck("Nested contexts", "....", inNestedContext, ".##."),
    drawCheck("Patterns", "....../######", patterned, ".#.#.#/####.."),
    drawCheck("Polygon edges", "..../..../....", () => gfx.fillPolygon(1, 0, 3, 0, 3, 2, 1, 2), ".##./.##./...."),
    drawCheck(
      "Polygon slopes",
      "...../...../.....",
      () => gfx.fillPolygon(0, 0, 2, 0, 4, 2, 2, 2),
      ".##../..##./.....",
    ),
    drawCheck("Line ends", "....", () => gfx.drawLine(1, 0, 2, 0), ".##."),
    drawCheck("Outlines", "..../..../....", () => gfx.drawRect(0, 0, 3, 3), "###./#.#./###."),
    { name: "Copying and clearing", expected: "# ,..", observe: copyAndClear },
    { name: "Reading the screen", expected: ".#.", observe: workingImage },
    { name: "Text and its width", expected: "true,true,true", observe: textInItsWidth },
  ];
}
