import { createHash } from "node:crypto";
import type { Brush } from "../../kit/brush";
import { DARK, isDark, PAPER, type Pen, sketch } from "../../kit/pen";
import { blob, ellipse, line, type Point } from "../../kit/shapes";
import { sketched } from "../../kit/sketched";
import type { Prop } from "../../kit/types";
import { type Clothes, drawCloth, drawTrim } from "./clothes";
import { drawBackHair, drawHead, type Head, HEAD_RADIUS } from "./head";
import { HELD, HELD_LIGHTS, type HeldName } from "./held";
import { type Joints, type Limb, type PoseName, POSES, STANDING } from "./poses";

/** Lengths in pixels: `leg` and `arm` are half a limb, `girth` half the waist, and `stoop` is in degrees. */
const BUILDS = {
  adult: { leg: 14.5, arm: 11.5, body: 28, girth: 10, limb: 6.5, head: 1, stoop: 0 },
  stout: { leg: 12, arm: 11.5, body: 31, girth: 16, limb: 7.5, head: 1, stoop: -2 },
  old: { leg: 13, arm: 11, body: 26, girth: 11, limb: 6, head: 1, stoop: 12 },
  child: { leg: 8, arm: 8, body: 18, girth: 8, limb: 5, head: 0.9, stoop: 0 },
} as const;

type Build = (typeof BUILDS)[keyof typeof BUILDS];
type Chain = readonly [root: Point, middle: Point, end: Point];

export interface Person extends Head, Clothes {
  readonly kind?: string;
  readonly build?: keyof typeof BUILDS;
  readonly pose?: PoseName;
  /** Replaces some of the pose's angles. */
  readonly joints?: Partial<Joints>;
  /** In the far hand, which leads. A prop stands on the hand. */
  readonly holds?: HeldName | Prop;
  /** In the near hand. */
  readonly carries?: HeldName | Prop;
  /** Faces left. */
  readonly flip?: boolean;
}

const SOLE = 4;
const HAND_RADIUS = 3;

function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

function step([x, y]: Point, degrees: number, length: number): Point {
  return [x + Math.sin(radians(degrees)) * length, y + Math.cos(radians(degrees)) * length];
}

function chain(root: Point, [upper, lower]: Limb, length: number): Chain {
  const middle = step(root, upper, length);
  return [root, middle, step(middle, lower, length)];
}

function drawLeg(
  pen: Pen,
  [hip, knee, ankle]: Chain,
  build: Build,
  { cut = "trousers", bottom = DARK }: Clothes,
): void {
  const bare = cut !== "trousers" && cut !== "coat";
  pen.rod(line(hip, knee, ankle), bare ? build.limb - 2.5 : build.limb, bare ? PAPER : bottom);
  if (cut === "shorts") pen.rod(line(hip, knee), build.limb + 0.5, bottom);
  const turn = Math.atan2(knee[0] - ankle[0], ankle[1] - knee[1]);
  pen.posed({ x: ankle[0], y: ankle[1], turn, scale: build.limb / BUILDS.adult.limb }, () => {
    pen.shape("M-3,-1H3Q9,-1 9,3H-3Z", bare || !isDark(bottom) ? DARK : PAPER);
  });
}

function drawSkirt(pen: Pen, legs: readonly Chain[], build: Build, clothes: Clothes): void {
  const { cut = "trousers", top = PAPER, bottom = DARK } = clothes;
  if (cut === "trousers" || cut === "shorts") return;
  const belowKnee = { coat: 0, skirt: 0.25, dress: 0.25, robe: 0.8 }[cut];
  const hems = legs.map(([, knee, ankle]): Point => {
    return [knee[0] + (ankle[0] - knee[0]) * belowKnee, knee[1] + (ankle[1] - knee[1]) * belowKnee];
  });
  const tone = cut === "skirt" ? bottom : top;
  // A seated figure's skirt lies along the thighs.
  if (legs.every(([, knee]) => knee[1] < SOLE)) {
    for (const [index, [hip, knee]] of legs.entries()) pen.rod(line(hip, knee, hems[index]), build.limb + SOLE, tone);
    return;
  }
  const xs = hems.map(([x]) => x);
  const flare = build.girth * 0.5 + (cut === "coat" ? 4 : 7);
  const low = Math.max(SOLE, ...hems.map(([, y]) => y));
  const left = Math.min(...xs, 0) - flare;
  const right = Math.max(...xs, 0) + flare;
  const waist = build.girth - 1;
  const outline = `M${-waist},-6H${waist}Q${right - 2},-2 ${right},${low}Q0,${low + 4} ${left},${low}Z`;
  drawCloth(pen, outline, tone, clothes.pattern);
}

