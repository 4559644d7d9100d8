import { against, DARK, PAPER, type Pen } from "../../kit/pen";
import { ellipse } from "../../kit/shapes";
import { INK, type Tone } from "../../kit/tone";
import { drawHat, type HatName } from "./hats";

const CROP = "M-10,7C-20,-4 -12,-16 0,-15Q11,-16 13,-7Q4,-6 -2,-9Q-3,-3 -7,-1Z";
const PARTED = "M-8,8C-21,0 -13,-16 0,-15Q12,-15 13,-5Q8,-6 5,-10Q1,-4 -6,-2Z";

/** What lies behind the head, and what lies over it. */
const HAIR = {
  bald: ["", ""],
  fringe: ["", "M-9,7Q-18,1 -13,-6Q-7,-6 -7,0Z"],
  short: ["", CROP],
  tufty: ["M-8,-12L-10,-19L-3,-15L0,-21L4,-15L11,-18L10,-10Z", CROP],
  bob: ["M-16,11Q-19,-14 0,-14Q17,-14 14,11Z", PARTED],
  long: ["M-19,22Q-15,10 -16,-2Q-12,-16 0,-14Q16,-12 13,16Z", PARTED],
  bun: ["M-17,-15a6,6 0 1 0 12,0a6,6 0 1 0 -12,0Z", PARTED],
  ponytail: ["M-10,-10C-26,-16 -20,2 -26,10Q-14,10 -14,-3Z", PARTED],
  pigtails: ["M-12,-4Q-25,-6 -23,8Q-15,7 -12,0ZM11,-8Q23,-12 23,2Q16,1 11,-4Z", PARTED],
  curly: ["M-11,10a6,6 0 0 1 -6,-9a6,6 0 0 1 1,-11a7,7 0 0 1 10,-7a7,7 0 0 1 12,0a6,6 0 0 1 8,10Z", CROP],
} as const;

const BEARDS = {
  moustache: "M7,3Q2,2 -2,7Q4,9 7,6Q11,9 16,6Q12,2 7,3Z",
  full: "M-9,1Q-3,6 6,4Q11,4 13,3Q16,18 4,19Q-10,18 -9,1Z",
  long: "M-8,2Q-2,6 6,4Q11,4 13,3Q16,18 7,28Q-9,18 -8,2Z",
} as const;

const SMILE = "M0.5,5Q4,8.5 7.5,5";
const FACES = {
  smile: { mouth: SMILE },
  calm: { mouth: "M3,7H7" },
  happy: { eyes: "M-2,0Q0,-4 2,0M6,0Q8,-4 10,0", open: "M0,4H8Q7,8.5 4,8.5Q1,8.5 0,4Z" },
  beaming: { isFaceOn: true, open: "M-4,4H6Q5.5,10 1,10Q-3.5,10 -4,4Z" },
  asleep: { eyes: "M-2,-1Q0,2 2,-1M6,-1Q8,2 10,-1", mouth: "M4,7H6" },
  surprised: { open: "M1.5,6a2.5,3 0 1 0 5,0a2.5,3 0 1 0 -5,0Z" },
  singing: { eyes: "M-2,-1H2M6,-1H10", open: "M1.5,6a2.5,2.7 0 1 0 5,0a2.5,2.7 0 1 0 -5,0Z" },
  cross: { mouth: "M2,8Q5,5.5 8,8M-3,-5L2,-3M6,-3L11,-5" },
  sad: { mouth: "M2,8Q5,5 8,8M-3,-3L1,-5M7,-5L11,-3" },
} as const;

interface Face {
  /** Shut eyes; they are open without this. */
  readonly eyes?: string;
  readonly mouth?: string;
  readonly open?: string;
  /** It looks straight at the player. */
  readonly isFaceOn?: boolean;
}

export interface Head {
  readonly hair?: keyof typeof HAIR;
  readonly hairTone?: Tone;
  readonly beard?: keyof typeof BEARDS;
  readonly hat?: HatName;
  readonly hatTone?: Tone;
  readonly face?: keyof typeof FACES;
  readonly wears?: "glasses" | "mask" | "pipe" | "red nose";
}

export const HEAD_RADIUS = 13;

/** How far back the features of a face move when it turns to the player. */
const FACE_ON_SHIFT = -3;

function drawFace(pen: Pen, face: Face, ink: Tone): void {
  const shift = face.isFaceOn === true ? FACE_ON_SHIFT : 0;
  if (face.eyes === undefined) for (const x of [0, 8]) pen.patch(ellipse(x + shift, -1, 1.6, 2.4), ink);
  else pen.line(face.eyes, ink);
  if (face.mouth !== undefined) pen.line(face.mouth);
  if (face.open !== undefined) pen.patch(face.open);
}

/** Hair that hangs behind the shoulders, so it is drawn before the body. */
export function drawBackHair(pen: Pen, { hair = "short", hairTone = DARK }: Head): void {
  pen.shape(HAIR[hair][0], hairTone);
}

/** Draws a head centred on 0,0, looking right. */
export function drawHead(pen: Pen, head: Head): void {
  const { hair = "short", hairTone = DARK, face = "smile", wears } = head;
  const features: Face = FACES[face];
  const skull = ellipse(0, 0, HEAD_RADIUS, HEAD_RADIUS - 1);
  pen.shape(features.isFaceOn === true ? skull : [skull, ellipse(13, 2, 2.5, 2.2)]);
  if (wears === "mask") pen.line("M-11,-2L11,-1", INK, 8);
  pen.posed({ x: -1, y: -0.5 }, () => {
    drawFace(pen, features, wears === "mask" ? PAPER : INK);
  });
  pen.shape(HAIR[hair][1], hairTone);
  if (head.beard !== undefined) pen.shape(BEARDS[head.beard], hairTone);
  if (head.beard === "full" || head.beard === "long") pen.line("M3,9Q6,11 9,9", against(hairTone));
  if (wears === "glasses") for (const x of [-1.5, 7.5]) pen.line(ellipse(x, -1, 4.4), INK, 1.2);
  if (wears === "red nose") pen.oval(13, 2, 3.5, 3.5, DARK);
  if (wears === "pipe") pen.shape("M9,7L18,9V4H23V12H17Z");
  pen.posed({ y: -1.5 }, () => {
    if (head.hat !== undefined) drawHat(pen, head.hat, head.hatTone);
  });
}
