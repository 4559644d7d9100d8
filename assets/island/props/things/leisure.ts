import { DARK, GREY, PAPER } from "../../kit/pen";
import { ellipse } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import { drawCloth } from "../people/clothes";
import { HELD } from "../people/held";
import { drawWheel, thing } from "./thing";

export const table = thing("table", (pen) => {
  pen.shadow(28);
  pen.rod("M-22,0V-24M22,0V-24", 4);
  pen.posed({ y: -32 }, () => drawCloth(pen, "M-26,-12H26L30,0V12H-30V0Z", PAPER, "checks"));
  pen.line("M-30,-32H30", INK, 2.5);
});

export const chair = thing("chair", (pen) => {
  pen.rod("M-10,0V-48M10,0V-22M-10,-9H10M-10,-46L4,-48V-26M-10,-37L4,-39", 2.5);
  pen.box(-12, -25, 25, 4);
});

export const stool = thing("stool", (pen) => {
  pen.rod("M-6,-20L-11,0M6,-20L11,0M-8,-8H8", 2.5);
  pen.oval(0, -22, 12, 3.5);
});

export const deckchair = thing("deckchair", (pen) => {
  pen.shadow(22);
  pen.rod("M-22,-46L22,0M-22,0L24,-20M-14,-36L-20,-2", 2.5);
  drawCloth(pen, "M-24,-46L-8,-50Q0,-24 27,-24L18,-14Q-14,-12 -24,-46Z", PAPER, "hoops");
});

export const parasol = thing("parasol", (pen) => {
  pen.shadow(26);
  pen.rod("M0,0V-96", 2.5);
  pen.shape(
    "M-46,-66C-38,-102 38,-102 46,-66Q36,-72 28,-65Q18,-72 9,-65Q0,-72 -9,-65Q-18,-72 -28,-65Q-36,-72 -46,-66Z",
  );
  pen.patch("M0,-93Q-22,-86 -28,-66L-9,-66Q-8,-82 0,-93ZM0,-93Q22,-86 28,-66L9,-66Q8,-82 0,-93Z");
});

export const sandcastle = thing("sandcastle", (pen) => {
  pen.shadow(26);
  pen.rod("M0,-34V-52", 1.5);
  pen.shape("M1,-52L14,-47L1,-43Z", DARK);
  pen.shape("M-28,0L-25,-26h4v4h4v-4h4V-14H-9V-37h5v4h8v-4h5V-14H13V-26h4v4h4v-4h4L28,0Z");
  pen.patch("M-5,0V-7Q0,-16 5,-7V0ZM-2,-27h4v6h-4ZM-21,-15h3v5h-3ZM18,-15h3v5h-3Z");
});

export const beachBall = thing("beach ball", (pen) => {
  pen.shadow(11);
  pen.oval(0, -12, 12, 12);
  pen.patch("M0,-24Q-16,-12 0,0Q-6,-12 0,-24ZM0,-24Q16,-12 0,0Q6,-12 0,-24Z");
});

export const rug = thing(
  "picnic rug",
  (pen) => {
    drawCloth(pen, "M-30,-32H30L30,0H-30Z", PAPER, "checks");
  },
  { flat: true },
);

export const easel = thing("easel", (pen) => {
  pen.rod("M-16,0L0,-76L16,0M-20,-32H20", 2.5);
  pen.box(-19, -66, 38, 31);
  pen.patch("M-15,-62H15V-44Q5,-50 -3,-44Q-9,-48 -15,-44Z");
  pen.dot(6, -56, 3.5, PAPER);
});

export const telescope = thing("telescope", (pen) => {
  pen.rod("M-16,0L0,-46L16,0M0,-46V0", 2.5);
  pen.posed({ x: -6, y: -46, scale: 1.5, turn: -0.25 }, () => HELD.telescope(pen));
});

export const gramophone = thing("gramophone", (pen) => {
  pen.box(-14, -13, 28, 13, DARK);
  pen.shape("M-9,-14Q-14,-32 4,-46L18,-26Q-4,-30 -4,-14Z");
  pen.shape(ellipse(12, -37, 5, 13, -0.6), GREY);
});

export const balloons = thing("balloons", (pen) => {
  for (const turn of [-0.5, 0.2, -0.15])
    pen.posed({ y: -8, turn, scale: 1.1 - Math.abs(turn) / 3 }, () => HELD.balloon(pen));
  pen.box(-6, -8, 12, 8, DARK);
});

export const pram = thing("pram", (pen) => {
  pen.shadow(20);
  pen.rod("M18,-32L28,-46H34", 2);
  pen.shape("M-22,-32H20Q20,-12 0,-13Q-22,-12 -22,-32Z");
  pen.shape("M-22,-32Q-22,-52 -1,-52V-32Z", DARK);
  for (const x of [-12, 12]) drawWheel(pen, x, 8);
});

export const violin = thing("violin", (pen) => {
  pen.posed({ y: -30, turn: -1.3, scale: 1.2 }, () => HELD.fiddle(pen));
});

export const guitar = thing("guitar", (pen) => {
  pen.posed({ x: 4, y: -39, turn: -0.75, scale: 1.1 }, () => HELD.guitar(pen));
});

export const teapot = thing("teapot", (pen) => {
  pen.rod("M-8,-14C-20,-18 -19,-4 -8,-5M8,-6Q14,-7 16,-17", 2.5);
  pen.shape([ellipse(0, -10, 10, 9), ellipse(0, -21, 2)]);
  pen.line("M-7,-16H7");
  pen.dot(0, -8, 2.5);
});
