import { DARK, GREY, LIGHT, PAPER } from "../../kit/pen";
import { ellipse } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import type { Bird } from "./bird";

export const GULL: Bird = {
  kind: "gull",
  body: "M-20,-10L-2,-14Q4,-14 4,-19C5,-27 16,-26 16,-19Q17,-2 3,0Q-8,1 -20,-10Z",
  wing: "M6,-12Q4,-2 -8,-5L-22,-13Q-4,-16 6,-12Z",
  wingTone: LIGHT,
  beak: "M15,-21L23,-20L24,-17L15,-17Z",
  eye: [11, -20],
  legLength: 8,
  span: 28,
  details(pen) {
    pen.shape("M-14,-13L-24,-14L-14,-8Z", DARK);
  },
};

export const DUCK: Bird = {
  kind: "duck",
  body: "M-17,-16Q-8,-12 4,-14Q0,-27 9,-27Q17,-26 14,-18L12,-15Q19,0 2,0Q-15,1 -17,-16Z",
  wing: "M5,-10Q0,0 -10,-10",
  beak: "M14,-23Q18,-20 23,-21Q22,-16 13,-18Z",
  eye: [10, -22],
  legLength: 5,
  span: 24,
  details(pen) {
    pen.shape(ellipse(8.5, -21.5, 5.5, 5), DARK);
    pen.dot(10, -22.5, 1.5, PAPER);
  },
};

export const GOOSE: Bird = {
  kind: "goose",
  body: "M-22,-20Q-10,-17 2,-20Q9,-20 8,-32C6,-46 20,-46 20,-37L15,-33Q15,-24 18,-16Q19,0 0,0Q-17,0 -22,-20Z",
  wing: "M7,-14Q2,-1 -13,-14",
  beak: "M19,-41L28,-36L18,-35Z",
  eye: [15, -39],
  legLength: 8,
  span: 32,
};

export const SWAN: Bird = {
  kind: "swan",
  body: "M-32,-22Q-22,-16 4,-16Q20,-12 16,-26C4,-50 14,-58 22,-57Q30,-55 29,-46L22,-47Q15,-48 23,-30Q34,0 10,0H-10Q-28,-2 -32,-22Z",
  wing: "M11,-14Q2,-2 -12,-8",
  beak: "M29,-50L37,-42L26,-46Z",
  eye: [24, -52],
  legLength: 7,
  span: 44,
  details(pen) {
    pen.shape("M10,-15Q6,-34 -22,-33L-17,-27L-25,-25L-18,-20L-22,-17Q-8,-2 10,-15Z");
    pen.line("M-17,-27L-6,-24M-18,-20L-6,-18");
    pen.patch("M24,-52L30,-52L28,-45Z");
  },
};

export const HERON: Bird = {
  kind: "heron",
  body: "M-22,2Q-14,-22 4,-24Q12,-24 7,-33C-2,-48 6,-55 13,-54Q18,-53 19,-47L11,-46Q9,-43 14,-35Q21,-22 14,-12L14,-4L10,-8Q0,2 -22,2Z",
  wing: "M8,-19Q8,-2 -23,3Q-14,-22 8,-19Z",
  wingTone: GREY,
  beak: "M18,-52L38,-47L18,-47Z",
  eye: [14, -50],
  legLength: 30,
  span: 44,
  details(pen) {
    pen.shape("M11,-54Q0,-57 -8,-48Q2,-53 8,-51Z", DARK);
    pen.line("M14,-26v3M13,-19v3");
  },
};

export const HEN: Bird = {
  kind: "hen",
  body: "M-16,-24L-11,-22L-9,-25Q-6,-14 2,-16C2,-29 14,-28 14,-20Q17,0 0,0Q-14,-1 -14,-14L-19,-18L-15,-19Z",
  wing: "M6,-11Q2,0 -7,-10",
  beak: "M13,-23L19,-20L13,-18Z",
  eye: [9.5, -21],
  legLength: 7,
  span: 20,
  details(pen) {
    pen.shape("M4,-26Q2,-32 6,-30Q8,-35 10,-30Q15,-32 12,-26Z", DARK);
    pen.dot(13, -15, 2);
  },
};

export const CROW: Bird = {
  kind: "crow",
  tone: DARK,
  body: "M-21,-1L-4,-14Q2,-16 3,-20C5,-27 15,-26 15,-19Q14,-2 0,0L-8,-2L-19,3Z",
  wing: "M6,-13Q3,-3 -10,-5",
  beak: "M14,-23L24,-19L14,-17Z",
  eye: [10, -20],
  legLength: 8,
  span: 26,
};

export const PUFFIN: Bird = {
  kind: "puffin",
  tone: DARK,
  body: "M-11,0Q-8,-10 -5,-19C-6,-31 9,-31 9,-21Q13,-2 2,0Z",
  wing: "M0,-15Q0,-6 -6,-3",
  beak: "M8,-27Q15,-26 17,-20L8,-17Z",
  eye: [4, -23],
  legLength: 4,
  span: 18,
  details(pen) {
    pen.patch("M3,-15H9Q11,-2 0,-1Z", PAPER);
    pen.dot(3.5, -22.5, 4.4, PAPER);
    pen.dot(4, -23, 1.4);
    pen.line("M12,-26V-19");
  },
};

export const PEACOCK: Bird = {
  kind: "peacock",
  tone: DARK,
  body: "M-9,-8Q-8,-18 -2,-20L-2,-33C-2,-41 8,-40 8,-34L4,-30Q4,-22 9,-14Q10,0 0,0Q-8,0 -9,-8Z",
  wing: "M3,-13Q2,-5 -4,-5",
  beak: "M7,-37L13,-34L7,-32Z",
  eye: [3.5, -35],
  legLength: 10,
  span: 30,
};

export const OWL: Bird = {
  kind: "owl",
  faceOn: true,
  body: "M-11,-20L-12,-35L-5,-31H5L12,-35L11,-20Q15,0 0,0Q-15,0 -11,-20Z",
  wing: "M-12,-17Q-4,-12 -8,-2Q-14,-8 -12,-17ZM12,-17Q4,-12 8,-2Q14,-8 12,-17Z",
  wingTone: GREY,
  beak: "",
  eye: [0, -19],
  legLength: 3,
  span: 30,
  details(pen) {
    for (const x of [-5, 5]) {
      pen.line(ellipse(x, -23, 5), INK, 1.3);
      pen.dot(x, -23, 2.3);
    }
    pen.patch("M-2,-19H2L0,-14Z");
    pen.line("M-4,-11l2,2l2,-2l2,2l2,-2M-2,-6l2,2l2,-2", INK, 1.2);
  },
};
