import { DARK, GREY, LIGHT, PAPER } from "../../kit/pen";
import { ellipse } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import { type Beast, drawEye } from "./beast";

export const FOX: Beast = {
  kind: "fox",
  body: "M-17,-22Q-14,-29 0,-27L14,-30Q21,-22 15,-14Q4,-12 -4,-15Q-19,-10 -17,-22Z",
  coat(pen) {
    pen.patch("M-20,-32H12Q8,-18 -20,-18Z", LIGHT);
  },
  legs: { spread: 12, length: 17, width: 3.5 },
  socks: true,
  neck: [16, -27],
  rump: [-15, -23],
  head(pen, asleep) {
    pen.shape(["M-6,-8L-7,-21L2,-12Z", "M3,-12L9,-21L11,-7Z"], DARK);
    pen.shape("M-10,-1L-6,-4Q-6,-13 3,-13Q10,-13 12,-6L21,-2Q15,4 3,4Q-5,4 -10,-1Z");
    drawEye(pen, [1, -5], asleep);
    drawEye(pen, [8, -6], asleep);
    pen.dot(20, -2, 2.3);
  },
  tail(pen) {
    const brush = "M2,0C-6,-12 -20,-4 -30,-10C-29,8 -10,12 2,2Z";
    pen.shape(brush);
    pen.within(brush, () => {
      pen.patch("M4,-12H-18L-15,-4L-20,-2L-16,2L-20,10H4Z", GREY);
    });
    pen.line("M-18,-7L-15,-4L-20,-2L-16,2L-19,5");
  },
};

export const BADGER: Beast = {
  kind: "badger",
  tone: LIGHT,
  body: "M-22,-12C-24,-30 4,-32 18,-20L17,-7Q0,-4 -18,-6Z",
  coat(pen) {
    pen.patch("M-24,-11Q0,-9 20,-18V0H-24Z", GREY);
  },
  legs: { spread: 12, length: 10, width: 5, tone: DARK },
  neck: [15, -16],
  rump: [-21, -14],
  head(pen, asleep) {
    const skull = "M-4,-5Q2,-14 10,-7L22,4Q12,9 2,7Q-6,4 -4,-5Z";
    pen.shape([skull, ellipse(-1, -9, 3)]);
    pen.patch("M-4,-6Q6,-6 17,3Q6,2 -5,-1Z");
    drawEye(pen, [8, -1.5], asleep, PAPER);
    pen.dot(21, 4, 2.3);
  },
  tail(pen) {
    pen.shape("M2,-3L-8,3L2,4Z");
  },
};

export const HEDGEHOG: Beast = {
  kind: "hedgehog",
  tone: DARK,
  body: "M-14,-4L-18,-8L-14,-10L-16,-16L-11,-16L-10,-22L-5,-19L-2,-24L2,-20L7,-22L8,-17L12,-16L9,-4Z",
  coat(pen) {
    pen.line("M-8,-7l-3,-2M-6,-12l-3,-3M-1,-14l-2,-3M-2,-7l-2,-3M4,-13l-1,-3", PAPER);
  },
  legs: { spread: 6, length: 6, width: 2.5, tone: PAPER },
  neck: [8, -8],
  rump: [-14, -6],
  head(pen, asleep) {
    pen.shape(["M-3,4Q-5,-6 2,-7Q6,-2 13,-1Q8,5 -3,4Z", ellipse(-2, -5, 2.2)]);
    drawEye(pen, [3, -1], asleep);
    pen.dot(13, -1, 2);
  },
};

