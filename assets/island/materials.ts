/** The island's grounds and waters. Marks are sparse and low in contrast, so that whatever stands on them stands out. */
import { TILE_HEIGHT, TILE_WIDTH } from "../../source/imaging/plate-format";
import { GROUND_VARIANTS } from "../../source/world/scene-format";
import type { Brush } from "./kit/brush";
import { ellipse, line, path, type Point, rect } from "./kit/shapes";
import type { Tone } from "./kit/tone";
import type { Material } from "./kit/types";

const GOLDEN_RATIO = 0.618;

type Mark = (brush: Brush) => void;

/** The patch that is being painted. */
interface Patch {
  readonly brush: Brush;
  readonly variant: number;
}

/**
 * Paints `count` marks that reach `reach` from their centres, clear of the patch's edges. The variants take turns at
 * evenly spaced places, or their marks would bunch into stripes when seen from far away.
 */
function strew({ brush, variant }: Patch, count: number, [reachX, reachY]: Point, mark: Mark): void {
  const slots = count * GROUND_VARIANTS;
  for (let index = 0; index < count; index++) {
    const slot = index * GROUND_VARIANTS + ((variant + 3 * index) % GROUND_VARIANTS);
    const x = reachX + ((TILE_WIDTH - 2 * reachX) * slot) / (slots - 1);
    const y = reachY + (TILE_HEIGHT - 2 * reachY) * (((slot + count) * GOLDEN_RATIO) % 1);
    brush.posed({ x: Math.round(x), y: Math.round(y), flip: brush.random.chance(50) }, () => mark(brush));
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

function ribs(tone: Tone): Mark {
  return (brush) => brush.stroke(path("M-36 0Q-24-8-8-3T24-4M-14 7Q2 2 14 6T36 4"), tone, 2);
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

/** The heights at which the swell's lines cross every patch's edges, and whether each rises or falls there. */
const SWELL_LINES = [
  [16, 1],
  [48, -1],
];

/**
 * Lines that wander from patch to patch, broken in different places in each. Four patches are too few to hide the
 * return of a mark that stands alone, but lines that join make a new shape with each neighbour.
 */
function swellLines({ brush, variant }: Patch, tone: Tone): void {
  for (const [level, slope] of SWELL_LINES) {
    const [long, short] = [brush.random.between(2, 3), brush.random.between(5, 8)];
    // The breaks take turns along the patch, or they would fall into columns.
    const slot = slope > 0 ? 2 * variant : (2 * variant + 5) % (2 * GROUND_VARIANTS);
    const gap = { middle: 23 + 30 * slot, reach: 17 };
    const pointAt = (x: number): Point => {
      const turn = (Math.PI * x) / TILE_WIDTH;
      return [x, level + slope * (5 * Math.sin(2 * long * turn) + 5 * Math.sin(turn) * Math.sin(short * turn))];
    };
    for (const [from, to] of [
      [-4, gap.middle - gap.reach],
      [gap.middle + gap.reach, TILE_WIDTH + 4],
    ]) {
      const points = Array.from({ length: Math.ceil((to - from) / 4) + 1 }, (_, step) => pointAt(from + 4 * step));
      brush.stroke(line(...points), tone, 2);
    }
  }
}

/** Makes materials whose marks show at `markedZooms` of the deepest zooms. */
function markedAt(markedZooms: number) {
  return (name: string, element: Material["element"], tone: Tone, paint: (patch: Patch) => void): Material => {
    return { name, element, tone, markedZooms, paint: (brush, variant) => paint({ brush, variant }) };
  };
}

/** For towns, whose props need the quiet and the sheet loads, and dithered ground. Fine marks go unmissed farther out. */
const paving = markedAt(1);
/** From farther away than zoom 7, strewn marks are specks that fall into rows. */
const strewn = markedAt(2);
/** Furrows, cabbages, sleepers and clefts are meant to line up. */
const ruled = markedAt(4);

export const sea = strewn("sea", "water", -3, (patch) => {
  swellLines(patch, 7);
  strew(patch, 2, [16, 3], dash(-6));
});
export const shallows = strewn("shallows", "water", -2, (patch) => swellLines(patch, 7));
export const river = strewn("river", "water", -2, (patch) => strew(patch, 1 + (patch.variant & 1), [16, 3], dash(11)));
/** A pool that mirrors the moon. */
export const mere = strewn("mere", "water", 14, (patch) => strew(patch, 1 + (patch.variant & 1), [20, 6], ripple(0)));
export const surf: Material = { name: "surf", element: "water", tone: 20 };
export const moonlitWater: Material = { name: "moonlit water", element: "water", tone: 18 };

/** Damp, and so dark: from far away a figure averages about the tone of dry sand, and is lost on it. */
export const sand = paving("sand", "shore", 2, (patch) => {
  strew(patch, 2, [6, 4], pebble(12));
  if (patch.variant < 3) strew(patch, 1, [40, 10], ribs(10));
});
export const dunes = paving("dunes", "shore", 12, (patch) => {
  strew(patch, 3, [6, 4], pebble(patch.variant & 1 ? 16 : 0));
  strew(patch, 1, [40, 10], ribs(1));
});
export const rock = strewn("rock", "shore", 8, (patch) => {
  strew(patch, 1 + (patch.variant & 1), [44, 16], (brush) => {
    const [x, y] = [brush.random.between(-10, 6), brush.random.between(-4, 4)];
    brush.stroke(path(`M-30 10L-20-2L${x} ${y}L${x + 10} 12L32 6M${x} ${y}L${x + 8}-13`), 1, 2.6);
    brush.draw(path("M20-4L24-12L34-11L38-4Z"), 14, 1);
  });
});
/** Its clefts run from the top of every patch to the bottom, so that they join up down the face. */
export const cliff = ruled("cliff", "shore", 2, ({ brush }) => {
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
export const marsh = strewn("marsh", "land", 0, (patch) => {
  strew(patch, 2, [18, 10], (brush) => brush.stroke(path("M-16 7H16M-6 4L-9-4M0 4V-8M6 4L9-5"), 9, 2));
});

export const grass = strewn("grass", "land", 0, (patch) => {
  strew(patch, 3, [12, 10], tuft(9));
});
export const meadow = paving("meadow", "land", 2, (patch) => {
  strew(patch, 3, [12, 10], tuft(12));
});
export const heath = strewn("heath", "land", 0, (patch) => {
  strew(patch, 3, [16, 9], (brush) => {
    brush.stroke(path("M-3 7L-7 0M0 7V-2M3 7L7 1"), 8, 2);
    for (const [x, y] of [
      [-8, -2],
      [0, -5],
      [8, -1],
    ])
      brush.fill(ellipse(x, y, 2.6), 10);
  });
});
export const woodFloor = strewn("wood floor", "land", -2, (patch) => {
  strew(patch, 4, [12, 8], (brush) => brush.stroke(path("M-9 5L8-4M-2 1L-1-6M1 0L9 3"), 8, 2));
});
export const plough = ruled("plough", "land", 0, (patch) => {
  for (const y of [12, 44]) across(patch.brush, y, 8, 6);
  strew(patch, 2, [6, 4], pebble(12));
});
export const wheat = strewn("wheat", "land", 8, (patch) => {
  strew(patch, 6, [8, 12], (brush) => {
    brush.stroke(path("M0 10Q0 0 2-4"), 0, 1.6);
    brush.fill(ellipse(3, -5, 2.5, 5, 0.3), 14);
  });
});
export const greens = ruled("greens", "land", 0, ({ brush }) => {
  for (let x = 32; x < TILE_WIDTH; x += 64) {
    if (brush.random.chance(12)) continue;
    brush.posed({ x, y: 32, scale: brush.random.between(8, 11) / 10, flip: brush.random.chance(50) }, () => {
      brush.draw(path("M0 12Q-22 12-20-4Q-10-4-6 2H6Q10-4 20-4Q22 12 0 12Z"), 6);
      brush.draw(ellipse(0, -1, 10), 12);
      brush.stroke(path("M-2-10Q5-2 0 8"));
    });
  }
});
export const lawn = paving("lawn", "land", 2, (patch) => {
  strew(patch, 3 + (patch.variant & 1), [9, 8], (brush) => brush.stroke(path("M-3 5L-6-4M3 5L6-4"), 13, 2.4));
});

export const road = paving("road", "land", 12, (patch) => {
  strew(patch, 1, [6, 4], pebble(patch.variant & 1 ? 16 : 0));
  if (patch.variant === 0) strew(patch, 1, [16, 3], dash(0));
});
export const cobbles = paving("cobbles", "land", 0, (patch) => {
  strew(patch, 1 + (patch.variant & 1), [26, 12], (brush) => {
    for (const [x, y] of [
      [-24, -11],
      [4, -9],
      [-10, 3],
    ])
      brush.fill(rect(x, y, 16, 8, 4), 4);
  });
});
export const quay = paving("quay", "land", 0, (patch) => {
  if (patch.variant < 3)
    strew(patch, 1, [44, 14], (brush) => brush.stroke(path("M-40-10H24M-24 10H40M-6-10V10"), 6, 2));
});
export const gravel = paving("gravel", "land", 12, (patch) => strew(patch, 3, [6, 4], pebble(3)));
export const ballast = paving("ballast", "land", 0, (patch) => strew(patch, 10, [6, 4], pebble(8)));
export const trodden = paving("trodden", "land", 0, (patch) => strew(patch, 9, [6, 4], pebble(8)));

/** One line of rails running east and west: its region must be one patch high, and start on a patch's edge. */
export const track = ruled("track", "land", 2, ({ brush }) => {
  for (let x = 8; x < TILE_WIDTH; x += 32) brush.fill(rect(x, 2, 12, 60), 8);
  for (const y of [12, 48]) {
    across(brush, y, 4, 18);
    across(brush, y + 4, 2, -4);
  }
});
export const planks = strewn("planks", "land", 3, ({ brush }) => {
  for (let x = 0; x < TILE_WIDTH; x += 32) brush.fill(rect(x, 0, 3, TILE_HEIGHT), -2);
});

export const lane: Material = { name: "lane", element: "land", tone: 2 };
export const flagstones: Material = { name: "flagstones", element: "land", tone: 2 };
export const footpath: Material = { name: "footpath", element: "land", tone: 8 };
/** Kerbs, copings and parapets. */
export const kerb: Material = { name: "kerb", element: "land", tone: 16 };
/** The side of a quay or a bridge that the moon does not reach. */
export const shade: Material = { name: "shade", element: "shore", tone: 3 };
