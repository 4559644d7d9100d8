/** Admiral, Maud's cat: black, with one white sock and a white bow. He is larger than other cats, and knows it. */
import { PAPER, type Pen } from "../kit/pen";
import { sketched } from "../kit/sketched";
import type { Prop } from "../kit/types";
import { type Beast, type BeastPose, drawBeast } from "../props/animals/beast";
import { BLACK_CAT } from "../props/animals/tame-beasts";
import { animation } from "./stage";

const SCALE = 1.3;

/** The white sock is on his near forefoot. */
const SOCKS = {
  sit: "M8,-8V-2h2",
  asleep: "M15,-2h5",
  stand: "M8,-6V-2h1",
  walk1: "M11.5,-7L13,-3h1",
  walk2: "M8,-6V-2h1",
  walk3: "M6,-7L3.5,-3",
  walk4: "M8,-7L7.5,-3",
  leap: "M13,-12L16.5,-8.5",
} as const satisfies Partial<Record<BeastPose, string>>;

export type AdmiralPose = keyof typeof SOCKS;

const ADMIRAL: Beast = {
  ...BLACK_CAT,
  head(pen, asleep) {
    BLACK_CAT.head(pen, asleep);
    pen.shape(["M2,5L-7,0.5V10Z", "M2,5L11,1.5V10Z"]);
    pen.oval(2, 5, 1.6, 1.6);
  },
};

export function drawAdmiral(pen: Pen, pose: AdmiralPose): void {
  pen.posed({ scale: SCALE }, () => {
    drawBeast(pen, ADMIRAL, pose);
    pen.line(SOCKS[pose], PAPER, 5);
  });
}

function admiral(pose: AdmiralPose): Prop {
  return sketched({ kind: "Admiral", variation: pose, category: "animal" }, (pen) => drawAdmiral(pen, pose));
}

export const admiralSitting = admiral("sit");
export const admiralWalking = animation("Admiral", ...(["walk1", "walk2", "walk3", "walk4"] as const).map(admiral));
