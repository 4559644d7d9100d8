import { DARK, type Drawing, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";

function lantern(pen: Pen): void {
  pen.rod("M-4,6Q0,-4 4,6", 1);
  pen.flame(rect(-6, 8, 12, 14, 2));
  pen.shape(["M-7,8L0,3L7,8Z", rect(-7, 22, 14, 2)], DARK);
  pen.line("M-2.5,8V22M2.5,8V22", INK, 1);
}

/** What a hand can hold, drawn upright with the grip at 0,0. */
export const HELD = {
  lantern,
  candle(pen) {
    pen.shape([rect(-2, -12, 4, 10), rect(-6, -3, 12, 2)]);
    pen.flame("M0,-23Q6,-15 0,-14Q-6,-15 0,-23Z");
  },
  torch(pen) {
    pen.rod("M-1,8L3,-16", 3);
    pen.flame("M3,-16C-8,-20 0,-28 2,-37C6,-30 14,-20 3,-16Z");
  },
  stick(pen) {
    pen.rod("M-5,1Q0,-8 3,0L5,31");
  },
  crook(pen) {
    pen.rod("M0,36V-44C0,-58 15,-56 12,-43");
  },
  rod(pen) {
    pen.rod("M-8,6Q20,-34 52,-42", 2);
    pen.line("M52,-42V18", PAPER, 1.2);
    pen.oval(52, 20, 2.5, 3);
  },
  net(pen) {
    pen.rod("M-3,10L10,-32", 2);
    pen.shape("M12,-50Q40,-44 32,-32Q22,-28 10,-32Z", LIGHT);
    pen.shape(ellipse(12, -41, 5, 10, 0.2), GREY);
  },
  broom(pen) {
    pen.rod("M-5,-22L5,22");
    pen.shape("M1,20L9,18L19,35L1,37Z");
    pen.line("M6,26V36M9,25L13,35M1,23L10,21");
  },
  brush(pen) {
    pen.rod("M0,34V-40", 2);
    pen.line("M-11,-44H11M0,-55V-36M-8,-52L8,-36M8,-52L-8,-36M-10,-48L10,-40M10,-48L-10,-40", PAPER);
  },
  fork(pen) {
    pen.rod("M0,36V-48M-7,-48V-36Q0,-28 7,-36V-48", 2);
  },
  spade(pen) {
    pen.rod("M-4,-6H4M0,-6V20");
    pen.shape("M-6,18H6V31Q0,39 -6,31Z");
  },
  axe(pen) {
    pen.rod("M-2,10L5,-28", 3);
    pen.shape("M0,-27L9,-26L17,-31Q21,-21 15,-13L8,-19L0,-20Z");
  },
  hammer(pen) {
    pen.rod("M-1,6L3,-16", 3);
    pen.shape("M-5,-24L13,-21L12,-13L-6,-16Z", DARK);
  },
  oar(pen) {
    pen.rod("M2,-3L-26,32", 3);
    pen.shape(ellipse(-30, 37, 4, 11, 0.68));
  },
  umbrella(pen) {
    pen.rod("M0,5L-2,-56", 1.5);
    pen.shape("M-30,-38C-26,-64 22,-66 27,-41Q20,-46 13,-40Q6,-46 -2,-39Q-9,-45 -16,-38Q-23,-44 -30,-38Z");
    pen.patch("M-2,-58Q-14,-52 -16,-39L-2,-40ZM-2,-58Q22,-58 27,-41L13,-41Q10,-53 -2,-58Z");
  },
  balloon(pen) {
    pen.rod("M0,0Q7,-14 6,-32", 1.3);
    pen.shape([ellipse(7, -45, 10, 12), "M6,-34L3,-30H9Z"]);
    pen.line("M10,-52Q14,-49 13,-44");
  },
  flag(pen) {
    pen.rod("M0,8V-36", 2);
    pen.shape("M2,-36Q12,-40 25,-34V-18Q12,-24 2,-20Z");
    pen.dot(13, -29, 4);
  },
  basket(pen) {
    pen.rod("M-9,12C-8,-4 8,-4 9,12", 1.5);
    pen.shape("M-12,10H12L9,23H-9Z");
    pen.line("M-10,16H10M-4,10V23M4,10V23");
  },
  bucket(pen) {
    pen.rod("M-7,9C-6,-3 6,-3 7,9", 1);
    pen.shape("M-8,8H8L6,22H-6Z");
    pen.line("M-7,12H7");
  },
  can(pen) {
    pen.rod("M-6,6Q0,-5 6,6M7,16L20,5");
    pen.shape([rect(-8, 5, 16, 15, 2), ellipse(21, 4, 2, 4, -0.7)]);
    pen.line("M-8,10H8");
  },
  suitcase(pen) {
    pen.box(-14, 4, 28, 19, LIGHT);
    pen.line("M-8,4V23M8,4V23", INK, 2.5);
  },
  box(pen) {
    pen.box(-8, -22, 26, 22);
    pen.line("M5,-22V0M-8,-11H18", INK, 2);
  },
  sack(pen) {
    pen.shape("M0,0L-5,-4L5,-4L2,1C18,10 16,27 1,27C-16,27 -14,10 0,0Z", LIGHT);
  },
  loaf(pen) {
    pen.rod("M-3,8L9,-24", 7);
    pen.line("M4,-19l5,0M2,-13l5,0M0,-7l5,0");
  },
  cake(pen) {
    pen.shape([rect(-11, -4, 26, 2), rect(-8, -13, 20, 9), rect(-4, -21, 12, 8)]);
    pen.line("M-8,-12q2.5,5 5,0q2.5,5 5,0q2.5,5 5,0q2.5,5 5,0M-8,-4H12");
    pen.oval(2, -24, 2, 2, DARK);
  },
  tray(pen) {
    pen.shape([rect(-9, -5, 26, 2), "M-1,-6V-17L1,-20V-26H4V-20L6,-17V-6Z", "M9,-15H15L13,-9V-6H11V-9Z"]);
  },
  mug(pen) {
    pen.box(1, -9, 9, 11);
    pen.line("M1,-5H10");
  },
  iceCream(pen) {
    pen.shape("M-3,-9H7L2,5Z", LIGHT);
    pen.oval(2, -13, 5.5, 5);
  },
  fish(pen) {
    pen.shape("M-5,0H5L1,6Q12,20 0,31Q-12,20 -1,6Z");
    pen.line("M-5,21Q0,18 5,21");
    pen.dot(1, 25, 1.3);
  },
  flowers(pen) {
    pen.shape("M0,6L-4,-10H10Z", DARK);
    for (const [x, y] of [
      [-3, -13],
      [10, -12],
      [4, -19],
    ]) {
      pen.oval(x, y, 4, 4);
      pen.dot(x, y);
    }
  },
  book(pen) {
    pen.shape("M-7,-15L4,-12L15,-15V-1L4,2L-7,-1Z");
    pen.line("M4,-12V2M-4,-10l5,1M-4,-6l5,1M7,-9l5,-1M7,-5l5,-1", INK, 1.2);
  },
  letter(pen) {
    pen.box(0, -11, 16, 11);
    pen.line("M0,-11L8,-4L16,-11");
  },
  bell(pen) {
    pen.shape(["M-8,-20Q-5,-4 0,-4Q6,-4 9,-20Z", ellipse(1, -22, 2)]);
  },
  palette(pen) {
    pen.oval(6, -4, 12, 7);
    for (const x of [1, 7, 13]) pen.dot(x, -6, 2);
  },
  balls(pen) {
    for (const [x, y] of [
      [2, -12],
      [-5, -32],
      [-22, -42],
      [-40, -31],
    ])
      pen.oval(x, y, 3.5, 3.5);
  },
  telescope(pen) {
    pen.posed({ y: -3, turn: -0.25 }, () => {
      pen.box(-12, -2.5, 12, 5);
      pen.box(-1, -3.5, 14, 7, DARK);
      pen.box(13, -5, 12, 10);
    });
  },
  fiddle(pen) {
    pen.rod("M-8,-1L7,-3", 2.5, DARK);
    pen.shape([ellipse(-17, 1, 6, 6.5), ellipse(-8, 0, 5, 5)]);
    pen.line("M-19,1L0,-2");
    pen.rod("M-19,13L-5,-15", 1);
  },
  guitar(pen) {
    pen.rod("M-14,10L8,-5", 3);
    pen.shape([ellipse(-22, 14, 9), ellipse(-13, 9, 7)]);
    pen.dot(-16, 11, 3);
  },
  accordion(pen) {
    pen.box(-22, -4, 22, 18);
    pen.line("M-17,-4V14M-13,-4V14M-9,-4V14M-5,-4V14");
    pen.shape([rect(-26, -5, 5, 20), rect(-1, -5, 5, 20)], DARK);
  },
  trumpet(pen) {
    pen.rod("M-14,-9H8M-7,-9V-3H4V-9", 2);
    pen.shape("M6,-10Q14,-11 18,-17V-1Q14,-7 6,-8Z");
  },
  drum(pen) {
    pen.box(-16, 8, 24, 17);
    pen.line("M-16,11L-10,23L-4,11L2,23L8,11");
    pen.oval(-4, 8, 12, 3);
    pen.rod("M2,-2L-6,6", 1.5);
  },
} as const satisfies Record<string, Drawing>;

export type HeldName = keyof typeof HELD;

/** These light the ground. */
export const HELD_LIGHTS: readonly HeldName[] = ["lantern", "torch"];
