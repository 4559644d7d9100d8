import type { Point } from "../kit/shapes";
import type { DistrictId, Group, Material } from "../kit/types";
import { type Area, noise, outlinesOf, surveyed, widened } from "./areas";
import { SQUARE, WHOLE_CHART } from "./chart";
import type { Crop } from "./fields";
import { boxRound } from "./lines";
import type { Site } from "./site";
import type { Town } from "./town";

/** How a district is laid out. Its steps are listed in the order in which they are taken. */
export interface DistrictPlan {
  readonly id: DistrictId;
  readonly name: string;
  /** Every place belongs to the district with the nearest of these. */
  readonly hearts: readonly Point[];
  readonly ground: Material;
  readonly farmland?: { readonly area: Area; readonly crops: readonly Crop[] };
  /** Lays woods, ponds and other grounds, under the towns and roads. `home` is the district behind its shore. */
  shape?(site: Site, home: Area): void;
  readonly towns: readonly Town[];
  /** Lays what lies over the towns' ground and under the roads: squares, quays, paths. */
  pave?(site: Site): void;
  readonly landmark: { readonly name: string; readonly group: Group; readonly at: Point };
  /** What stands alone by the roads. */
  readonly homesteads?: readonly Group[];
  /** Places what belongs to this district alone, once the scenes have their room and before the towns are built. */
  furnish?(site: Site, home: Area): void;
  /** Fills what is left. */
  plant(site: Site, home: Area): void;
}

const BORDER_STEP = 512;
const BORDER_SWAY = 1.3 * SQUARE;
const [swayAcross, swayDown] = [noise("borders across", 7000), noise("borders down", 7000)];

function nearest(points: readonly Point[], x: number, y: number): number {
  return Math.sqrt(
    points.reduce((least, point) => Math.min(least, (point[0] - x) ** 2 + (point[1] - y) ** 2), Infinity),
  );
}

/** The part of the chart that belongs to a district, sea and all. */
export function territoryOf(plan: DistrictPlan, plans: readonly DistrictPlan[]): Area {
  const rivals = plans.filter((other) => other !== plan).flatMap((other) => other.hearts);
  const exact: Area = {
    box: WHOLE_CHART,
    depthAt(x, y) {
      const [across, down] = [x + BORDER_SWAY * swayAcross(x, y), y + BORDER_SWAY * swayDown(x, y)];
      return (nearest(rivals, across, down) - nearest(plan.hearts, across, down)) / 2;
    },
  };
  const box = boxRound(outlinesOf(widened(exact, SQUARE), 2 * SQUARE).flat());
  return surveyed({ ...exact, box }, BORDER_STEP, BORDER_STEP);
}
