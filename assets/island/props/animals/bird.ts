import { against, type Drawing, isDark, PAPER, type Pen } from "../../kit/pen";
import { rect } from "../../kit/shapes";
import { sketched } from "../../kit/sketched";
import { INK, type Tone } from "../../kit/tone";
import type { Prop } from "../../kit/types";

/** A bird facing right, with its belly at y = 0. */
export interface Bird {
  readonly kind: string;
  readonly tone?: Tone;
  /** Body, neck and head together. */
  readonly body: string;
  readonly wing: string;
  readonly wingTone?: Tone;
  readonly beak: string;
  readonly eye: readonly [x: number, y: number];
  readonly legLength: number;
  /** From the shoulder to the tip of an open wing. */
  readonly span: number;
  readonly details?: Drawing;
  /** It faces the viewer, so it flies with a wing to each side. */
  readonly faceOn?: boolean;
}

/** Where the far and the near foot are, and how far the near one is raised, in leg lengths. */
const STEPS = { stand: [0.15, -0.15, 0], walk1: [-0.4, 0.4, 0], walk2: [0, -0.1, 0.3], walk3: [0.4, -0.4, 0] } as const;
/** How high the open wings point. */
const FLAPS = { flapUp: 1, glide: 0.4, flapDown: -0.75 } as const;

export type BirdPose = keyof typeof STEPS | keyof typeof FLAPS | "peck" | "roost" | "swim" | "swim2";

const PECKING_TURN = 0.75;
const DRAUGHT = 4;

function drawBody(pen: Pen, bird: Bird, folded: boolean): void {
  const tone = bird.tone ?? PAPER;
  pen.shape(bird.beak);
  pen.shape(bird.body, tone);
  if (folded) {
    pen.patch(bird.wing, bird.wingTone ?? tone);
    pen.line(bird.wing, isDark(tone) ? PAPER : INK);
  }
  pen.dot(...bird.eye, 1.5, against(tone));
  bird.details?.(pen);
}

function drawLeg(pen: Pen, length: number, reach: number, raised: number): void {
  const x = reach * Math.min(length, 22) + Math.sign(reach) * 2;
  const y = -1 - raised * length;
  pen.rod(`M${x * 0.3},${-length - 2}L${x * 0.6 - length * (0.08 + raised)},${-length / 2}L${x},${y}h4`, 1.6);
}

function drawFlyingFaceOn(pen: Pen, bird: Bird, height: number): void {
  pen.posed({ y: -8 }, () => {
    for (const flip of [false, true]) {
      pen.posed({ y: -13, flip, turn: (flip ? 0.6 : -0.6) * height }, () => {
        pen.shape("M6,-6Q22,-14 38,-6L33,-2L34,2L27,3L25,7L19,6L15,10L6,8Z", bird.tone);
        pen.line("M33,-2L23,-4M27,3L19,-1M19,6L15,1");
      });
    }
    drawBody(pen, bird, false);
  });
}

function drawFlying(pen: Pen, bird: Bird, height: number): void {
  const { span } = bird;
  const tip = -span * height;
  const wing = `M6,0Q${span * 0.4},${tip * 0.6} ${-span * 0.45},${tip}Q${-span * 0.2},${tip * 0.5} -8,0Z`;
  pen.posed({ y: -span * 0.6 }, () => {
    pen.posed({ x: 5, y: -9, turn: 0.3 * height }, () => {
      pen.shape(wing, bird.wingTone ?? bird.tone);
    });
    drawBody(pen, bird, false);
    pen.posed({ x: -2, y: -8 }, () => {
      pen.shape(wing, bird.tone);
      pen.within(wing, () => {
        pen.dot(-span * 0.45, tip, span * 0.33, INK);
      });
    });
  });
}

/** Draws something afloat, cut off at the water line, with ripples that `phase` (0 or 1) moves. */
export function drawAfloat(pen: Pen, radius: number, phase: number, draw: () => void): void {
  pen.clipped(rect(-400, -400, 800, 400), draw);
  const shift = phase * 3;
  pen.line(`M${-radius - shift},1q${radius},3 ${radius * 2},0`, PAPER);
  pen.line(`M${-radius * 0.6 + shift},6h${radius * 0.7}m5,0h${radius * 0.3}M${-radius - 10 - shift},4h7`, PAPER);
}

export function drawBird(pen: Pen, bird: Bird, pose: BirdPose): void {
  if (pose === "flapUp" || pose === "glide" || pose === "flapDown") {
    (bird.faceOn === true ? drawFlyingFaceOn : drawFlying)(pen, bird, FLAPS[pose]);
  } else if (pose === "roost") {
    drawBody(pen, bird, true);
  } else if (pose === "swim" || pose === "swim2") {
    const phase = pose === "swim" ? 0 : 1;
    drawAfloat(pen, bird.span * 0.7, phase, () => {
      pen.posed({ y: DRAUGHT - phase }, () => {
        drawBody(pen, bird, true);
      });
    });
  } else {
    const [far, near, raised] = STEPS[pose === "peck" ? "stand" : pose];
    pen.shadow(bird.span * 0.35);
    drawLeg(pen, bird.legLength, far, 0);
    drawLeg(pen, bird.legLength, near, raised);
    pen.posed({ y: -bird.legLength - (pose === "peck" ? 2 : 0), turn: pose === "peck" ? PECKING_TURN : 0 }, () => {
      drawBody(pen, bird, true);
    });
  }
}

export function bird(species: Bird, pose: BirdPose = "stand"): Prop {
  return sketched({ kind: species.kind, variation: pose, category: "animal" }, (pen) => {
    drawBird(pen, species, pose);
  });
}