function drawHeld(pen: Pen, held: Person["holds"], [x, y]: Point): void {
  pen.posed({ x, y }, () => {
    if (typeof held === "string") HELD[held](pen);
    else pen.paint((brush) => held?.paint(brush));
  });
}

function drawSleeve(pen: Pen, arm: Chain, build: Build, { top = PAPER }: Clothes): void {
  const width = build.limb - 1.5;
  if (isDark(top)) pen.line(line(...arm), PAPER, width + 4);
  pen.rod(line(...arm), width, top);
}

/** Draws a person whose lowest joint rests on y = 0, with no shadow. */
export function drawPerson(pen: Pen, who: Person): void {
  const build = BUILDS[who.build ?? "adult"];
  const joints: Joints = { ...STANDING, ...POSES[who.pose ?? "stand"], ...who.joints };
  const { girth, body } = build;
  const lean = joints.lean + build.stoop;
  const legs = [chain([girth * 0.4, 0], joints.farLeg, build.leg), chain([-girth * 0.4, 0], joints.nearLeg, build.leg)];
  const chest = step([0, 0], 180 - lean, body - 6);
  const shoulder = girth * 0.4 + 3;
  const farArm = chain(step(chest, 90 - lean, shoulder), joints.farArm, build.arm);
  const nearArm = chain(step(chest, 90 - lean, -shoulder), joints.nearArm, build.arm);
  const [headX, headY] = step([1, 0], 180 - lean, body + (HEAD_RADIUS - 2) * build.head);
  const headPose = { x: headX, y: headY, scale: build.head, turn: radians(joints.lean + joints.nod) };
  const hipHeight = Math.max(...legs.flat().map(([, y]) => y)) + SOLE + joints.lift;
  const torso = blob(
    [-shoulder - 2, -body - 1],
    [shoulder + 2, -body - 1],
    [girth + 2, -8],
    [girth, 3],
    [girth - 2, 3],
    [2 - girth, 3],
    [-girth, 3],
    [-girth - 1, -8],
  );
  const head: Head = { face: who.pose === "sleep" ? "asleep" : "smile", ...who };

  pen.posed({ x: who.pose === "sleep" ? (who.flip === true ? -10 : 10) : 0, y: -hipHeight, flip: who.flip }, () => {
    pen.posed(headPose, () => {
      drawBackHair(pen, head);
    });
    drawSleeve(pen, farArm, build, who);
    for (const leg of legs) drawLeg(pen, leg, build, who);
    drawSkirt(pen, legs, build, who);
    pen.posed({ turn: radians(lean) }, () => {
      drawCloth(pen, torso, who.top ?? PAPER, who.cut === "skirt" ? undefined : who.pattern);
      drawTrim(pen, who, -body, girth);
    });
    pen.posed(headPose, () => {
      drawHead(pen, head);
    });
    drawHeld(pen, who.holds, farArm[2]);
    pen.shape(ellipse(...farArm[2], HAND_RADIUS));
    drawSleeve(pen, nearArm, build, who);
    drawHeld(pen, who.carries, nearArm[2]);
    pen.shape(ellipse(...nearArm[2], HAND_RADIUS));
  });
}

/** Paints a person inside another prop, such as a window or a boat. */
export function paintPerson(brush: Brush, who: Person): void {
  sketch(brush, (pen) => {
    drawPerson(pen, who);
  });
}

/** A person as a prop. Equal descriptions give the same kind and variation, so they are stored once. */
export function person(who: Person): Prop {
  const variation = createHash("sha1").update(JSON.stringify(who)).digest("hex").slice(0, 8);
  const lit = HELD_LIGHTS.some((light) => light === who.holds || light === who.carries);
  const lamp = lit ? ({ size: "small" } as const) : undefined;
  return sketched({ kind: who.kind ?? "islander", variation, category: "person", lamp }, (pen) => {
    pen.shadow(BUILDS[who.build ?? "adult"].girth + 5);
    drawPerson(pen, who);
  });
}
