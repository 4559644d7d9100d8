/** What the story's own props are made with. */
import { type Drawing, PAPER, type Pen, sketch } from "../../kit/pen";
import { rect, type Shape } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { glare, gloom, letter, type Painter, together } from "../buildings/parts";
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
