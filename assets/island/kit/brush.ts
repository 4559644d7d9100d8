import type { SKRSContext2D } from "@napi-rs/canvas";
import { MAX_CODE } from "../../../source/imaging/plate-format";
import type { Random } from "../../../source/math/random";
import { clamp } from "../../../source/math/scalar";
import { ellipse, type Point, type Shape } from "./shapes";
import { codeOf, INK, SHADOW, type Tone, WHITE } from "./tone";

/** On the canvas, red holds the code times this, and green marks what gives its own light. */
export const RED_PER_CODE = 5;

const OUTLINE = 2;
const MIDDLE_CODE = codeOf(WHITE / 2);

/** Tones spread evenly along a line, or from the centre to the edge of a circle. */
export type Gradient =
  | { readonly tones: readonly Tone[]; readonly from: Point; readonly to: Point }
  | { readonly tones: readonly Tone[]; readonly centre: Point; readonly radius: number };
export type Paint = Tone | Gradient;

export interface Pose {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  readonly flip?: boolean;
  /** Radians, clockwise. */
  readonly turn?: number;
}

/** Paints in tones, in pixels of the deepest zoom. 0,0 is where the thing stands, and y is negative above it. */
export class Brush {
  private light: Tone = 0;
  private contrast = 1;
  private glows = false;
  private scale = 1;

  constructor(
    private readonly canvas: SKRSContext2D,
    /** Seeded by the name of what is being painted. */
    readonly random: Random,
  ) {
    canvas.lineJoin = "round";
    canvas.lineCap = "round";
  }

  fill(shape: Shape, paint: Paint): void {
    this.canvas.fillStyle = this.style(paint);
    this.canvas.fill(shape);
  }

  /** Without a width, the line is an outline, which keeps its weight at any scale. */
  stroke(shape: Shape, paint: Paint = INK, width: number = OUTLINE / this.scale): void {
    this.canvas.strokeStyle = this.style(paint);
    this.canvas.lineWidth = width;
    this.canvas.stroke(shape);
  }

  /** Fills and outlines. */
  draw(shape: Shape, paint: Paint, ink: Tone = INK): void {
    this.fill(shape, paint);
    this.stroke(shape, ink);
  }

  /** Fills several shapes under one outline: a body, a cloud of leaves. */
  merge(shapes: readonly Shape[], paint: Paint, ink: Tone = INK): void {
    for (const shape of shapes) this.stroke(shape, ink, (2 * OUTLINE) / this.scale);
    for (const shape of shapes) this.fill(shape, paint);
  }

  /** A thick line with an outline: an arm, a pole, a branch. */
  limb(shape: Shape, paint: Paint, width: number, ink: Tone = INK): void {
    this.stroke(shape, ink, width + (2 * OUTLINE) / this.scale);
    this.stroke(shape, paint, width);
  }

  /** Brightens what is already painted inside `shape` by about `tones`, or darkens it when that is negative. */
  tint(shape: Shape, tones: Tone): void {
    const reach = tones > 0 ? MAX_CODE - MIDDLE_CODE : MIDDLE_CODE;
    const red = tones > 0 ? MAX_CODE * RED_PER_CODE : 0;
    this.canvas.save();
    this.canvas.globalCompositeOperation = "source-atop";
    this.canvas.fillStyle = `rgba(${red},${this.glows ? 255 : 0},0,${Math.min(1, Math.abs(tones) / reach)})`;
    this.canvas.fill(shape);
    this.canvas.restore();
  }

  /** The moon's shadow of something round. The moon stands at the upper left, so it falls to the right. */
  shadow(radius: number): void {
    this.fill(ellipse(radius * 0.3, 0, radius * 1.1, radius * 0.32), SHADOW);
  }

  /** Paints only inside `shape`. */
  within(shape: Shape, paint: () => void): void {
    this.canvas.save();
    this.canvas.clip(shape);
    paint();
    this.canvas.restore();
  }

  /** Paints moved, scaled, mirrored or turned. */
  posed({ x = 0, y = 0, scale = 1, flip = false, turn = 0 }: Pose, paint: () => void): void {
    const outer = this.scale;
    this.scale *= scale;
    this.canvas.save();
    this.canvas.translate(x, y);
    this.canvas.rotate(turn);
    this.canvas.scale(flip ? -scale : scale, scale);
    paint();
    this.canvas.restore();
    this.scale = outer;
  }

  /** Paints with 0,0 nudged to the middle of a pixel of the next zoom out, where a 2 px line through it stays crisp. */
  snapped(paint: () => void): void {
    const { a, b, c, d, e, f } = this.canvas.getTransform();
    const odd = (place: number): number => 2 * Math.floor(place / 2) + 1;
    this.canvas.save();
    this.canvas.setTransform(a, b, c, d, odd(e), odd(f));
    paint();
    this.canvas.restore();
  }

  /** Paints with every tone raised by `tones`, or lowered when that is negative. */
  lit(tones: Tone, paint: () => void): void {
    this.light += tones;
    paint();
    this.light -= tones;
  }

  /** Paints in a glare: wholly white at the starting exposure, and an ordinary picture once darkened. */
  inGlare(paint: () => void): void {
    this.hidden({ light: 21, contrast: 0.8, glows: true }, paint);
  }

  /** Paints in deep shade: wholly black at the starting exposure, and an ordinary picture once brightened. */
  inGloom(paint: () => void): void {
    this.hidden({ light: -11.5, contrast: 0.7, glows: true }, paint);
  }

  /** Paints something that gives its own light, which a lamp nearby does not add to. */
  glowing(paint: () => void): void {
    this.hidden({ light: this.light, contrast: this.contrast, glows: true }, paint);
  }

  private hidden(inner: { light: Tone; contrast: number; glows: boolean }, paint: () => void): void {
    const outer = { light: this.light, contrast: this.contrast, glows: this.glows };
    Object.assign(this, inner);
    paint();
    Object.assign(this, outer);
  }

  private colour(tone: Tone): string {
    const code = clamp(codeOf(tone * this.contrast + this.light), 0, MAX_CODE);
    return `rgb(${Math.round(code) * RED_PER_CODE},${this.glows ? 255 : 0},0)`;
  }

  private style(paint: Paint): SKRSContext2D["fillStyle"] {
    if (typeof paint === "number") return this.colour(paint);
    const gradient =
      "from" in paint
        ? this.canvas.createLinearGradient(...paint.from, ...paint.to)
        : this.canvas.createRadialGradient(...paint.centre, 0, ...paint.centre, paint.radius);
    paint.tones.forEach((tone, index) => {
      gradient.addColorStop(index / (paint.tones.length - 1), this.colour(tone));
    });
    return gradient;
  }
}
