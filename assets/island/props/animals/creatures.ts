/** Animals that fit neither rig. Each takes the phase of its movement, 0 or 1. */
import { DARK, GREY, LIGHT, PAPER, type Pen } from "../../kit/pen";
import { ellipse } from "../../kit/shapes";
import { sketched } from "../../kit/sketched";
import { INK } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { drawEye } from "./beast";
import { drawAfloat, drawBird } from "./bird";
import { PEACOCK } from "./birds";
import { OTTER } from "./wild-beasts";

function mirrored(pen: Pen, draw: () => void): void {
  for (const flip of [false, true]) pen.posed({ flip }, draw);
}

function drawSealHead(pen: Pen): void {
  drawEye(pen, [-3, -2], false);
  drawEye(pen, [6, -2], false);
  pen.patch(ellipse(2, 2, 2.6, 1.8));
  pen.line("M-2,5Q0,7 2,4Q4,7 6,5M-5,3L-9,2M-5,5L-9,7", INK, 1.1);
  pen.line("M13,3L18,2M13,6L17,8", PAPER, 1.2);
}

const CREATURES = {
  seal(pen, phase) {
    pen.shadow(28);
    pen.posed({ x: -28, y: -7, turn: phase * 0.5 }, () => {
      pen.shape("M4,0L-6,-13L-8,-4L-16,-3L-6,4Z", LIGHT);
    });
    pen.shape("M-30,-9Q-14,-24 8,-23C8,-46 34,-44 32,-27Q34,0 14,-1H-10Q-24,-1 -30,-9Z");
    for (const [x, y] of [
      [-16, -12],
      [-8, -17],
      [-5, -10],
      [2, -17],
    ])
      pen.dot(x, y, 1.6);
    pen.shape("M12,-10Q10,0 2,2Q16,4 19,-8", LIGHT);
    pen.posed({ x: 20, y: -30 }, () => drawSealHead(pen));
  },
  "swimming seal"(pen, phase) {
    drawAfloat(pen, 26, phase, () => {
      pen.oval(-10, 3 + phase, 17, 10, LIGHT);
      pen.posed({ x: 12, y: -12 + phase }, () => {
        pen.shape("M-12,14Q-13,-11 0,-11Q13,-11 12,14Z");
        drawSealHead(pen);
      });
    });
  },
  "swimming otter"(pen, phase) {
    drawAfloat(pen, 28, phase, () => {
      pen.rod(`M-18,2Q-26,${-4 - phase * 4} -32,-4`, 3.5, LIGHT);
      pen.oval(-3, 1 + phase, 15, 9, GREY);
      pen.posed({ x: 14, y: -6 }, () => OTTER.head(pen, false));
    });
  },
  "standing otter"(pen, phase) {
    pen.shadow(14);
    pen.shape("M-6,-11Q-14,-3 -28,-5Q-18,3 -2,-1Z", GREY);
    const body = "M-9,-1Q-13,-14 -5,-34H8Q13,-14 9,-4L14,-1Z";
    pen.shape(body);
    pen.patch("M-9,-1Q-13,-14 -5,-34H-1Q-4,-14 0,-1Z", GREY);
    pen.posed({ x: -1, y: -35 + phase }, () => OTTER.head(pen, false));
    pen.shape("M-1,-25L4,-22Q14,-28 22,-21Q14,-15 4,-20L-1,-17Z");
    pen.dot(17, -22, 1.1);
    pen.rod("M-3,-26Q0,-19 8,-20", 3, GREY);
  },
  dolphin(pen, phase) {
    drawAfloat(pen, 46, phase, () => {
      pen.posed({ y: -18, turn: phase * 0.7 - 0.3 }, () => {
        const body =
          "M-50,14L-44,6L-48,-4L-38,2Q-26,-16 -8,-20L-12,-32Q0,-30 6,-21Q32,-20 38,-6L48,-2Q46,2 34,1Q0,-2 -38,8Z";
        pen.shape(body);
        pen.within(body, () => pen.patch("M-50,-40H40L26,-13Q-10,-14 -50,12Z", GREY));
        pen.shape("M16,-3Q12,8 4,10L7,-3", LIGHT);
        pen.dot(30, -8);
        pen.line("M32,-3L42,-1");
      });
    });
  },
  crab(pen, phase) {
    mirrored(pen, () => {
      pen.rod(`M6,-7L14,-7L${17 - phase * 3},-1M5,-5L10,-3L${9 + phase * 3},0M7,-10L13,-15M3,-12V-17`, 1.7);
      pen.shape(`M13,-14Q7,-20 12,-25L14,-19L${18 - phase * 2},-24Q21,-16 13,-14Z`);
    });
    pen.oval(0, -8, 9, 5.5);
    pen.line("M-3,-8Q0,-5 3,-8");
    mirrored(pen, () => {
      pen.dot(3.3, -17, 2.8, PAPER);
      pen.dot(3.3, -17, 1.3);
    });
  },
  frog(pen, phase) {
    pen.posed({ y: -phase * 7, turn: -phase * 0.25 }, () => {
      pen.rod(phase === 0 ? "M6,-8L8,-1h3" : "M6,-8L12,-3M-8,-5L-14,0L-21,1", 2);
      pen.shape(["M-11,-2Q-12,-14 2,-16Q14,-17 13,-11Q8,-2 -2,-2Z", ellipse(1, -17, 3.5), ellipse(9, -18, 3.2)]);
      if (phase === 0) pen.shape("M-1,-1H-10Q-14,-10 -6,-9Q-1,-7 -5,-3Z");
      for (const x of [1.5, 9]) pen.dot(x, -17.5, 1.5);
      pen.line("M2,-12Q7,-9 12,-12");
    });
  },
  bat(pen, phase) {
    pen.posed({ y: -16 }, () => {
      mirrored(pen, () => {
        pen.posed({ turn: phase * 0.8 - 0.3 }, () => {
          pen.shape("M2,-2L11,-9L24,-3Q18,-2 17,3Q12,-1 10,5Q6,2 2,5Z", DARK);
        });
      });
      pen.shape("M-4,-11L0,-7L4,-11Q7,4 0,8Q-7,4 -4,-11Z", DARK);
      for (const x of [-2, 2]) pen.dot(x, -3, 1.2, PAPER);
    });
  },
  moth(pen, phase) {
    mirrored(pen, () => {
      const tip = 15 - phase * 6;
      pen.shape(`M0,-12L${tip},-21Q${tip + 1},-11 ${tip - 5},-10Q${tip},-1 0,-6Z`);
      pen.dot(tip * 0.62, -14.5, 1.7);
      pen.line("M1,-18Q2,-23 5,-24", PAPER, 1.2);
    });
    pen.patch(ellipse(0, -10, 2, 7));
  },
  squirrel(pen, phase) {
    pen.shape("M-4,-2C-18,-4 -10,-16 -15,-19Q-21,-17 -20,-24C-16,-36 0,-30 -3,-16Z", LIGHT);
    pen.shape(["M-5,-1Q-7,-14 3,-17L9,-12L7,-4L11,-1Z", "M1,-18L1,-29L6,-24Q12,-24 15,-18Q8,-12 1,-18Z"]);
    pen.dot(8, -20);
    pen.oval(12, -10 - phase * 2, 2.5, 3);
  },
  snail(pen, phase) {
    pen.rod("M10,-10L8,-17M12,-10L16,-16", 1.3);
    pen.shape(`M${-14 - phase * 2},-1L6,-5Q7,-13 13,-11Q15,-1 8,-1Z`);
    pen.oval(-3, -11, 8.5, 8);
    pen.line("M-3,-11a2,2 0 0 1 3,1a4,4 0 0 1 -7,0a5,5 0 0 1 7,-5");
  },
  mole(pen, phase) {
    pen.shape(`M-8,-6Q-9,${phase - 26} 2,${phase - 24}L12,${phase - 21}L7,-15V-6Z`, DARK);
    pen.oval(12, phase - 21, 2, 2);
    pen.line(`M0,${phase - 20}h3`, PAPER);
    pen.shape("M-18,0Q-12,-10 0,-8Q12,-10 18,0Z", GREY);
    pen.shape([ellipse(-7, -9, 3.5, 2.5), ellipse(7, -9, 3.5, 2.5)]);
  },
  "leaping fish"(pen, phase) {
    drawAfloat(pen, 12, phase, () => {
      pen.posed({ y: -18, turn: phase - 0.7 }, () => {
        pen.shape("M-17,-5L-10,-1Q4,-13 16,0Q4,9 -10,2L-17,7Z");
        pen.line("M7,-5Q4,0 7,4");
        pen.dot(10.5, -1, 1.3);
      });
    });
  },
  peacock(pen, phase) {
    for (const feather of [-4, 4, -3, 3, -2, 2, -1, 1, 0]) {
      pen.posed({ y: -14, turn: feather * (0.36 - phase * 0.03) }, () => {
        pen.shape("M0,0L-7,-38C-8,-52 8,-52 7,-38Z");
        pen.line(ellipse(0, -40, 2.6, 3.4), INK, 2.2);
      });
    }
    drawBird(pen, PEACOCK, "stand");
  },
  ghost(pen, phase) {
    const sway = phase * 5;
    pen.flame(
      `M-14,-54C-14,-80 20,-80 19,-54L19,-42L30,${-42 + sway}Q27,-31 17,-30Q18,-20 10,-10L3,-17L${-5 - sway},-7L-10,-16L${-28 - sway},-11Q-14,-26 -14,-54Z`,
      22,
    );
    for (const x of [2, 11]) pen.patch(ellipse(x, -59, 2.3, 3.6));
    pen.patch(ellipse(7, -49, 2.5, 3));
    pen.line(`M-6,-44Q-2,${-32 - sway} 4,-39`);
  },
} as const satisfies Record<string, (pen: Pen, phase: number) => void>;

export type CreatureName = keyof typeof CREATURES;

/** Its kind is the last word of its name. */
export function creature(name: CreatureName, phase: 0 | 1 = 0): Prop {
  const kind = name.slice(name.lastIndexOf(" ") + 1);
  return sketched({ kind, variation: `${name} ${phase}`, category: "animal" }, (pen) => {
    CREATURES[name](pen, phase);
  });
}
