/** Lettering and emblems. The emblems are from game-icons.net, under CC BY 3.0. */
import { icons } from "@iconify-json/game-icons";
import type { Brush } from "../../../kit/brush";
import { path, rect } from "../../../kit/shapes";
import { INK, type Tone, WHITE } from "../../../kit/tone";
import type { Painter } from "./trim";

const ICON_SIZE = 512;

/** A one-tone picture, `size` square, that stands on 0,0. */
export function emblem(name: string, size: number, tone: Tone = INK, outline?: Tone): Painter {
  return (brush) => {
    if (!(name in icons.icons)) throw new Error(`There is no emblem "${name}": take a name from game-icons.net.`);
    const shapes = [...icons.icons[name].body.matchAll(/ d="([^"]+)"/g)].map((match) => path(match[1]));
    brush.posed({ x: -size / 2, y: -size, scale: size / ICON_SIZE }, () => {
      if (outline === undefined) shapes.forEach((shape) => brush.fill(shape, tone));
      else brush.merge(shapes, tone, outline);
    });
  };
}

/** Capitals as strokes, 4 wide and 6 high. */
const LETTERS: Readonly<Partial<Record<string, string>>> = {
  " ": "",
  A: "M0,6V2Q0,0 2,0T4,2V6M0,4H4",
  B: "M0,3H2Q4,3 4,4.5T2,6H0V0H2Q3.6,0 3.6,1.5T2,3",
  C: "M4,1Q3,0 2,0Q0,0 0,3T2,6Q3,6 4,5",
  D: "M0,0V6H1Q4,6 4,3T1,0Z",
  E: "M4,0H0V6H4M0,3H3",
  F: "M4,0H0V6M0,3H3",
  G: "M4,0H2Q0,0 0,3T2,6H4V3H2.5",
  H: "M0,0V6M4,0V6M0,3H4",
  I: "M2,0V6M1,0H3M1,6H3",
  J: "M4,0V4Q4,6 2,6T0,4",
  K: "M0,0V6M4,0L0,3.5M1.4,2.6L4,6",
  L: "M0,0V6H4",
  M: "M0,6V0L2,3L4,0V6",
  N: "M0,6V0L4,6V0",
  O: "M2,0Q4,0 4,3T2,6Q0,6 0,3T2,0",
  P: "M0,6V0H2Q4,0 4,1.8T2,3.6H0",
  Q: "M2,0Q4,0 4,3T2,6Q0,6 0,3T2,0M2.5,4.5L4,6.5",
  R: "M0,6V0H2Q4,0 4,1.8T2,3.6H0M2,3.6L4,6",
  S: "M3.7,0H2Q0,0 0,1.5T2,3Q4,3 4,4.5T2,6H0",
  T: "M0,0H4M2,0V6",
  U: "M0,0V4Q0,6 2,6T4,4V0",
  V: "M0,0L2,6L4,0",
  W: "M0,0V6L2,3L4,6V0",
  X: "M0,0L4,6M4,0L0,6",
  Y: "M0,0L2,3L4,0M2,3V6",
  Z: "M0,0H4L0,6H4",
};
const ADVANCE = 6;

/** Writes capitals centred on 0,0, each 6 times `scale` high. */
export function letter(brush: Brush, text: string, tone: Tone, scale = 2): void {
  text.split("").forEach((character, index) => {
    const strokes = LETTERS[character];
    if (strokes === undefined) throw new Error(`Cannot letter "${character}" in "${text}": use A to Z and spaces.`);
    const x = Math.round((index - text.length / 2) * ADVANCE * scale + scale);
    brush.posed({ x, y: -3 * scale, scale }, () => brush.snapped(() => brush.stroke(path(strokes), tone, 1)));
  });
}

/** White capitals on a black board, centred on 0,0. */
export function nameBoard(text: string, scale = 2): Painter {
  return (brush) => {
    const half = Math.round(((text.length * ADVANCE) / 2 + 4) * scale);
    const board = rect(-half, -6 * scale, 2 * half, 12 * scale, 3);
    brush.stroke(board, INK, 6);
    brush.draw(board, -2, WHITE);
    letter(brush, text, WHITE + 2, scale);
  };
}

/** A trade's emblem on a board that hangs from a bracket, to stand in a row of windows. */
export function tradeSign(name: string): Painter {
  return (brush) => {
    brush.limb(path("M-30,-108H28q8,-2 4,-8M-16,-108v10M16,-108v10"), 0, 3, WHITE);
    const board = path("M-28,-98h56v44q0,14 -28,20q-28,-6 -28,-20Z");
    brush.limb(board, 0, 4, WHITE);
    brush.draw(board, WHITE);
    brush.posed({ y: -47 }, () => emblem(name, 46)(brush));
  };
}
