/** Ways of spreading groups over an area or along a line. */
import { aligned, bottomOf, intersection, rightOf } from "../kit/box";
import type { Point } from "../kit/shapes";
import { type Group, type Placement, PLACEMENT_GRID } from "../kit/types";
import type { Area } from "./areas";
import { WHOLE_CHART } from "./chart";
import { Dealer } from "./dealer";
import { extentOf } from "./extent";
import { stationsAlong } from "./lines";
import { centred, type Footing, placed, type Site } from "./site";

export interface Filling {
  readonly over: Area;
  readonly on: Footing;
}

export interface Spread extends Filling {
  /** The distance from one to the next, across and down. */
  readonly every: Point;
  /** How far each strays from its place in the pattern, as a share of `every`: 0.4 when absent. */
  readonly stray?: number;
}

const SIGHT = 1600;
const PACKING_STEP = 2 * PLACEMENT_GRID;
/** A screen's width at the deepest zoom, so that packed twins are seldom seen together there. */
const TWINS_APART = 400;

function* choices(
  site: Site,
  groups: readonly Group[],
  { over, on, every, stray = 0.4 }: Spread,
): Generator<Placement> {
  const box = intersection(over.box, WHOLE_CHART);
  const dealer = new Dealer(`${groups[0].name} ${box.left} ${box.top}`, Math.max(SIGHT, 2.5 * every[0]));
  const strayed = (value: number, pitch: number): number =>
    value + (dealer.random.between(-100, 100) / 100) * stray * pitch;
  for (let down = box.top, row = 0; down < bottomOf(box); down += every[1], row++) {
    for (let across = box.left + ((row % 2) * every[0]) / 2; across < rightOf(box); across += every[0]) {
      const [x, y] = [strayed(across, every[0]), strayed(down, every[1])];
      if (!site.isFreeAt(x, y) || !on(site.materialAt(x, y)) || over.depthAt(x, y) < 0) continue;
      const offers = groups.map((group) => placed(group, x, y));
      const choice = dealer.choose(offers.filter((offer) => site.fits(offer, on)));
      if (choice !== undefined) yield choice;
    }
  }
}

/** Spreads groups wherever they fit. */
export function scatter(site: Site, groups: readonly Group[], spread: Spread): void {
  for (const placement of choices(site, groups, spread)) site.put(placement);
}

/** Spreads groups whose pictures may overlap one another, as the crowns in a wood do, but nothing else. */
export function crowd(site: Site, groups: readonly Group[], spread: Spread): void {
  for (const placement of [...choices(site, groups, spread)]) site.put(placement);
}

export interface Packing extends Filling {
  /** What is kept clear round each. */
  readonly elbowRoom?: number;
  /** Shared by the packings of one area, so that each knows the twins that the others placed. */
  readonly dealer?: Dealer;
  /** The least distance between twins. */
  readonly apart?: number;
}

/** Fills every gap that one of the groups fits. */
export function pack(site: Site, groups: readonly Group[], packing: Packing): void {
  const box = intersection(aligned(packing.over.box, PACKING_STEP), WHOLE_CHART);
  const {
    over,
    on,
    elbowRoom,
    dealer = new Dealer(`${groups[0].name} ${box.left} ${box.top}`, SIGHT),
    apart = TWINS_APART + 1.5 * extentOf(groups[0]).box.width,
  } = packing;
  const middles = groups.map((group) => centred(group, 0, 0));
  for (let y = box.top; y < bottomOf(box); y += PACKING_STEP) {
    for (let x = box.left; x < rightOf(box); x += PACKING_STEP) {
      if (!site.isFreeAt(x, y) || over.depthAt(x, y) < 0) continue;
      const offers = middles.map((middle) => ({ group: middle.group, x: x + middle.x, y: y + middle.y }));
      const choice = dealer.choose(
        offers.filter((offer) => site.fits(offer, on)),
        apart,
      );
      if (choice !== undefined) site.put(choice, elbowRoom);
    }
  }
}

export interface Lining {
  readonly along: readonly Point[];
  readonly on: Footing;
  readonly every: number;
  /** How far from the line the middle of each picture is: to its left, or to its right when negative. */
  readonly aside: number;
}

export function lineWith(site: Site, groups: readonly Group[], { along, on, every, aside }: Lining): void {
  const dealer = new Dealer(`${groups[0].name} ${along[0].join()}`, 4 * every);
  for (const { point, heading } of stationsAlong(along, every)) {
    const [x, y] = [point[0] + aside * Math.sin(heading), point[1] - aside * Math.cos(heading)];
    const choice = dealer.choose(groups.map((group) => centred(group, x, y)).filter((offer) => site.fits(offer, on)));
    if (choice !== undefined) site.put(choice);
  }
}
