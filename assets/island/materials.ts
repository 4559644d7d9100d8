/** The island's grounds and waters. Marks are sparse and low in contrast, so that whatever stands on them stands out. */
import { TILE_HEIGHT, TILE_WIDTH } from "../../source/imaging/plate-format";
import type { Brush } from "./kit/brush";
import { ellipse, line, path, rect } from "./kit/shapes";
import type { Tone } from "./kit/tone";
import type { Material } from "./kit/types";

type Mark = (brush: Brush) => void;

/** Paints `count` marks that reach `reach` from their centres, spread along the patch and clear of its edges. */
function strew(brush: Brush, count: number, reach: readonly [x: number, y: number], mark: Mark): void {
  const slot = TILE_WIDTH / count;
  for (let index = 0; index < count; index++) {
    const x = index * slot + brush.random.between(reach[0], Math.floor(slot) - reach[0]);
    const y = brush.random.between(reach[1], TILE_HEIGHT - reach[1]);
    brush.posed({ x, y, flip: brush.random.chance(50) }, () => mark(brush));
  }
}

function tuft(tone: Tone): Mark {
  return (brush) => brush.stroke(path("M-4 6Q-5 0-10-3M0 6Q-1-2 1-8M4 6Q5 0 10-4"), tone, 2);
}

function ripple(tone: Tone): Mark {
  return (brush) => {
    const reach = brush.random.between(9, 16);
    brush.stroke(path(`M${-reach} 1Q${-reach / 3} 3 0-2Q${reach / 3} 3 ${reach} 1`), tone, 1.8);
  };
}

function pebble(tone: Tone): Mark {
  return (brush) => brush.fill(ellipse(0, 0, brush.random.between(2, 4), 2), tone);
}

function dash(tone: Tone): Mark {
  return (brush) => brush.stroke(line([-brush.random.between(4, 14), 0], [brush.random.between(4, 14), 0]), tone, 2);
}

/** Paints a line right across the patch, so that it joins its neighbours'. */
function across(brush: Brush, y: number, height: number, tone: Tone): void {
  brush.fill(rect(0, y, TILE_WIDTH, height), tone);
}

function marked(name: string, element: Material["element"], tone: Tone, paint: Material["paint"]): Material {
  return { name, element, tone, paint };
}

export const sea = marked("sea", "water", -1, (brush, variant) => {
  if (variant < 2) strew(brush, 1, [20, 6], ripple(9));
  strew(brush, 2, [16, 3], dash(-5));
});
export const shallows = marked("shallows", "water", 1, (brush, variant) => {
  if (variant < 3) strew(brush, 1, [20, 6], ripple(13));
});
export const river = marked("river", "water", -2, (brush, variant) =>
  strew(brush, 1 + (variant & 1), [16, 3], dash(11)),
);
export const surf: Material = { name: "surf", element: "water", tone: 20 };
export const moonlitWater: Material = { name: "moonlit water", element: "water", tone: 16 };

export const sand = marked("sand", "shore", 10, (brush, variant) => {
  strew(brush, 3, [6, 4], pebble(variant & 1 ? 16 : 0));
  strew(brush, 1, [40, 10], () => brush.stroke(path("M-36 0Q-24-8-8-3T24-4M-14 7Q2 2 14 6T36 4"), 1, 2));
});
export const rock = marked("rock", "shore", 8, (brush, variant) => {
  strew(brush, 1 + (variant & 1), [44, 16], () => {
    const ledge = path(`M-40-4L-18 ${brush.random.between(-10, 4)}L2 8L38 ${brush.random.between(0, 12)}`);
    brush.posed({ y: -3 }, () => brush.stroke(ledge, 15, 2.4));
    brush.stroke(ledge, 0, 3);
  });
});
/** Its clefts run from the top of every patch to the bottom, so that they join up down the face. */
export const cliff = marked("cliff", "shore", 2, (brush) => {
  for (const [x, width] of [
    [22, 26],
    [92, 12],
    [136, 34],
    [214, 16],
  ]) {
    const [jog, y] = [brush.random.between(-12, 12), brush.random.between(16, 48)];
    const cleft = path(`M${x}-4V0L${x + jog} ${y}L${x} 64V68`);
    brush.posed({ x: width / 4 }, () => brush.stroke(cleft, 8, width / 2));
    brush.stroke(cleft, -4, 5);
    if (jog > 2) brush.stroke(line([x + jog, y], [x + jog + width + 10, y + 5]), -4, 3);
  }
});
export const bank: Material = { name: "bank", element: "shore", tone: 12 };
export const marsh = marked("marsh", "land", 2, (brush) => {
  strew(brush, 2, [18, 10], () => brush.stroke(path("M-16 7H16M-6 4L-9-4M0 4V-8M6 4L9-5"), 11, 2));
});

