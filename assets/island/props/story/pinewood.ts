/** The props of the pinewood's scenes. */
import { DARK, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { drawAdmiral } from "../../scenes/admiral";
import { squirrel } from "../animals/animals";
import { type BeastPose, drawBeast } from "../animals/beast";
import { FOX, STAG } from "../animals/wild-beasts";
import { arch, clapboard, plaster, thatch, tile } from "../buildings/parts";
import { CAST } from "../people/cast";
import { drawHat } from "../people/hats";
import { HELD } from "../people/held";
import { drawPerson } from "../people/person";
import type { PoseName } from "../people/poses";
import { barrel, saw } from "../things";
import { thing } from "../things/thing";
import { built, drawAt, drawGlare, drawGloom, drawHut, drawLabel, drawProp } from "./parts";

const PERSON = { category: "person" } as const;

/** Maud's present. Its seat is 36 px up. */
export function drawRockingChair(pen: Pen, tone = PAPER): void {
  pen.rod("M-22,-5L-34,-88M22,-5V-56H-28", 5, tone);
  pen.rod("M-12,-56V-38M0,-56V-38M11,-56V-38", 2, tone);
  pen.oval(-34, -90, 5, 5, tone);
  pen.box(-26, -38, 52, 7, tone);
  pen.rod("M-46,-15Q-4,8 42,-13", 5, tone);
  pen.rod("M22,-56L30,-76", 4, tone);
  pen.posed({ x: 28, y: -76, scale: 1.3, turn: -0.45 }, () => HELD.telescope(pen));
}

export const joinery = thing(
  "joinery",
  (pen) => {
    drawHut(pen, { width: 184, height: 140, wall: clapboard(), roof: tile(), sign: "NOTHING TO SEE" });
    drawGlare(pen, rect(-68, -130, 136, 120), () => drawAt(pen, [-4, -4], () => drawRockingChair(pen, DARK)));
    for (const x of [-70, -30, 24, 64]) pen.rod(`M${x},-2q10,-12 12,-3q-2,6 -6,0`, 2);
  },
  { ...built(184), spots: { chair: { x: 0, y: -66, size: 104 } } },
);

export const standIn = thing("dummy", (pen) => {
  pen.shadow(26);
  pen.rod("M-18,0L0,-14L18,0M0,-14V-30", 4);
  pen.posed({ y: -22, turn: -0.12 }, () => {
    pen.rod("M-32,-40L-14,-46H14L34,-62", 3);
    pen.shape("M-22,0Q-26,-40 -8,-54H8Q26,-40 22,0Z");
    pen.line("M0,-48v6m0,5v6m0,5v6m0,5v6M-20,-22h6m5,0h5m9,0h5m5,0h5", INK, 2);
    pen.oval(0, -66, 13, 13);
    pen.line("M-6,-68l4,4m0,-4l-4,4M4,-68l4,4m0,-4l-4,4M-3,-59h9", INK, 1.5);
    drawAt(pen, [0, -68], () => drawHat(pen, "plumed"));
    drawAt(pen, [30, -62], () => HELD.telescope(pen));
  });
});

function drawBear(pen: Pen, mouth: string): void {
  pen.shadow(30);
  pen.shape([ellipse(-14, -7, 12, 7), ellipse(16, -7, 12, 7), ellipse(0, -42, 29, 36)], DARK);
  pen.oval(3, -36, 15, 20);
  pen.shape([ellipse(-15, -103, 7, 7), ellipse(17, -103, 7, 7), ellipse(1, -87, 21, 18)], DARK);
  pen.oval(5, -80, 11, 8);
  pen.patch(ellipse(5, -84, 4, 2.6));
  pen.line(mouth);
  for (const x of [-5, 12]) pen.dot(x, -93, 2.6, PAPER);
  pen.rod("M22,-62L38,-54M-22,-62L-30,-42", 10, DARK);
}

export const [fatherBear, motherBear] = [1.25, 0.95].map((scale) =>
  thing("bear", (pen) => drawAt(pen, [0, 0, scale], () => drawBear(pen, "M1,-77h8")), {
    category: "animal",
    variation: `size ${scale}`,
  }),
);

export const bearCub = thing(
  "bear",
  (pen) => {
    drawAt(pen, [0, 0, 0.62], () => drawBear(pen, "M0,-75q5,-6 10,0"));
    pen.shape("M18,-40H46Q44,-26 32,-26T18,-40Z");
    pen.patch(ellipse(32, -40, 12, 3));
    for (const x of [-22, 24]) pen.shape(`M${x},-62q-5,8 0,9q5,-1 0,-9Z`);
  },
  { category: "animal", variation: "cub" },
);

export const bearsHouse = thing(
  "bears' house",
  (pen) => {
    drawHut(pen, { width: 220, height: 116, wall: plaster(), roof: thatch, sign: "THE BEARS" });
    drawGloom(pen, rect(-64, -104, 128, 104, 4), () => {
      pen.shape("M-46,-28V-70Q0,-98 46,-70V-28Z");
      drawAt(pen, [-2, -30, 1.4], () => drawAdmiral(pen, "asleep"));
      pen.box(-48, -30, 96, 20);
      pen.line("M-36,-30v20M-18,-30v20M0,-30v20M18,-30v20M36,-30v20", INK, 4);
      pen.rod("M-50,-2V-78M50,-2V-78", 5);
    });
    pen.rod("M58,-10Q88,-4 86,-34q0,-14 12,-12", 7, DARK);
  },
  { ...built(220), spots: { bed: { x: 0, y: -48, size: 92 } } },
);

function drawCardGame(pen: Pen): void {
  const wolf = { ...FOX, tone: DARK };
  drawAt(pen, [-42, -4, 1.6], () => drawBeast(pen, wolf, "sit"));
  drawAt(pen, [-38, -62, 0.85], () => drawHat(pen, "nightcap"));
  drawAt(pen, [54, -6], () =>
    drawPerson(pen, { ...CAST.granny, pose: "raise", face: "happy", holds: undefined, flip: true }),
  );
  for (const turn of [-0.5, 0, 0.5]) {
    pen.posed({ x: 20, y: -60, turn, scale: 1.3 }, () => {
      pen.box(-5, -20, 10, 15);
      pen.dot(0, -14, 2.2);
    });
  }
  pen.rod("M10,-4V-20M-8,-22H28", 4, DARK);
}

export const grannysCottage = thing(
  "grandmother's cottage",
  (pen) => {
    drawHut(pen, { width: 200, height: 128, wall: clapboard(), roof: thatch, sign: "GRANDMA" });
    drawGlare(pen, rect(-80, -116, 160, 100, 4), drawCardGame);
  },
  { ...built(200), spots: { game: { x: 0, y: -62, size: 96 } } },
);

function drawAcorn(pen: Pen): void {
  pen.oval(0, -8, 7, 8);
  pen.shape("M-8,-11Q0,-22 8,-11Z", GREY);
}

export const acornBank = thing(
  "hollow stump",
  (pen) => {
    pen.shadow(80);
    pen.shape("M-96,0Q-72,-20 -72,-136H72Q72,-20 96,0Z", LIGHT);
    pen.oval(0, -136, 72, 14);
    pen.line(ellipse(0, -136, 44, 7));
    pen.line("M-64,-110v60M64,-110v60", INK, 2.5);
    drawGloom(pen, arch(0, 0, 116, 104), () => {
      for (const x of [-42, -25, -8, 9, 26, 43]) drawAt(pen, [x, 0], drawAcorn);
      drawProp(pen, squirrel, [4, -17, 2.1]);
      pen.shape("M10,-68V-88H26V-68h6v4H4v-4Z");
      pen.line("M10,-71h16", INK, 3);
    });
    drawLabel(pen, "BANK", 0, -116);
    for (const x of [-56, 66]) drawAt(pen, [x, 4], drawAcorn);
  },
  { category: "plant", spots: { manager: { x: 0, y: -46, size: 86 } } },
);

export function gingerbreadMan(stride: number): Prop {
  return thing(
    "gingerbread man",
    (pen) => {
      const limbs = `M0,-24L${-stride},-6M0,-24L${stride},-6M-19,${-24 - stride}L0,-38L19,${-52 + stride}M0,-24V-40`;
      pen.rod(limbs, 12);
      pen.oval(2, -56, 13, 12);
      for (const [x, y] of [
        [-2, -59],
        [7, -59],
        [0, -37],
        [0, -28],
      ])
        pen.dot(x, y, 2.3);
      pen.line("M-4,-53q6,7 13,0", INK, 2);
    },
    { ...PERSON, variation: `stride ${stride}` },
  );
}

export function logRoller(pose: PoseName, turn: number): Prop {
  return thing(
    "woodcutter",
    (pen) => {
      pen.oval(0, -27, 26, 26);
      pen.posed({ y: -27, turn }, () =>
        pen.line("M0,0a4,4 0 0 1 7,2a9,9 0 0 1 -17,0a14,14 0 0 1 27,-6M0,12V26", INK, 2),
      );
      const joints = { nearArm: [-100, -130], farArm: [100, 130] } as const;
      drawAt(pen, [0, -52], () =>
        drawPerson(pen, { ...CAST.woodcutter, pose, joints, face: "surprised", holds: undefined }),
      );
    },
    { ...PERSON, variation: `on a log ${pose}` },
  );
}

export function stagInWashing(pose: BeastPose): Prop {
  return thing(
    "stag",
    (pen) => {
      drawBeast(pen, STAG, pose);
      pen.rod("M-30,-104H62", 1.5);
      pen.shape("M-30,-104H4L6,-64H-6L-12,-88L-20,-64H-32Z");
      pen.line("M-30,-99H4M-12,-99v7M-32,-69h12M-6,-69h12", INK, 2);
      pen.shape("M48,-104h10v16h8v8h-18Z");
    },
    { category: "animal", variation: `in washing ${pose}` },
  );
}

export const manInBarrel = thing(
  "camper",
  (pen) => {
    drawPerson(pen, { hair: "fringe", beard: "moustache", cut: "shorts", face: "cross", pose: "point" });
    drawProp(pen, barrel, [0, -10, 0.85]);
  },
  PERSON,
);

export const emptyLine = thing("washing line", (pen) => {
  pen.rod("M-70,0V-110M70,0V-110", 5);
  pen.rod("M-70,-104Q-40,-96 -34,-50M70,-104Q30,-96 24,-64", 1.5);
  pen.shape("M44,-96h10v16h8v8h-18Z");
});

export const poacher = thing(
  "poacher",
  (pen) => {
    pen.rod("M-8,-30L-12,-4h-8M8,-30L20,-18L18,-6h10", 6);
    pen.shape("M0,-132L22,-100H13L34,-66H22L44,-28H-44L-22,-66H-34L-13,-100H-22Z", LIGHT);
    pen.oval(2, -80, 13, 12);
    for (const x of [-2, 7]) pen.dot(x, -83, 2.2);
    pen.patch("M2,-79q-6,-2 -11,5q8,2 11,-2q3,4 11,2q-5,-7 -11,-5Z");
    pen.rod("M24,-54L46,-60", 5);
    drawAt(pen, [48, -60, 1.2], () => HELD.fish(pen));
  },
  PERSON,
);

export const sawnBranch = thing(
  "lopped tree",
  (pen) => {
    pen.shadow(30);
    pen.rod("M-64,-150H70l16,-12", 11);
    pen.shape("M-92,0Q-78,-20 -80,-226l12,8l14,-12Q-56,-20 -42,0Z");
    pen.line("M-70,-20v-40M-64,-80v-50M-72,-150v-50", INK, 2);
    drawAt(pen, [30, -136], () =>
      drawPerson(pen, { ...CAST.woodcutter, pose: "fish", face: "happy", holds: undefined, flip: true }),
    );
    drawProp(pen, saw, [-14, -140, 1.3]);
  },
  { category: "plant", spots: { sawyer: { x: 16, y: -180, size: 84 } } },
);
