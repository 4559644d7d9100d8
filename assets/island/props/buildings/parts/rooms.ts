/** What is behind lit windows. Each room stands on 0,0 and fits a window of 60 by 56. */
import type { Brush } from "../../../kit/brush";
import { ellipse, line, path, rect } from "../../../kit/shapes";
import { INK, WHITE } from "../../../kit/tone";
import { block, spread } from "./geometry";
import { emblem } from "./signs";
import { type Painter, placed, together } from "./trim";

const HAIR = {
  short: "M-10,-30q-2,-15 10,-14q8,0 9,7q-10,-2 -13,7Z",
  bun: "M-10,-28q-3,-16 10,-16q8,0 9,7q-10,-2 -13,9ZM-8,-42a6,6 0 1 0 -1,1",
  cap: "M-11,-37q0,-11 12,-10q8,0 8,7l8,3Z",
  nightcap: "M-10,-34l19,-5q-8,-16 -22,-6l-6,14l4,1l5,-8Z",
  toque: "M-8,-39v-6q-8,-10 3,-11q5,-4 10,0q11,1 3,11v6Z",
} as const;

/** Someone from the waist up, in profile, facing right unless `flip`. */
function sitter(x: number, hair: keyof typeof HAIR, flip = false): Painter {
  return (brush) =>
    brush.posed({ x, flip }, () => {
      brush.fill(path("M-14,0q-2,-24 12,-24q12,0 12,24Z"), INK);
      brush.merge([ellipse(0, -33, 9.5)], WHITE + 2);
      brush.draw(path(HAIR[hair]), hair === "toque" ? WHITE + 2 : INK);
      for (const eye of [0, 5]) brush.fill(rect(eye, -35, 2, 3), INK);
      brush.stroke(path("M0,-29q3,3 6,0"), INK, 1.2);
      brush.stroke(path("M2,-17q8,8 15,0"), INK, 5);
    });
}

function thing(x: number, name: string, size: number, y = 0): Painter {
  return placed(x, y, emblem(name, size));
}

function inked(data: string, width = 2): Painter {
  return (brush) => brush.stroke(path(data), INK, width);
}

function cutOut(data: string, tone = INK): Painter {
  return (brush) => brush.draw(path(data), tone);
}

const SITTING_CAT = "M-12,0q-4,-16 6,-24q-6,-6 -3,-18l6,5h6l6,-5q3,12 -3,18q5,10 3,24ZM-12,-1q-12,-2 -8,-18q0,12 8,14";

function cat(brush: Brush, fur = INK, eyes = WHITE + 2): void {
  brush.draw(path(SITTING_CAT), fur);
  for (const x of [-4, 4]) brush.fill(rect(x, -33, 3, 4), eyes);
}

const candle = together(cutOut("M-2,0v-16h4v16Z", WHITE), cutOut("M0,-19q-5,-3 0,-10q5,7 0,10Z", WHITE + 2));

