/** Patchwork farmland. */
import type { Random } from "../../../source/math/random";
import { bottomOf, type Box, boxBetween, grown, rightOf } from "../kit/box";
import { seeded } from "../kit/seeded";
import type { Point } from "../kit/shapes";
import type { Group, Material } from "../kit/types";
import { hedges } from "../props/nature/plants";
import { beeches, oaks } from "../props/nature/trees";
import { type Area, both, noise, outlinesOf } from "./areas";
import { alone, row } from "./clusters";
import { boxRound, stationsAlong } from "./lines";
import { onLand, placed, type Site } from "./site";

export interface Crop {
  readonly ground: Material;
  /** Plants the field once it is hedged. */
  sow(site: Site, field: Area): void;
}

export interface Field {
  readonly crop: Crop;
  readonly area: Area;
  readonly outlines: readonly (readonly Point[])[];
}

const LARGEST = { width: 4200, height: 2700 };
const SMALLEST_SIDE = 700;
/** Half the strip between two fields, where the hedge grows. */
const HEADLAND = 40;
const BEND = 620;
const EDGE_STEP = 160;

const HEDGE_BUSHES = 6;
const HEDGE_STEP = 88;
const HEDGE_HEADINGS = 12;
export const HEDGE_LENGTH = HEDGE_BUSHES * HEDGE_STEP;

/** Lengths of hedge, from east-west round to nearly west-east. */
export const hedgerows = Array.from({ length: HEDGE_HEADINGS }, (_, index): Group => {
  const [random, heading] = [seeded(`hedgerow ${index}`), (Math.PI * index) / HEDGE_HEADINGS];
  const bushes = Array.from({ length: HEDGE_BUSHES }, () => random.pick(hedges));
  return row(`hedgerow ${index + 1}`, bushes, [HEDGE_STEP * Math.cos(heading), HEDGE_STEP * Math.sin(heading)]);
});
const hedgeTrees = [...oaks, ...beeches].map(alone);

const [bendAcross, bendDown] = [noise("fields across", 13000), noise("fields down", 15000)];

function divided(box: Box, random: Random): Box[] {
  const [wide, high] = [box.width / LARGEST.width, box.height / LARGEST.height];
  if (wide < 1 && high < 1) return [box];
  const share = random.between(35, 65) / 100;
  const [x, y] = [box.left + box.width * share, box.top + box.height * share];
  const halves =
    wide > high
      ? [boxBetween(box.left, box.top, x, bottomOf(box)), boxBetween(x, box.top, rightOf(box), bottomOf(box))]
      : [boxBetween(box.left, box.top, rightOf(box), y), boxBetween(box.left, y, rightOf(box), bottomOf(box))];
  return halves.flatMap((half) => divided(half, random));
}

/** A box with its sides bent, in the same way as its neighbours'. */
function bent(box: Box): Area {
  return {
    box: grown(box, BEND),
    depthAt(x, y) {
      const [across, down] = [x + BEND * bendAcross(x, y), y + BEND * bendDown(x, y)];
      return Math.min(across - box.left, rightOf(box) - across, down - box.top, bottomOf(box) - down) - HEADLAND;
    },
  };
}

export function layFields(site: Site, farmland: Area, crops: readonly Crop[]): Field[] {
  const random = seeded(`fields ${farmland.box.left} ${farmland.box.top}`);
  let turn = 0;
  return divided(farmland.box, random).flatMap((box) => {
    if (farmland.depthAt(box.left + box.width / 2, box.top + box.height / 2) < -SMALLEST_SIDE / 2) return [];
    const area = both(bent(box), farmland);
    const outlines = outlinesOf(area, EDGE_STEP).filter((outline) => {
      const { width, height } = boxRound(outline);
      return Math.min(width, height) > SMALLEST_SIDE;
    });
    // Fields come in order of nearness, so stepping through the crops keeps neighbours apart.
    turn += random.between(1, 2);
    const crop = crops[turn % crops.length];
    for (const outline of outlines) site.pave(crop.ground, outline);
    return outlines.length > 0 ? [{ crop, area, outlines }] : [];
  });
}

export function hedgeFields(site: Site, fields: readonly Field[]): void {
  for (const outline of fields.flatMap((field) => field.outlines)) {
    const random = seeded(`hedge ${outline[0].join()}`);
    const lengths = stationsAlong([...outline, outline[0]], HEDGE_LENGTH).map(({ point, heading }) => {
      const hedgerow = hedgerows[Math.round((heading / Math.PI + 1) * HEDGE_HEADINGS) % HEDGE_HEADINGS];
      return placed(random.chance(12) ? random.pick(hedgeTrees) : hedgerow, point[0], point[1] + HEADLAND);
    });
    // One length may touch the next, so all are tried before any is planted.
    for (const length of lengths.filter((offer) => site.fits(offer, onLand))) site.put(length);
  }
}
