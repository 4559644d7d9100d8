import type { Brush, Pose } from "./brush";
import { ellipse, path, rect, type Shape } from "./shapes";
import { INK, type Tone } from "./tone";

/** The tones of small figures. The ends lie just past black and white, so that their edges dither less. */
export const PAPER: Tone = 18;
export const PALE: Tone = 14;
export const LIGHT: Tone = 12;
export const GREY: Tone = 8;
export const DUSK: Tone = 4;
export const DARK: Tone = -2;
export const FLAME: Tone = 32;

const OUTLINE = 1.7;
const DETAIL = 1.5;
const RIM = 1.6;

/** A shape, or SVG path data. */
export type Outline = Shape | string;
export type Drawing = (pen: Pen) => void;

function shapeOf(outline: Outline): Shape {
  return typeof outline === "string" ? path(outline) : outline;
}

export function isDark(tone: Tone): boolean {
  return tone <= DUSK;
}

/** Ink on a light tone, and paper on a dark one. */
export function against(tone: Tone): Tone {
  return isDark(tone) ? PAPER : INK;
}

/** Paints a drawing. Its dark parts get a pale rim where they meet the ground, which is dark too. */
export function sketch(brush: Brush, drawing: Drawing): void {
  drawing(new Pen(brush, "rims"));
  drawing(new Pen(brush, "picture"));
}

/** Draws small outlined figures. Lines keep their weight at any scale. */
export class Pen {
  private scale = 1;

  constructor(
    private readonly brush: Brush,
    private readonly pass: "rims" | "picture",
  ) {}

  /** Fills shapes under one outline. */
  shape(outlines: Outline | readonly Outline[], tone: Tone = PAPER): void {
    const shapes = [outlines].flat().map(shapeOf);
    for (const shape of shapes) this.edge(shape, tone, 0);
    for (const shape of shapes) this.patch(shape, tone);
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, tone: Tone = PAPER): void {
    this.shape(ellipse(x, y, radiusX, radiusY), tone);
  }

  box(x: number, y: number, width: number, height: number, tone: Tone = PAPER): void {
    this.shape(rect(x, y, width, height, 1), tone);
  }

  /** A thick outlined line: a leg, a pole, a rope. */
  rod(outline: Outline, width = 2.5, tone: Tone = PAPER): void {
    const shape = shapeOf(outline);
    this.edge(shape, tone, width);
    if (this.pass === "picture") this.brush.stroke(shape, tone, width);
  }

  /** Fills without an outline. */
  patch(outline: Outline, tone: Tone = INK): void {
    if (this.pass === "picture") this.brush.fill(shapeOf(outline), tone);
  }

  dot(x: number, y: number, radius = 1.5, tone: Tone = INK): void {
    this.patch(ellipse(x, y, radius), tone);
  }

  line(outline: Outline, tone: Tone = INK, width: number = DETAIL / this.scale): void {
    if (this.pass === "picture") this.brush.stroke(shapeOf(outline), tone, width);
  }

  shadow(radius: number): void {
    if (this.pass === "rims") this.brush.shadow(radius);
  }

  /** Cuts a drawing off at the edge of a shape, rims and all. */
  clipped(outline: Outline, draw: () => void): void {
    this.brush.within(shapeOf(outline), draw);
  }

  /** Adds markings inside a shape. */
  within(outline: Outline, draw: () => void): void {
    if (this.pass === "picture") this.clipped(outline, draw);
  }

  posed(pose: Pose, draw: () => void): void {
    const outer = this.scale;
    this.scale *= pose.scale ?? 1;
    this.brush.posed(pose, draw);
    this.scale = outer;
  }

  /** Paints with the plain brush: a glow, a gloom or another prop. */
  paint(paint: (brush: Brush) => void): void {
    if (this.pass === "picture") paint(this.brush);
  }

  /** Fills a shape that gives its own light. */
  flame(outline: Outline, tone: Tone = FLAME): void {
    this.brush.glowing(() => {
      this.shape(outline, tone);
    });
  }

  private edge(shape: Shape, tone: Tone, width: number): void {
    const dark = isDark(tone);
    const outline = dark ? OUTLINE / 2 : OUTLINE;
    if (this.pass === "picture") this.brush.stroke(shape, INK, width + (2 * outline) / this.scale);
    else if (dark) this.brush.stroke(shape, PAPER, width + (2 * (outline + RIM)) / this.scale);
  }
}
