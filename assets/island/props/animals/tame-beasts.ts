import { against, DARK, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse } from "../../kit/shapes";
import { INK, type Tone } from "../../kit/tone";
import { type Beast, drawEye } from "./beast";

function catOf(variation: string, tone: Tone, stripes: boolean): Beast {
  const ink = against(tone);
  return {
    kind: "cat",
    variation,
    tone,
    body: "M-14,-17Q-13,-24 0,-22Q14,-24 15,-17Q14,-9 0,-10Q-14,-8 -14,-17Z",
    coat(pen) {
      if (stripes) pen.line("M-10,-23l1,7M-5,-23l1,8M0,-23l1,7", ink, 2.2);
    },
    legs: { spread: 10, length: 13, width: 3.5 },
    neck: [13, -20],
    rump: [-12, -19],
    head(pen, asleep) {
      pen.shape([ellipse(3, -5, 10, 8), "M-6.5,-7L-6,-18L1,-12Z", "M5,-12L12,-18L12.5,-7Z"], tone);
      drawEye(pen, [-1, -6], asleep, ink);
      drawEye(pen, [7.5, -6], asleep, ink);
      pen.patch("M1.3,-3H5.3L3.3,0Z", ink);
      pen.line("M15,-4L19,-5M15,-1L19,0", PAPER, 1.2);
      if (stripes) pen.line("M3,-13v3M-7,-3h3M13,-3h-3", ink);
    },
    tail(pen) {
      pen.rod("M0,0C-12,-1 -3,-13 -8,-17", 3.5, tone);
    },
  };
}

export const CAT = catOf("tabby", PAPER, true);
export const WHITE_CAT = catOf("white", PAPER, false);
export const BLACK_CAT = catOf("black", DARK, false);

export const DOG: Beast = {
  kind: "dog",
  body: "M-18,-24Q-17,-31 -4,-29L15,-33Q23,-24 17,-15Q6,-12 -4,-17Q-19,-12 -18,-24Z",
  coat(pen) {
    pen.patch(ellipse(-5, -28, 8, 7));
  },
  legs: { spread: 12.5, length: 19, width: 4.5 },
  neck: [16, -29],
  rump: [-16, -27],
  head(pen, asleep) {
    pen.line("M-5,1L7,3", INK, 3);
    pen.shape([ellipse(3, -8, 9, 8.5), "M6,-10L18,-9Q21,-1 12,0L4,0Z"]);
    pen.shape("M1,-16Q-9,-17 -8,-2Q-1,-2 1,-16Z", DARK);
    drawEye(pen, [6, -9], asleep);
    pen.dot(18, -8, 2.6);
    pen.line("M8,-4Q11,-2 15,-3");
  },
  tail(pen) {
    pen.rod("M0,0Q-8,-3 -7,-13", 3.5);
  },
};

export const SHEEP: Beast = {
  kind: "sheep",
  body: "M-21,-19a7,7 0 0 1 -1,-12a7,7 0 0 1 10,-7a7,7 0 0 1 12,-1a7,7 0 0 1 12,1a7,7 0 0 1 9,9a7,7 0 0 1 -3,12a7,7 0 0 1 -12,3a8,8 0 0 1 -14,0a8,8 0 0 1 -13,-5Z",
  coat(pen) {
    pen.line("M-14,-28q1,5 5,3M-3,-22q3,4 6,0M0,-33q3,3 6,0");
  },
  legs: { spread: 11, length: 17, width: 3.5, tone: DARK },
  neck: [17, -29],
  rump: [-24, -28],
  head(pen, asleep) {
    pen.shape([ellipse(8, -1, 6.5, 9, -0.4), ellipse(-2, -5, 5, 2.2, -0.3), ellipse(16, -8, 4, 2, -0.2)], DARK);
    pen.shape([ellipse(3, -10, 3.5), ellipse(8, -11, 3.5)]);
    drawEye(pen, [5.5, -2], asleep, PAPER);
    drawEye(pen, [11, -3], asleep, PAPER);
  },
  tail(pen) {
    pen.oval(-2, 2, 3, 4);
  },
};

export const PIG: Beast = {
  kind: "pig",
  body: "M-24,-21C-24,-40 22,-40 22,-21C22,-4 -24,-4 -24,-21Z",
  coat(pen) {
    pen.patch(ellipse(-12, -28, 7, 6), GREY);
    pen.dot(-1, -18, 3.5);
  },
  legs: { spread: 13, length: 13, width: 5.5 },
  socks: true,
  neck: [16, -22],
  rump: [-23, -25],
  head(pen, asleep) {
    pen.shape([ellipse(5, -1, 11, 10), "M-4,-7L-6,-17L4,-11ZM8,-10L15,-16L14,-5Z"]);
    pen.oval(13, 3, 5.5, 4);
    pen.line("M11.5,2v2M15,2v2");
    drawEye(pen, [3, -3], asleep);
    drawEye(pen, [11, -4.5], asleep);
  },
  tail(pen) {
    pen.rod("M0,0C-10,2 -8,-8 -4,-5Q-4,0 -11,-5", 1.5);
  },
};

