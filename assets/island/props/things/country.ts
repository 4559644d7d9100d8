import { DARK, GREY, LIGHT, PAPER } from "../../kit/pen";
import { ellipse, path } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import { drawHat } from "../people/hats";
import { HELD } from "../people/held";
import { drawWheel, thing } from "./thing";

export const basket = thing("basket", (pen) => {
  pen.shadow(15);
  pen.rod("M-13,-16C-13,-40 13,-40 13,-16", 2);
  for (const x of [-8, 8, 0]) pen.oval(x, -19, 4.5, 4.5);
  pen.shape("M-17,-17H17L13,0H-13Z");
  pen.line("M-15,-11H15M-14,-6H14M-7,-17V0M0,-17V0M7,-17V0", INK, 1.2);
});

export const bucket = thing("bucket", (pen) => {
  pen.shadow(10);
  pen.rod("M-10,-19C-10,-34 10,-34 10,-19", 1.5);
  pen.shape("M-11,-19H11L8,0H-8Z");
  pen.oval(0, -19, 10, 2.5, GREY);
  pen.line("M-9,-6H9");
});

export const handcart = thing("handcart", (pen) => {
  pen.shadow(36);
  pen.rod("M20,-28L56,-36M32,-30V0", 3);
  for (const x of [-24, 12, -6]) pen.oval(x, -47, 10, 9, x === -6 ? PAPER : LIGHT);
  pen.box(-38, -44, 64, 21);
  pen.line("M-38,-37H26M-38,-30H26");
  drawWheel(pen, -8, 17);
});

export const wheelbarrow = thing("wheelbarrow", (pen) => {
  pen.shadow(26);
  pen.rod("M22,-9L-38,-28M-16,-20L-19,0", 3);
  pen.shape("M-18,-32Q0,-50 20,-32Z", DARK);
  pen.shape("M-24,-33H27L12,-15H-14Z");
  drawWheel(pen, 23, 9);
});

export const bicycle = thing("bicycle", (pen) => {
  for (const x of [-26, 26]) drawWheel(pen, x, 16);
  pen.rod("M-26,-16L-11,-39H18L-3,-15ZM-3,-15L-13,-45M26,-16L16,-50H8", 2.5);
  pen.shape(ellipse(-14, -47, 6, 2));
  pen.box(21, -49, 14, 10, LIGHT);
});

export const churn = thing("milk churn", (pen) => {
  pen.shadow(12);
  pen.shape("M-12,0V-24L-7,-32V-37H7V-32L12,-24V0Z");
  pen.patch("M6,0V-24H12V0Z", GREY);
  pen.line("M-12,-24H12M-12,-6H12");
  pen.box(-9, -41, 18, 4);
});

export const flowerPot = thing("flower pot", (pen) => {
  pen.rod("M0,-14V-30M0,-14L-9,-25M0,-14L9,-25", 1.5);
  for (const [x, y] of [
    [-10, -27],
    [10, -27],
    [0, -35],
  ]) {
    pen.oval(x, y, 4.5, 4.5);
    pen.dot(x, y, 2);
  }
  pen.shape("M-9,-14H9L6,0H-6Z", LIGHT);
  pen.box(-11, -17, 22, 4);
});

export const wateringCan = thing("watering can", (pen) => {
  pen.posed({ y: -26, scale: 1.3 }, () => HELD.can(pen));
});

export const beehive = thing("beehive", (pen) => {
  pen.shadow(18);
  pen.rod("M-13,0V-12M13,0V-12", 3);
  pen.box(-20, -14, 40, 4);
  pen.shape("M-17,-15C-20,-58 20,-58 17,-15Z");
  pen.line("M-16,-23Q0,-20 16,-23M-15,-31Q0,-28 15,-31M-11,-39Q0,-36 11,-39");
  pen.patch("M-4,-15Q0,-27 4,-15Z");
});

export const scarecrow = thing("scarecrow", (pen) => {
  pen.shadow(12);
  pen.rod("M0,0V-70M-36,-63H36", 3);
  const coat = "M-29,-69H29V-57L12,-56L14,-28L7,-33L2,-26L-4,-33L-14,-28L-12,-56L-29,-57Z";
  pen.shape(coat);
  pen.line("M-22,-69v12M22,-69v12M-12,-44H12M0,-66V-46", INK, 2.5);
  pen.patch("M3,-40h7v7h-7Z");
  pen.oval(0, -80, 11, 11);
  pen.line("M-6,-81l3,3m0,-3l-3,3M3,-81l3,3m0,-3l-3,3M-5,-74H5");
  pen.posed({ y: -80 }, () => drawHat(pen, "top"));
});

export const logPile = thing("log pile", (pen) => {
  pen.shadow(32);
  for (let row = 0; row < 3; row++)
    for (let log = 0; log < 4 - row; log++) {
      pen.oval(log * 16 + row * 8 - 24, -8 - row * 13, 7, 7);
      pen.line(ellipse(log * 16 + row * 8 - 24, -8 - row * 13, 2.6), INK, 1.2);
    }
});

export const campfire = thing(
  "campfire",
  (pen) => {
    pen.rod("M-18,-2L16,-9M18,-2L-16,-9", 5, LIGHT);
    pen.flame("M-8,-8C-22,-18 -8,-26 -9,-35L-3,-29Q-3,-42 4,-48C4,-34 24,-20 9,-8Z");
    pen.paint((brush) => brush.glowing(() => brush.fill(path("M0,-9Q-9,-14 1,-26Q8,-14 0,-9Z"), 22)));
  },
  { lamp: { size: "medium" } },
);

export const cauldron = thing(
  "cauldron",
  (pen) => {
    pen.rod("M-26,0L3,-64M26,0L-3,-64M0,-56V-38", 2.5);
    pen.flame("M-10,0Q-18,-6 -14,-16L-6,-8L0,-14L6,-8L14,-16Q18,-6 10,0Z");
    pen.oval(0, -24, 15, 12, DARK);
    pen.oval(0, -34, 12, 3);
  },
  { lamp: { size: "small" } },
);

export const choppingBlock = thing("chopping block", (pen) => {
  pen.shadow(15);
  pen.box(-14, -20, 28, 20, LIGHT);
  pen.oval(0, -20, 14, 4);
  pen.rod("M2,-29L26,-46", 3);
  pen.shape("M-4,-33L3,-36L9,-21H-2Z");
});

export const ladder = thing("ladder", (pen) => {
  pen.rod("M-11,0L-7,-96M11,0L7,-96M-10,-14H10M-10,-31H10M-9,-48H9M-8,-65H8M-8,-82H8", 2.5);
});

export const birdbath = thing("birdbath", (pen) => {
  pen.shadow(12);
  pen.shape("M-11,0L-4,-7V-26H4V-7L11,0Z");
  pen.shape("M-20,-34Q0,-16 20,-34Z");
  pen.oval(0, -34, 20, 4, GREY);
});

export const gnome = thing("garden gnome", (pen) => {
  pen.shape("M-7,0V-14H7V0Z", DARK);
  pen.shape("M-6,-21H6Q7,-11 0,-7Q-7,-11 -6,-21Z");
  pen.shape("M-7,-22L2,-37L7,-22Z", LIGHT);
  for (const x of [-2.5, 2.5]) pen.dot(x, -18, 1.1);
});

export const spade = thing("spade", (pen) => {
  pen.posed({ y: -38 }, () => HELD.spade(pen));
  pen.shape("M-14,0Q0,-12 14,0Z", GREY);
});
