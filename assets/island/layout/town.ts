import { bottomOf } from "../kit/box";
import { memoized } from "../kit/memo";
import type { Point } from "../kit/shapes";
import { type Group, type Material, type Placement, PLACEMENT_GRID, type Prop } from "../kit/types";
import { streetLife } from "../plots/street";
import { type Area, widened, without } from "./areas";
import { alone, clusters } from "./clusters";
import { Dealer } from "./dealer";
import { extentOf } from "./extent";
import { Interest } from "./interest";
import { distanceToLine, stationsAlong } from "./lines";
import { CLEAR_WIDTH, layWay, ROAD_WIDTH } from "./routes";
import { type Filling, pack, type Packing } from "./scatter";
import { type Footing, on, placed, type Site } from "./site";
import type { StreetPattern } from "./streets";

export interface Town {
  readonly area: Area;
  readonly ground: Material;
  readonly paving: Material;
  readonly streetWidth: number;
  readonly pattern: StreetPattern;
  /** A part with no streets, such as the square round a landmark. */
  readonly square?: Area;
  /** What faces the streets. */
  readonly plots: readonly Group[];
  /** Too small for a street front, but large enough to read from far away. They have first pick of the room left. */
  readonly stalls?: readonly Group[];
  /** What fills the room that is left. */
  readonly fillers: readonly Group[];
  /** It has no benches, pillar boxes or other street furniture. */
  readonly rustic?: boolean;
  /** Small props that stand about in threes, in the last gaps. */
  readonly loiterers: readonly Prop[];
  /** Above 1, a small group must be worth more, for barer streets. Below 1 it gives livelier close views. */
  readonly reserve?: number;
}

/** The room for people and street furniture between a street's middle and the roofs in front of it. */
const PAVEMENT = 40;
/** The share of the views round a place that a group must make lively to be worth its speckle. */
const WORTH = { stall: 0.5, filler: 0.72, company: [0.6, 0.18], single: 0.45 };
/** The least distance between twins. Any more, and a screen holds so many different groups that it loads more sheets. */
const APART = { stall: 1700, filler: 1300, company: 800, single: 400 };
/** How many loiterers stand together. */
const COMPANY = 3;
/** The least gap between two plots. */
const ALLEY = 24;
const SIGHT = 4000;
/** How far back from a sloping street a plot may stand. */
const SETBACKS = [0, 32, 64, 96, 128];

/** Lays a town's streets, and returns those that houses will face. */
export function layStreets(site: Site, town: Town): readonly (readonly Point[])[] {
  const heights = town.plots.map((plot) => extentOf(plot).box.height);
  const roads = site.ways.filter((way) => way.kind === "road");
  const inner = widened(town.area, -town.streetWidth);
  const { fronts, paved } = town.pattern({
    area: town.square === undefined ? inner : without(inner, town.square),
    pitch: Math.max(...heights) + CLEAR_WIDTH + PAVEMENT,
    isOnRoad: (point) =>
      !site.isFreeAt(...point) && roads.some((road) => distanceToLine(road.points, ...point) < ROAD_WIDTH / 4),
  });
  for (const points of paved) layWay(site, points, { kind: "street", material: town.paving, width: town.streetWidth });
  return fronts;
}

/** Stands plots shoulder to shoulder along the north side of each street. */
export function lineStreets(
  site: Site,
  fronts: readonly (readonly Point[])[],
  plots: readonly Group[],
  footing: Footing,
): void {
  const dealer = new Dealer(plots[0].name, SIGHT);
  const fitted = (plot: Group, [x, y]: Point): Placement[] => {
    const { box } = extentOf(plot);
    const offers = SETBACKS.map((setback) => placed(plot, x - box.left, y - CLEAR_WIDTH - bottomOf(box) - setback));
    const offer = offers.find((candidate) => site.fits(candidate, footing));
    return offer === undefined ? [] : [offer];
  };
  for (const front of fronts) {
    let reached = -Infinity;
    for (const { point } of stationsAlong(front, PLACEMENT_GRID)) {
      if (point[0] < reached) continue;
      const offers = plots.flatMap((plot) => fitted(plot, point));
      const choice = dealer.choose(offers, 1000);
      if (choice === undefined) continue;
      site.put(choice);
      reached = point[0] + extentOf(choice.group).box.width + ALLEY;
    }
  }
}

const streetLifeOn = memoized(streetLife);

export const loiterersOf = memoized((loiterers: readonly Prop[]): Group[] => {
  const name = loiterers
    .slice(0, 3)
    .map(({ kind }) => kind)
    .join(", ");
  return clusters(`${name} and company`, {
    size: [120, 48],
    members: COMPANY,
    of: loiterers,
    each: loiterers.toReversed(),
  });
});

export function buildTown(site: Site, town: Town, fronts: readonly (readonly Point[])[]): void {
  const filling: Filling = {
    over: town.area,
    on: (material) => material.element === "land" || material === town.ground,
  };
  lineStreets(site, fronts, town.plots, filling.on);
  pack(site, town.plots, { ...filling, over: town.square === undefined ? town.area : without(town.area, town.square) });
  const interest = new Interest(site, town.area);
  const { loiterers, reserve = 1 } = town;
  const dealer = new Dealer(`gaps ${town.area.box.left}`, SIGHT, Infinity);
  const where = (kinds: number, share: number, apart: number): Packing => ({
    ...filling,
    over: interest.wanting(kinds, share ** (1 / reserve)),
    dealer,
    apart,
  });
  if (town.stalls) pack(site, town.stalls, { ...where(COMPANY, WORTH.stall, APART.stall), on: on(town.ground) });
  const fillers = town.rustic === true ? town.fillers : [...town.fillers, ...streetLifeOn(town.ground)];
  const unlit = fillers.filter((group) => extentOf(group).pools.length === 0);
  pack(site, fillers, { ...where(COMPANY, WORTH.filler, APART.filler), on: on(town.ground) });
  pack(site, unlit, where(COMPANY, WORTH.filler, APART.filler));
  const companies = loiterersOf(loiterers).filter(
    ({ members }) => new Set(members.map(({ prop }) => prop)).size === COMPANY,
  );
  for (const share of WORTH.company) pack(site, companies, where(COMPANY, share, APART.company));
  pack(site, loiterers.map(alone), where(1, WORTH.single, APART.single));
}