export const GOAT: Beast = {
  kind: "goat",
  body: "M-20,-32Q-18,-41 0,-38L16,-41Q24,-30 17,-21L10,-17L6,-20L1,-16L-3,-20Q-21,-16 -20,-32Z",
  legs: { spread: 13, length: 24, width: 3.5 },
  socks: true,
  neck: [15, -34],
  rump: [-18, -36],
  head(pen, asleep) {
    pen.rod("M6,-19Q2,-32 -7,-26", 3, LIGHT);
    pen.shape(["M-4,-3L1,-17Q8,-24 13,-16L20,-8L17,-5L16,4L11,-5L6,5Z", ellipse(-3, -15, 5, 2, -0.3)]);
    drawEye(pen, [9, -14], asleep);
  },
  tail(pen) {
    pen.shape("M2,2L-6,-8L3,-3Z");
  },
};

function drawHorseHead(pen: Pen, asleep: boolean, tone: Tone, ears: string): void {
  pen.shape("M-13,-5Q-12,-26 10,-36L12,-26L-4,-2Z", DARK);
  pen.shape(["M-8,-4Q-2,-24 10,-31Q18,-34 22,-26L33,-13Q32,-4 24,-7L15,-14L10,10Z", ears], tone);
  pen.shape("M11,-33Q21,-35 22,-27Q15,-27 11,-33Z", DARK);
  pen.line("M28,-18L22,-9");
  drawEye(pen, [18, -22], asleep);
  pen.dot(29, -11, 1.3);
}

export const PONY: Beast = {
  kind: "pony",
  body: "M-33,-46Q-32,-61 -14,-59Q2,-55 22,-61Q36,-46 27,-31Q6,-24 -14,-31Q-34,-25 -33,-46Z",
  coat(pen) {
    pen.patch("M-24,-62Q-28,-44 -16,-44Q-10,-36 -4,-46Q2,-52 -2,-62Z");
    pen.patch(ellipse(9, -34, 7, 6));
  },
  legs: { spread: 22, length: 35, width: 7 },
  socks: true,
  neck: [22, -52],
  rump: [-31, -53],
  head(pen, asleep) {
    drawHorseHead(pen, asleep, PAPER, "M8,-30L9,-42L16,-32Z");
  },
  tail(pen) {
    pen.shape("M2,-1C-16,-6 -10,18 -16,30Q0,28 -1,6Z", DARK);
  },
};

export const DONKEY: Beast = {
  ...PONY,
  kind: "donkey",
  tone: LIGHT,
  coat(pen) {
    pen.box(-13, -62, 24, 24);
    pen.line("M-13,-44H11M-13,-50H11", INK, 2.5);
  },
  head(pen, asleep) {
    drawHorseHead(pen, asleep, PAPER, "M8,-30Q-4,-42 0,-52Q10,-46 12,-33Q10,-48 17,-54Q22,-42 16,-31Z");
  },
  tail(pen) {
    pen.rod("M0,0Q-7,6 -6,20", 2.5);
    pen.oval(-6, 23, 2.5, 5, DARK);
  },
};

export const COW: Beast = {
  kind: "cow",
  body: "M-42,-56Q-42,-68 -28,-67L28,-68Q44,-56 36,-30Q4,-20 -16,-27Q-20,-18 -26,-28Q-44,-26 -42,-56Z",
  coat(pen) {
    pen.patch(
      "M-34,-70Q-40,-46 -26,-48Q-18,-40 -14,-52Q-6,-58 -10,-70ZM2,-24Q-6,-42 6,-46Q12,-56 18,-44Q26,-34 16,-24Z",
    );
  },
  legs: { spread: 29, length: 33, width: 8 },
  socks: true,
  neck: [32, -54],
  rump: [-41, -61],
  head(pen, asleep) {
    pen.rod("M4,-16Q-2,-19 0,-25M18,-16Q24,-19 22,-25", 2.5);
    pen.shape([ellipse(-4, -11, 6, 3.5), ellipse(26, -11, 6, 3.5)], DARK);
    pen.oval(11, -5, 11.5, 13);
    pen.oval(13, 7, 11, 7, LIGHT);
    drawEye(pen, [7, -7], asleep);
    drawEye(pen, [17, -7], asleep);
    for (const x of [9, 17]) pen.dot(x, 6, 1.8);
  },
  tail: DONKEY.tail,
};
