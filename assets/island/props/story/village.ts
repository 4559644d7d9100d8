/** The props of the village's scenes. */
import { DARK, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { frog } from "../animals/animals";
import { drawBeast } from "../animals/beast";
import { drawBird } from "../animals/bird";
import { OWL } from "../animals/birds";
import { DOG, GOAT, PONY } from "../animals/tame-beasts";
import { arch, clapboard, letter, planks, plaster, reflection, stone, thatch, tin } from "../buildings/parts";
import { CAST } from "../people/cast";
import { HELD } from "../people/held";
import { drawPerson, type Person } from "../people/person";
import { thing } from "../things/thing";
import { built, drawAt, drawGlare, drawGloom, drawHut, drawLabel, drawProp } from "./parts";

const CHORISTER: Person = { cut: "robe", top: DARK, trim: "ruff", face: "singing", pose: "hold", holds: "book" };

function drawChoir(pen: Pen): void {
  drawAt(pen, [-48, 8], () => drawPerson(pen, { ...CHORISTER, hair: "bun" }));
  drawAt(pen, [36, 8], () => drawPerson(pen, { ...CHORISTER, build: "stout", hair: "fringe", beard: "moustache" }));
  drawAt(pen, [-6, 2], () => drawPerson(pen, { ...CHORISTER, build: "child", hair: "tufty" }));
  pen.line("M-12,-74v-16l14,-4v16", INK, 2);
  for (const [x, y] of [
    [-15, -73],
    [-1, -77],
  ])
    pen.dot(x, y, 4);
}

export const villageHall = thing(
  "village hall",
  (pen) => {
    drawHut(pen, { width: 290, height: 140, wall: plaster(), roof: thatch, sign: "NO CHOIR TONIGHT" });
    pen.box(-132, -128, 176, 116, DARK);
    drawGlare(pen, rect(-124, -120, 160, 100), drawChoir);
    // A mattress muffles the door.
    pen.shape(rect(62, -116, 70, 116, 14));
    pen.line("M76,-114V-2M90,-114V-2M104,-114V-2M118,-114V-2", INK, 4);
    pen.rod("M56,-80H138M56,-36H138", 3);
  },
  { ...built(290), spots: { choir: { x: -46, y: -68, size: 94 } } },
);

export const longCloth = thing(
  "long cloth",
  (pen) => {
    pen.rod("M-190,0V-30M-60,0V-30M70,0V-30M190,0V-30", 5);
    pen.shape("M-214,-82Q-110,-72 0,-80T214,-80V-20Q110,-12 0,-20T-214,-18Z");
    pen.line("M-100,-72h300M-100,-26h300", INK, 1);
    drawAt(pen, [-44, -49], () => pen.paint((brush) => letter(brush, "AUD", INK, 5)));
    for (let x = 40; x < 200; x += 40) pen.line(`M${x},-60l8,8m0,-8l-8,8m12,6l8,8m0,-8l-8,8`, INK, 2);
    for (const x of [-106, -136, -166, -196]) pen.shape(`M${x},-86q14,36 -2,74l-28,-4q14,-34 2,-68Z`, LIGHT);
  },
  { spots: { letters: { x: -44, y: -49, size: 96 } } },
);

export const woolTrail = thing("ball of wool", (pen) => {
  pen.rod("M-90,-8C-60,-30 -50,6 -24,-6S10,-34 0,-16S50,0 90,-6", 1.5);
  pen.oval(-96, -13, 12, 12);
  pen.line("M-106,-18q12,0 18,12M-102,-23q12,2 17,12M-106,-8l8,-8");
});

function drawGnome(pen: Pen, stride: number): void {
  pen.rod(`M-5,-10L${-5 - stride},-3h4M5,-10L${5 + stride},-3h4`, 5);
  pen.oval(0, -20, 16, 12, GREY);
  pen.shape("M-12,-42H12Q15,-24 1,-17Q-15,-24 -12,-42Z");
  pen.shape("M-16,-43Q-6,-52 -3,-68Q5,-52 16,-43Z", LIGHT);
  for (const x of [-4, 6]) pen.dot(x, -37, 2);
  pen.line("M-6,-29q7,-6 14,0");
}

export function runawayGnomes(step: 0 | 1): Prop {
  return thing(
    "runaway gnomes",
    (pen) => {
      pen.rod("M-30,-28H30M-30,-16H30M-6,-28v12M6,-28v12", 2);
      for (const x of [-34, 34]) drawAt(pen, [x, 0], () => drawGnome(pen, step === 0 ? 6 : 0));
    },
    { variation: `step ${step}` },
  );
}

export const prizeMarrow = thing("prize marrow", (pen) => {
  const skin = "M-116,-40C-120,-104 -40,-92 10,-100C130,-116 140,0 50,-2H-70Q-114,-2 -116,-40Z";
  pen.shadow(110);
  pen.rod("M-114,-46q-18,-4 -20,-20", 9, GREY);
  pen.shape(skin);
  pen.within(skin, () => pen.line("M-116,-46Q0,-104 120,-66M-116,-44Q0,-62 124,-50M-116,-40Q0,-14 120,-34", INK, 7));
  pen.shape("M44,-50l-10,34l12,-6l6,10l6,-10l12,6l-10,-34Z");
  pen.oval(52, -58, 17, 17);
  pen.line("M47,-63l6,-5v20", INK, 3);
});

export const marrowNobbler = thing(
  "marrow nobbler",
  (pen) => {
    drawPerson(pen, { ...CAST.vicar, top: LIGHT, wears: "mask", pose: "tiptoe", holds: "axe", flip: true });
  },
  { category: "person" },
);

export const goatWithBouquet = thing(
  "goat",
  (pen) => {
    pen.shadow(24);
    drawAt(pen, [-10, 0, 1.3], () => drawBeast(pen, GOAT, "stand"));
    pen.posed({ x: 30, y: -46, turn: 1.3, scale: 1.3 }, () => HELD.flowers(pen));
  },
  { category: "animal", variation: "with a bouquet" },
);

export const weddingArch = thing("wedding arch", (pen) => {
  pen.rod("M-76,0V-96A76,76 0 0 1 76,-96V0", 5);
  for (let bloom = -7; bloom <= 7; bloom++) {
    const [x, y] = [76 * Math.sin(bloom / 4), -96 - 76 * Math.cos(bloom / 4)];
    pen.oval(x, y, 8, 8);
    pen.dot(x, y, 3);
  }
});

export const frogUnderSail = thing(
  "frog under sail",
  (pen) => {
    pen.paint((brush) => reflection(brush, 0, 60, 12, 12));
    pen.rod("M10,-12V-78", 2);
    pen.shape("M13,-76Q40,-50 42,-22H13Z");
    pen.line("M14,-56h16M14,-40h23", INK, 4);
    drawProp(pen, frog, [-16, -14, 1.5]);
    pen.shape("M-42,-18H44L30,0H-32Z");
  },
  { category: "animal" },
);

export const scoreBox = thing(
  "score box",
  (pen) => {
    drawHut(pen, { width: 150, height: 160, wall: clapboard(), roof: tin, sign: "SCORE" });
    drawGloom(pen, rect(-52, -148, 104, 88), () => {
      drawAt(pen, [-14, 0, 1.7], () => drawBird(pen, OWL, "stand"));
      pen.box(16, -52, 30, 46);
      pen.line("M22,-45v13M28,-45v13M34,-45v13M40,-45v13M19,-35l24,-7M22,-26v13M28,-26v13", INK, 2);
    });
    drawLabel(pen, "OUT", 0, -34);
  },
  { ...built(150), spots: { scorer: { x: 0, y: -102, size: 80 } } },
);

export const wicket = thing("wicket", (pen) => {
  pen.rod("M-9,0V-40M0,0V-40M9,0V-40M-10,-43H10", 3);
});

export function dogWithBat(pose: "leap" | "gather"): Prop {
  return thing(
    "dog",
    (pen) => {
      drawAt(pen, [-12, 0, 1.2], () => drawBeast(pen, DOG, pose));
      pen.posed({ x: 22, y: -38, turn: -0.3 }, () => {
        pen.rod("M-6,0H16", 3);
        pen.shape(rect(16, -6, 42, 12, 4));
      });
    },
    { category: "animal", variation: `with a bat ${pose}` },
  );
}

function drawPonyInBoots(pen: Pen): void {
  drawAt(pen, [-12, -8, 1.05], () => drawBeast(pen, { ...PONY, tone: GREY }, "stand"));
  for (const x of [-44, -27, 4, 21]) pen.shape(`M${x - 6},-30h12V-12q9,1 9,9H${x - 6}Z`, DARK);
}

export const forge = thing(
  "farrier's",
  (pen) => {
    drawHut(pen, { width: 220, height: 136, wall: stone(4), roof: tin, sign: "NEW SHOES" });
    pen.box(-80, -126, 160, 126);
    drawGlare(pen, rect(-70, -116, 140, 112), drawPonyInBoots);
  },
  { ...built(220), spots: { pony: { x: -6, y: -56, size: 98 } } },
);

export const castShoes = thing("cast horseshoes", (pen) => {
  for (const [x, y] of [
    [-28, 0],
    [-4, -8],
    [22, 0],
    [4, -28],
  ])
    pen.rod(`M${x - 5},${y - 3}a8,9 0 1 1 10,0`, 3.5);
});

export const doghouse = thing(
  "doghouse",
  (pen) => {
    drawHut(pen, { width: 156, height: 112, wall: planks(14), roof: tin, sign: "REX" });
    drawGloom(pen, arch(0, 0, 108, 102), () => {
      const husband: Person = { ...CAST.sleepwalker, pattern: undefined, joints: {}, beard: "moustache", face: "sad" };
      drawAt(pen, [-16, 0, 1.2], () => drawPerson(pen, { ...husband, pose: "sitOnGround", holds: "flowers" }));
    });
    pen.rod("M46,-6H86M46,-16H78", 6);
    pen.shape(["M84,-2v-20q10,-2 10,20Z", "M76,-12v-20q10,-2 8,12Z"], DARK);
  },
  { ...built(156), spots: { husband: { x: 0, y: -42, size: 78 } } },
);

export const dogInArmchair = thing("armchair", (pen) => {
  pen.shadow(40);
  pen.shape(rect(-34, -96, 68, 80, 20), DARK);
  pen.box(-34, -30, 68, 26, GREY);
  drawAt(pen, [-4, -30], () => drawBeast(pen, DOG, "sit"));
  pen.rod("M16,-64l14,6v-8", 3);
  for (const x of [-46, 30]) pen.shape(rect(x, -48, 16, 46, 7), LIGHT);
});

export const gnomeBed = thing("flower bed", (pen) => {
  pen.shape(ellipse(0, -22, 104, 22), GREY);
  for (const x of [-56, 0]) pen.patch(ellipse(x, -22, 16, 7), INK);
  drawAt(pen, [56, -18], () => drawGnome(pen, 0));
  pen.line("M64,-40L96,-72V-30", PAPER, 2);
});