export const grass = marked("grass", "land", 2, (brush, variant) => {
  strew(brush, 3, [12, 10], tuft(11));
  if (variant === 0) strew(brush, 1, [6, 4], pebble(14));
});
export const meadow = marked("meadow", "land", 4, (brush) => {
  strew(brush, 3, [12, 10], tuft(14));
  strew(brush, 2, [5, 4], () => brush.fill(ellipse(0, 0, 2.5), 16));
});
export const heath = marked("heath", "land", 1, (brush) => {
  strew(brush, 3, [16, 9], () => brush.stroke(path("M-14 5Q-12-5-4 0Q0-10 6-1Q14-4 14 5"), 10, 2));
});
export const woodFloor = marked("wood floor", "land", -2, (brush) => {
  strew(brush, 4, [12, 8], () => brush.stroke(path("M-9 5L8-4M-2 1L-1-6M1 0L9 3"), 8, 2));
});
export const plough = marked("plough", "land", 0, (brush) => {
  for (const y of [12, 44]) across(brush, y, 8, 6);
  strew(brush, 2, [6, 4], pebble(12));
});
export const wheat = marked("wheat", "land", 8, (brush) => {
  strew(brush, 6, [8, 12], () => {
    brush.stroke(path("M0 10Q0 0 2-4"), 0, 1.6);
    brush.fill(ellipse(3, -5, 2.5, 5, 0.3), 16);
  });
});
export const greens = marked("greens", "land", 1, (brush) => {
  for (let x = 32; x < TILE_WIDTH; x += 64) {
    if (brush.random.chance(12)) continue;
    brush.posed({ x, y: 32, scale: brush.random.between(8, 11) / 10, flip: brush.random.chance(50) }, () => {
      brush.draw(path("M0 12Q-22 12-20-4Q-10-4-6 2H6Q10-4 20-4Q22 12 0 12Z"), 8);
      brush.draw(ellipse(0, -1, 10), 14);
      brush.stroke(path("M-2-10Q5-2 0 8"));
    });
  }
});
export const lawn = marked("lawn", "land", 4, (brush, variant) => {
  strew(brush, 3 + (variant & 1), [9, 8], () => brush.stroke(path("M-3 5L-6-4M3 5L6-4"), 13, 2.4));
});

export const road = marked("road", "land", 12, (brush, variant) => {
  strew(brush, 1, [6, 4], pebble(variant & 1 ? 16 : 0));
  if (variant === 0) strew(brush, 1, [16, 3], dash(0));
});
export const cobbles = marked("cobbles", "land", 8, (brush, variant) => {
  strew(brush, 1 + (variant & 1), [26, 12], () => {
    brush.stroke(path("M-22-2q7-7 14 0M-4-2q7-7 14 0M-13 8q7-7 14 0M5 8q7-7 14 0"), 1, 1.8);
  });
});
export const flagstones = marked("flagstones", "land", 8, (brush, variant) => {
  across(brush, 62, 2, 4);
  for (const x of [20, 148]) brush.fill(rect(x + variant * 24, 0, 2, TILE_HEIGHT), 4);
});
export const quay = marked("quay", "land", 4, (brush, variant) => {
  if (variant < 3) strew(brush, 1, [44, 14], () => brush.stroke(path("M-40-10H24M-24 10H40M-6-10V10"), 11, 1.6));
});
export const gravel = marked("gravel", "land", 12, (brush) => strew(brush, 3, [6, 4], pebble(3)));
export const ballast = marked("ballast", "land", 2, (brush) => strew(brush, 3, [6, 4], pebble(12)));
export const trodden = marked("trodden", "land", 4, (brush) => strew(brush, 4, [6, 4], pebble(13)));

/** One line of rails running east and west: its region must be one patch high, and start on a patch's edge. */
export const track = marked("track", "land", 2, (brush) => {
  for (let x = 8; x < TILE_WIDTH; x += 32) brush.fill(rect(x, 2, 12, 60), 8);
  for (const y of [12, 48]) {
    across(brush, y, 4, 18);
    across(brush, y + 4, 2, -4);
  }
});
export const planks = marked("planks", "land", 8, (brush) => {
  for (let x = 0; x < TILE_WIDTH; x += 32) brush.fill(rect(x, 0, 2, TILE_HEIGHT), 0);
});

export const footpath: Material = { name: "footpath", element: "land", tone: 8 };
/** Kerbs, copings and parapets. */
export const kerb: Material = { name: "kerb", element: "land", tone: 16 };
/** The side of a quay or a bridge that the moon does not reach. */
export const shade: Material = { name: "shade", element: "shore", tone: -2 };
