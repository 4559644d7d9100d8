import { against, DARK, type Drawing, PAPER, type Pen } from "../../kit/pen";
import { ellipse, line, type Point } from "../../kit/shapes";
import { sketched } from "../../kit/sketched";
import { INK, type Tone } from "../../kit/tone";
import type { Prop } from "../../kit/types";

/** A four-legged animal, standing and facing right. */
export interface Beast {
  readonly kind: string;
  readonly variation?: string;
  readonly tone?: Tone;
  readonly body: string;
  /** Painted inside the body. */
  readonly coat?: Drawing;
  /** The top of the hind legs is at x = -`spread`, and that of the forelegs at `spread`. */
  readonly legs: { readonly spread: number; readonly length: number; readonly width: number; readonly tone?: Tone };
  /** Darkens the feet. */
  readonly socks?: boolean;
  /** Where the head and the tail join the body. Each is drawn with that point at 0,0. */
  readonly neck: Point;
  readonly rump: Point;
  head(pen: Pen, asleep: boolean): void;
  readonly tail?: Drawing;
}

/** Degrees forwards of the upper and lower leg: far hind, far fore, near hind, near fore. */
const GAITS = {
  stand: [8, 0, 6, 4, -8, -4, -4, -2],
  walk1: [26, 14, -18, -34, -26, -34, 28, 20],
  walk2: [2, -4, 24, -30, 12, -36, 0, 0],
  walk3: [-26, -34, 28, 20, 26, 14, -18, -34],
  walk4: [12, -36, 0, 0, 2, -4, 24, -30],
  leap: [-48, -66, 66, 60, -60, -78, 52, 40],
  gather: [50, 30, -20, -50, 38, 16, -32, -62],
} as const;

export type BeastPose = keyof typeof GAITS | "graze" | "sit" | "asleep" | "lie";

const GRAZING_TURN = 1.25;
/** A grazing head sinks by this share of the length of the legs. */
const GRAZING_DROP = 0.3;
const LEAP_HEIGHT = 3;

function drawLeg(pen: Pen, beast: Beast, x: number, angles: readonly number[]): void {
  const { length, width, tone = beast.tone } = beast.legs;
  const [upper, lower] = angles.map((degrees) => (degrees * Math.PI) / 180);
  const half = (length - width / 2) / 2;
  const knee: Point = [x + Math.sin(upper) * half, -length + Math.cos(upper) * half];
  const foot: Point = [knee[0] + Math.sin(lower) * half, knee[1] + Math.cos(lower) * half];
  pen.rod(line([x, -length], knee, foot), width, tone);
  if (beast.socks === true) pen.shape(ellipse(foot[0], foot[1] + width * 0.2, width * 0.5, width * 0.35), DARK);
}

function drawHead(pen: Pen, beast: Beast, [x, y]: Point, turn = 0, asleep = false): void {
  pen.posed({ x, y, turn }, () => {
    beast.head(pen, asleep);
  });
}

function drawTail(pen: Pen, beast: Beast, [x, y]: Point, turn = 0): void {
  pen.posed({ x, y, turn }, () => beast.tail?.(pen));
}

function drawBody(pen: Pen, beast: Beast): void {
  pen.patch(beast.body, beast.tone ?? PAPER);
  pen.within(beast.body, () => beast.coat?.(pen));
}

function drawOnFoot(pen: Pen, beast: Beast, gait: readonly number[], grazing: boolean): void {
  const { spread, width } = beast.legs;
  drawTail(pen, beast, beast.rump, gait[0] / 200);
  drawLeg(pen, beast, width * 0.7 - spread, gait.slice(0, 2));
  drawLeg(pen, beast, spread + width * 0.5, gait.slice(2, 4));
  pen.shape(beast.body, beast.tone);
  drawLeg(pen, beast, -spread - width * 0.3, gait.slice(4, 6));
  drawLeg(pen, beast, spread - width * 0.5, gait.slice(6, 8));
  drawBody(pen, beast);
  const [x, y] = beast.neck;
  if (grazing) drawHead(pen, beast, [x, y + beast.legs.length * GRAZING_DROP], GRAZING_TURN);
  else drawHead(pen, beast, beast.neck);
}

/** Sitting and curled bodies are drawn for an animal whose legs have this spread, and scaled. */
const MODEL_SPREAD = 10;
const SITTING = "M-11,-1C-16,-12 -6,-17 -2,-26H9Q12,-14 9,-4Q13,-3 12,-1Z";
const CURLED = "M-12,-1C-21,-4 -18,-20 -3,-20C10,-20 16,-10 12,-1Z";

function drawSitting(pen: Pen, beast: Beast): void {
  const scale = beast.legs.spread / MODEL_SPREAD;
  drawTail(pen, beast, [-10 * scale, -5 * scale], 0.15);
  pen.posed({ scale }, () => {
    pen.shape(SITTING, beast.tone);
    pen.line("M-7,-12Q1,-12 0,-4Q3,-3 2,-1M5,-12V-1", against(beast.tone ?? PAPER));
  });
  drawHead(pen, beast, [scale, -24 * scale]);
}

function drawCurled(pen: Pen, beast: Beast): void {
  const scale = beast.legs.spread / MODEL_SPREAD;
  pen.posed({ scale }, () => {
    pen.shape(CURLED, beast.tone);
    pen.within(CURLED, () => beast.coat?.(pen));
  });
  drawHead(pen, beast, [8 * scale, -5 * scale], 0.15, true);
  pen.posed({ scale }, () => {
    pen.rod("M-16,-6Q-14,2 2,0", 4.5, beast.tone);
  });
}

function drawLying(pen: Pen, beast: Beast): void {
  pen.posed({ y: beast.legs.length * 0.75 }, () => {
    pen.shape(beast.body, beast.tone);
    drawBody(pen, beast);
    drawHead(pen, beast, beast.neck);
  });
  pen.rod(`M${beast.legs.spread * 0.4},-1h${beast.legs.spread}`, beast.legs.width, beast.legs.tone ?? beast.tone);
}

/** `sit` and `asleep` suit cats, dogs and foxes; `graze` and `lie` suit hoofed animals. */
export function drawBeast(pen: Pen, beast: Beast, pose: BeastPose): void {
  if (pose === "sit") drawSitting(pen, beast);
  else if (pose === "asleep") drawCurled(pen, beast);
  else if (pose === "lie") drawLying(pen, beast);
  else if (pose === "graze") drawOnFoot(pen, beast, GAITS.stand, true);
  else {
    pen.posed({ y: pose === "leap" ? -LEAP_HEIGHT : 0 }, () => {
      drawOnFoot(pen, beast, GAITS[pose], false);
    });
  }
}

export function beast(species: Beast, pose: BeastPose = "stand"): Prop {
  const variation = [species.variation, pose].join(" ").trim();
  return sketched({ kind: species.kind, variation, category: "animal" }, (pen) => {
    pen.shadow(species.legs.spread * 1.15);
    drawBeast(pen, species, pose);
  });
}

export function drawEye(pen: Pen, [x, y]: Point, asleep: boolean, tone: Tone = INK): void {
  if (asleep) pen.line(`M${x - 2},${y}q2,2.2 4,0`, tone);
  else pen.patch(ellipse(x, y, 1.5, 1.9), tone);
}
