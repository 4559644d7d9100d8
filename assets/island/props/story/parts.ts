/** What the story's own props are made with. */
import { type Drawing, PAPER, type Pen, sketch } from "../../kit/pen";
import { ellipse, path, rect, type Shape } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { clad, glare, gloom, letter, type Painter, type Surface, together } from "../buildings/parts";
import { thing } from "../things/thing";

const BACKDROP = 400;

export function drawn(drawing: Drawing): Painter {
  return (brush) => sketch(brush, drawing);
}

/** Draws with 0,0 moved to `x`,`y`. */
export function drawAt(pen: Pen, [x, y, scale = 1]: readonly [number, number, number?], drawing: Drawing): void {
  pen.posed({ x, y, scale }, () => drawing(pen));
}

export function drawProp(pen: Pen, prop: Prop, place: readonly [x: number, y: number, scale?: number]): void {
  drawAt(pen, place, () => pen.paint((brush) => prop.paint(brush)));
}

/** A blaze of light. What is `inside` stands on the middle of its foot, and shows when the view is darkened. */
export function drawGlare(pen: Pen, shape: Shape, inside: Drawing): void {
  pen.paint((brush) => glare(brush, shape, drawn(inside)));
}

/** Deep shade. What is `inside` stands on the middle of its foot, and shows when the view is brightened. */
export function drawGloom(pen: Pen, shape: Shape, inside: Drawing): void {
  // The blackest of backdrops gives pale things most contrast.
  const backdrop: Painter = (brush) => brush.fill(rect(-BACKDROP, -BACKDROP, 2 * BACKDROP, 2 * BACKDROP), INK);
  pen.paint((brush) => gloom(brush, shape, together(backdrop, drawn(inside))));
}

/** Black capitals on a white board, centred on `x`,`y`. */
export function drawLabel(pen: Pen, text: string, x: number, y: number): void {
  const half = text.length * 6.5 + 6;
  pen.shape(rect(x - half, y - 12, 2 * half, 24, 2), PAPER);
  drawAt(pen, [x, y], () => pen.paint((brush) => letter(brush, text, INK)));
}

/** A notice on a post. */
export function placard(text: string): Prop {
  const drawing: Drawing = (pen) => {
    pen.rod("M0,0V-60", 4);
    drawLabel(pen, text, 0, -68);
  };
  return thing("placard", drawing, { variation: text.toLowerCase() });
}

export interface Hut {
  readonly width: number;
  /** Of the walls. */
  readonly height: number;
  readonly wall: Surface;
  readonly roof: Surface;
  readonly sign: string;
}

/** A small building with a hipped roof, and a name on the roof. Its front is left bare. */
export function drawHut(pen: Pen, { width, height, wall, roof, sign }: Hut): void {
  const half = width / 2;
  const slope = path(`M${-half - 14},${-height}l40,-64H${half - 26}l40,64Z`);
  pen.shadow(half);
  pen.paint((brush) => {
    clad(brush, rect(-half, -height, width, height), wall);
    clad(brush, slope, roof);
  });
  pen.rod(slope, 3);
  drawLabel(pen, sign, 0, -height - 28);
}

/** What makes a `thing` of this width a building, which blocks walkers and light. */
export function built(width: number): Pick<Prop, "category" | "solid"> {
  return { category: "building", solid: { width, depth: Math.round(width / 3) } };
}

/** A mouse on its hind legs. */
export function drawMouse(pen: Pen): void {
  pen.rod("M-8,-4Q-22,-2 -18,-16", 1.5);
  pen.shape([ellipse(0, -13, 10, 13), "M-6,-30Q0,-42 18,-31Q6,-22 -4,-24Z"]);
  pen.oval(-5, -40, 7, 7);
  pen.dot(6, -33, 1.8);
  pen.dot(18, -31, 2.2);
}