export const HARE: Beast = {
  kind: "hare",
  body: "M-15,-14C-16,-28 2,-26 12,-21Q16,-12 8,-9Q-13,-4 -15,-14Z",
  coat(pen) {
    pen.line("M-9,-19Q0,-18 -2,-9");
  },
  legs: { spread: 9, length: 12, width: 3.5 },
  neck: [12, -22],
  rump: [-14, -17],
  head(pen, asleep) {
    pen.shape("M1,-7Q-3,-22 3,-28Q9,-20 5,-7Z");
    pen.shape(["M-2,-6Q-12,-16 -9,-26Q0,-21 2,-8Z", "M-4,-2Q-4,-10 4,-9Q12,-6 13,-1Q10,4 2,4Q-3,3 -4,-2Z"]);
    pen.line("M-6,-19L-2,-11");
    drawEye(pen, [5, -3], asleep);
    pen.dot(12.5, -1);
  },
  tail(pen) {
    pen.oval(-3, 0, 4, 4);
  },
};

export const DEER: Beast = {
  kind: "deer",
  body: "M-27,-46Q-26,-57 -10,-55Q4,-53 20,-57Q30,-46 22,-34Q4,-29 -12,-35Q-28,-28 -27,-46Z",
  coat(pen) {
    pen.patch("M-30,-60H30L22,-44Q0,-37 -24,-44Z", GREY);
    for (const x of [-16, -7, 2, 11]) pen.dot(x, -49 + (x % 2) * 2, 2.2, PAPER);
  },
  legs: { spread: 18, length: 38, width: 4 },
  socks: true,
  neck: [19, -48],
  rump: [-26, -51],
  head(pen, asleep) {
    pen.shape([
      "M-5,-5L2,-26L13,-22L8,6Z",
      "M2,-26Q5,-35 14,-31L26,-23Q24,-17 8,-19Z",
      "M4,-28Q-6,-27 -9,-36Q1,-37 5,-31Z",
    ]);
    pen.line("M-4,-33L1,-30");
    drawEye(pen, [12, -26], asleep);
    pen.dot(25, -22.5, 2);
  },
  tail(pen) {
    pen.shape("M2,3Q-8,2 -7,-7Q0,-5 3,-1Z");
  },
};

export const STAG: Beast = {
  ...DEER,
  kind: "stag",
  head(pen, asleep) {
    pen.rod("M7,-32Q-6,-44 -7,-58M1,-39L-12,-43M-4,-48L2,-56M11,-32Q20,-44 17,-58M15,-39L25,-43M18,-48L11,-54", 2);
    DEER.head(pen, asleep);
  },
};

export const OTTER: Beast = {
  kind: "otter",
  body: "M-20,-11C-18,-27 -2,-23 6,-18Q12,-17 17,-22L22,-14Q16,-5 4,-6Q-8,-9 -16,-5Z",
  coat(pen) {
    pen.patch("M-24,-30H18L14,-14Q0,-9 -24,-11Z", GREY);
  },
  legs: { spread: 11, length: 9, width: 4 },
  neck: [20, -19],
  rump: [-17, -11],
  head(pen, asleep) {
    pen.shape([ellipse(-4, -8, 2.4), ellipse(9, -9, 2.4), ellipse(3, -2, 9.5, 7.5)]);
    drawEye(pen, [0, -4], asleep);
    drawEye(pen, [8, -4], asleep);
    pen.patch(ellipse(4.5, -0.5, 2.6, 1.7));
    pen.line("M1,2Q3,3.5 4.5,1Q6,3.5 8,2", INK, 1.1);
    pen.line("M14,0L19,-1M14,2L18,4", PAPER, 1.2);
  },
  tail(pen) {
    pen.shape("M2,-6Q-10,4 -25,3Q-14,11 2,5Z", LIGHT);
  },
};

export const RAT: Beast = {
  kind: "rat",
  body: "M-10,-7C-11,-19 5,-17 9,-10L7,-4H-8Z",
  legs: { spread: 5, length: 6, width: 2 },
  neck: [7, -9],
  rump: [-9, -6],
  head(pen, asleep) {
    pen.shape("M-2,-4Q4,-6 12,2Q4,5 -2,3Z");
    pen.oval(-1, -6, 3, 3.5);
    drawEye(pen, [4.5, -0.5], asleep);
  },
  tail(pen) {
    pen.rod("M0,0C-10,5 -8,-8 -16,-6", 1.6);
  },
};