export const rooms = {
  supper: together(sitter(-19, "short"), sitter(19, "bun", true), candle),
  tea: together(sitter(-14, "bun"), thing(15, "teapot", 28)),
  reader: together(sitter(-13, "short"), cutOut("M4,-30l10,4l11,-6v18l-11,6l-10,-4Z", WHITE), inked("M14,-26v18")),
  fiddler: together(sitter(-12, "short"), thing(12, "violin", 36, -10)),
  baker: together(sitter(-14, "toque"), thing(15, "stairs-cake", 32)),
  drinkers: together(sitter(-16, "cap"), thing(13, "beer-stein", 28, -8)),
  captain: together(sitter(-18, "cap"), thing(13, "galleon", 38)),
  stargazer: together(sitter(-16, "nightcap"), thing(14, "telescope", 42)),
  spinner: together(sitter(-17, "bun"), thing(14, "spinning-wheel", 36)),
  chess: together(sitter(-17, "short"), thing(15, "chess-knight", 26)),
  smith: together(sitter(-16, "cap"), thing(15, "anvil", 32), inked("M2,-18l8,-18"), inked("M5,-40l12,5", 7)),
  fortune: together(sitter(-16, "bun"), thing(14, "crystal-ball", 32)),
  goldfish: together(
    placed(-13, 0, cat),
    cutOut("M8,-26h16q12,16 0,25h-16q-12,-9 0,-25Z", WHITE + 2),
    cutOut("M9,-12q5,-6 10,-1l5,-3v8l-5,-3q-5,5 -10,-1Z"),
  ),
  canary: together(placed(-14, 0, cat), thing(14, "bird-cage", 38, -18)),
  bath: together(
    sitter(-8, "short"),
    (brush) => brush.merge([ellipse(8, -18, 7), ellipse(19, -20, 6), ellipse(-20, -17, 5)], WHITE + 2),
    cutOut("M-28,-15h56q-2,15 -14,15h-28q-12,0 -14,-15Z", WHITE),
    inked("M14,-36a3,3 0 1 0 1,0M22,-46a2,2 0 1 0 1,0", 1.5),
  ),
  sleeper: together(
    (brush) => brush.posed({ x: 12, y: -6, turn: -1.2 }, () => sitter(0, "nightcap")(brush)),
    cutOut("M-12,0v-18q20,-14 42,0v18Z", 6),
    inked("M-2,-40h7l-7,8h7M10,-52h10l-10,11h10"),
  ),
  kiss: together(
    sitter(-12, "cap"),
    sitter(12, "bun", true),
    cutOut("M0,-47q-9,-7 -4,-10q3,-1 4,2q1,-3 4,-2q5,3 -4,10Z"),
  ),
} as const satisfies Record<string, Painter>;

export function shopkeeper(hair: keyof typeof HAIR): Painter {
  return placed(0, 0, sitter(0, hair), 1.2);
}

/** Goods on a shelf, for a shop window `width` wide. */
export function display(names: readonly string[], width = 150): Painter {
  return (brush) => {
    brush.stroke(line([-width / 2, -4], [width / 2, -4]), INK, 4);
    spread(names.length, -width / 2, width / 2).forEach((x, index) => thing(x, names[index], 46, -7)(brush));
  };
}

/** Several rooms side by side, behind one wide window. */
export function sideBySide(...each: readonly Painter[]): Painter {
  return together(
    ...spread(each.length, -36 * each.length, 36 * each.length).map((x, index) => placed(x, 0, each[index])),
  );
}

const PALE = WHITE + 1;

function pale(name: string, size: number): Painter {
  return emblem(name, size, PALE, INK);
}

/** What waits in dark doorways. Each stands on 0,0 and is about 60 high. */
export const lurkers = {
  cats: together(
    placed(-10, 0, (brush) => cat(brush, PALE, INK), 1.2),
    placed(20, 0, (brush) => cat(brush, PALE, INK), 0.75),
  ),
  ghost: together(
    cutOut(
      "M-22,-6q4,-20 2,-34l-12,-12l14,2q2,-26 18,-26t18,26l14,-2l-12,12q-2,14 2,34l-9,-7l-6,8l-7,-8l-7,8l-6,-8Z",
      PALE,
    ),
    inked("M-6,-60v4M6,-60v4M0,-46v3", 5),
  ),
  mice: together(
    pale("cheese-wedge", 36),
    placed(0, -28, together(cutOut("M-12,0q0,-16 14,-12l12,8l-8,4ZM2,-12a5,5 0 1 1 1,0", PALE), inked("M7,-6h1", 3))),
  ),
  casks: (brush) => {
    for (const [x, y] of [
      [-18, -17],
      [18, -17],
      [0, -47],
    ]) {
      brush.draw(ellipse(x, y, 17), PALE);
      brush.stroke(ellipse(x, y, 12));
      brush.fill(block(x, y + 7, 5, 7), INK);
    }
  },
  horse: pale("horse-head", 72),
  octopus: pale("octopus", 62),
  crab: pale("sad-crab", 52),
  chest: pale("open-treasure-chest", 56),
  owl: pale("barn-owl", 54),
  bats: together(placed(-12, -34, pale("bat", 44)), placed(14, -4, pale("bat", 34))),
  frog: pale("frog", 44),
  rabbit: pale("rabbit", 48),
} as const satisfies Record<string, Painter>;
