import { DARK, GREY, LIGHT, PAPER } from "../../kit/pen";
import { ellipse } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import { HELD } from "../people/held";
import { drawWheel, thing } from "./thing";

export const barrel = thing("barrel", (pen) => {
  pen.shadow(17);
  pen.shape("M-14,-38Q-22,-18 -14,-2Q0,3 14,-2Q22,-18 14,-38Z");
  pen.line("M-6,-35Q-9,-18 -6,0M6,-35Q9,-18 6,0");
  pen.line("M-17,-28Q0,-22 17,-28M-17,-11Q0,-5 17,-11", INK, 3);
  pen.oval(0, -38, 14, 4, LIGHT);
});

export const crate = thing("crate", (pen) => {
  pen.shadow(20);
  pen.shape("M-20,-32L-15,-41H23L18,-32Z");
  pen.shape("M18,-32L23,-41V-9L18,0Z", GREY);
  pen.box(-20, -32, 38, 32);
  pen.line("M-15,-27H13V-5H-15ZM-15,-27L13,-5M-15,-5L13,-27");
});

export const sack = thing("sack", (pen) => {
  pen.shadow(15);
  pen.shape("M-4,-30L-9,-38L0,-36L8,-39L4,-30Q20,-18 15,-1H-15Q-19,-18 -4,-30Z");
  pen.line("M-5,-30H5M0,-6V-21M-4,-19l4,4l4,-4M-4,-13l4,4l4,-4");
});

export const rope = thing("rope", (pen) => {
  pen.rod("M8,-2Q22,2 28,-5", 3);
  for (const y of [-6, -11, -16]) pen.rod(ellipse(0, y, 15, 5), 3);
});

export const anchor = thing("anchor", (pen) => {
  pen.shadow(18);
  pen.rod("M0,-46V-3M-12,-39H12M-20,-20Q-16,-3 0,-3Q16,-3 20,-20", 4.5);
  pen.shape(["M-25,-15L-22,-28L-13,-19Z", "M25,-15L22,-28L13,-19Z"]);
  pen.rod(ellipse(0, -52, 5), 2.5);
});

export const lobsterPot = thing("lobster pot", (pen) => {
  pen.shadow(21);
  pen.shape("M-21,-3C-23,-36 23,-36 21,-3Z", DARK);
  pen.line("M-11,-3V-24M0,-3V-27M11,-3V-24M-19,-11H19M-16,-19H16", PAPER);
  pen.box(-23, -4, 46, 4);
  pen.oval(21, -8, 5, 6);
});

export const net = thing("fishing net", (pen) => {
  const mesh = "M-36,-54Q0,-42 36,-54V-16Q0,0 -36,-16Z";
  pen.shape(mesh, DARK);
  pen.within(mesh, () => {
    for (let x = -90; x < 40; x += 11) pen.line(`M${x},-56l56,56m0,-56l-56,56`, PAPER, 1.2);
  });
  pen.rod("M-38,0V-60M38,0V-60", 3);
  for (const x of [-22, 0, 22]) pen.oval(x, -8 - Math.abs(x) / 6, 4, 3);
});

export const lifebuoy = thing("lifebuoy", (pen) => {
  pen.rod("M0,0V-56", 4);
  pen.rod(ellipse(0, -38, 12), 7);
  pen.line("M-11,-49l5,5M11,-49l-5,5M-11,-27l5,-5M11,-27l-5,-5", INK, 5);
});

export const chest = thing("sea chest", (pen) => {
  pen.shadow(22);
  pen.shape("M-22,0V-20Q-22,-32 -12,-32H12Q22,-32 22,-20V0Z");
  pen.line("M-13,-32V0M13,-32V0M-22,-19H22", INK, 3);
  pen.box(-3, -22, 6, 9);
});

export const cannon = thing("cannon", (pen) => {
  pen.shadow(28);
  pen.shape("M-28,-26Q-26,-36 -18,-36L32,-42V-30L-16,-18Q-26,-17 -28,-26Z", DARK);
  pen.shape("M-26,-6L-18,-22H10V-6Z");
  drawWheel(pen, 0, 12);
});

export const bottle = thing("message in a bottle", (pen) => {
  pen.shape("M-14,-13H3L7,-9H14V-5H7L3,-1H-14Z");
  pen.line("M-10,-7H1", INK, 3.5);
});

export const suitcase = thing("suitcase", (pen) => {
  pen.shadow(17);
  pen.rod("M-5,-24V-29H5V-24", 2);
  pen.box(-18, -24, 36, 24);
  pen.line("M-11,-24V0M11,-24V0", INK, 3);
  pen.dot(1, -11, 4, GREY);
});

export const luggage = thing("luggage", (pen) => {
  pen.shadow(26);
  pen.box(-26, -24, 52, 24, DARK);
  pen.line("M-16,-24V0M16,-24V0", PAPER, 3);
  pen.box(-21, -40, 38, 15);
  pen.line("M-12,-40v15M8,-40v15");
  pen.box(-11, -54, 20, 13, LIGHT);
  pen.box(-13, -57, 24, 4);
});

export const signpost = thing("signpost", (pen) => {
  pen.rod("M0,0V-78", 4);
  pen.shape(["M-4,-76H26L33,-70L26,-64H-4Z", "M4,-58H-26L-33,-52L-26,-46H4Z"]);
  pen.line("M2,-70h8m4,0h9M-2,-52h-10m-4,0h-7", INK, 2.5);
});

export const lantern = thing(
  "lantern",
  (pen) => {
    pen.posed({ y: -25 }, () => HELD.lantern(pen));
  },
  { lamp: { size: "small" } },
);
