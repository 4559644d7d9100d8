/** The few walls that cast the same shadows from the lighthouse's lamp as all the island's solids do. */
import type { Box } from "../../../assets/island/kit/box";
import type { Point } from "../../../assets/island/kit/shapes";
import { cornersOf, distance } from "../../../assets/island/layout/lines";
import type { Wall } from "../../../source/sight/tree-format";
import { LIGHTHOUSE_RANGE } from "../../../source/world/life/beams";

/** Rays pass this many radians to either side of each wall's ends: under a pixel at the beam's range. */
const GRAZE = 1e-4;

function cross([ax, ay]: Point, [bx, by]: Point): number {
  return ax * by - ay * bx;
}

/** The two corners of a box that bound its shadow, from the lamp's position. */
function silhouetteOf(solid: Box, [x, y]: Point): [Point, Point] {
  const corners = cornersOf(solid).map(([cornerX, cornerY]): Point => [cornerX - x, cornerY - y]);
  return [corners.reduce((a, b) => (cross(a, b) < 0 ? b : a)), corners.reduce((a, b) => (cross(a, b) > 0 ? b : a))];
}

function depthAlong(ray: Point, [from, to]: readonly [Point, Point]): number {
  if (cross(from, ray) < 0 || cross(ray, to) < 0) return Infinity;
  return cross(from, to) / cross(ray, [to[0] - from[0], to[1] - from[1]]);
}

export function skylineFrom(lamp: Point, solids: readonly Box[]): Wall[] {
  const walls = solids
    .filter((solid) => cornersOf(solid).some((corner) => distance(lamp, corner) < LIGHTHOUSE_RANGE))
    .map((solid) => silhouetteOf(solid, lamp))
    .filter(([from, to]) => cross(from, to) > 0);
  const angles = walls.flat().flatMap(([x, y]) => [Math.atan2(y, x) - GRAZE, Math.atan2(y, x) + GRAZE]);
  const nearest = angles.flatMap((angle) => {
    const depths = walls.map((wall) => depthAlong([Math.cos(angle), Math.sin(angle)], wall));
    const least = Math.min(...depths);
    return least === Infinity ? [] : [walls[depths.indexOf(least)]];
  });
  const [x, y] = lamp;
  return [...new Set(nearest)].map(([from, to]) => ({
    x1: x + from[0],
    y1: y + from[1],
    x2: x + to[0],
    y2: y + to[1],
  }));
}
