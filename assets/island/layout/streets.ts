/** The patterns that a town's streets make. */
import type { Random } from "../../../source/math/random";
import { type Box, rightOf } from "../kit/box";
import { seeded } from "../kit/seeded";
import type { Point } from "../kit/shapes";
import { type Area, noise } from "./areas";
import { at } from "./chart";
import { between, rounded, stationsAlong } from "./lines";

export interface Streets {
  /** Those that houses face, each from west to east. */
  readonly fronts: readonly (readonly Point[])[];
  /** Those that need paving: the lanes, and the fronts that are not already a road. */
  readonly paved: readonly (readonly Point[])[];
}

export interface StreetRoom {
  /** Where streets may run. */
  readonly area: Area;
  /** The distance between streets that leaves room for a plot. */
  readonly pitch: number;
  readonly isOnRoad: (point: Point) => boolean;
}

export type StreetPattern = (room: StreetRoom) => Streets;

const STEP = 192;
const SHORTEST_RUN = 7;
/** The points of a street from one lane to the next. */
const BLOCK = { least: 13, most: 24 };

/** The unbroken stretches of a line that lie in an area. */
function runsIn(area: Area, points: readonly Point[]): Point[][] {
  const runs: Point[][] = [[]];
  for (const point of points) {
    if (area.depthAt(...point) > 0) runs[runs.length - 1].push(point);
    else runs.push([]);
  }
  return runs.filter((run) => run.length >= SHORTEST_RUN);
}

/** A road's course across a box, a point every `STEP`, carried on level where the road stops short. */
function courseAcross(box: Box, road: readonly Point[]): Point[] {
  const middle = box.top + box.height / 2;
  const near = stationsAlong(road, 32).filter(
    ({ point, heading }) => Math.abs(point[1] - middle) < box.height && Math.abs(Math.sin(heading)) < 0.45,
  );
  return Array.from({ length: Math.ceil((rightOf(box) - box.left) / STEP) }, (_, index) => {
    const x = Math.round(box.left) + index * STEP;
    const nearest = near.reduce((best, next) =>
      Math.abs(next.point[0] - x) < Math.abs(best.point[0] - x) ? next : best,
    );
    return [x, nearest.point[1]];
  });
}

function lanesFrom(run: readonly Point[], others: readonly Point[], area: Area, random: Random): Point[][] {
  const lanes: Point[][] = [];
  for (let index = random.between(1, SHORTEST_RUN - 1); index < run.length; index++) {
    const from = run[index];
    const slant = random.between(-1, 1) * STEP;
    const to = others.find(([x]) => x === from[0] + slant);
    if (to === undefined || area.depthAt(...between(from, to, 0.5)) < 0) continue;
    lanes.push([from, to]);
    index += random.between(BLOCK.least, BLOCK.most);
  }
  return lanes;
}

/** Streets that follow the bends of a road on either side, more loosely the further out, joined by short lanes. */
export function terraces(road: readonly Point[], looseness = 60): StreetPattern {
  return ({ area, pitch, isOnRoad }) => {
    const name = `terraces ${area.box.left}`;
    const [random, sway] = [seeded(name), noise(name, 6500)];
    const course = courseAcross(area.box, road);
    const spine = runsIn(area, course.filter(isOnRoad));
    const fronts = [...spine];
    const paved: Point[][] = [];
    for (const side of [-1, 1]) {
      let [line, reached] = [course, course.filter(isOnRoad)];
      for (let count = 0; count < area.box.height / pitch; count++) {
        line = line.map(([x, y]) => [x, Math.round(y + side * (pitch + looseness * (1 + sway(x, y * 0.7))))]);
        const joined = runsIn(area, line)
          .map((run) => ({ run, lanes: lanesFrom(run, reached, area, random) }))
          .filter(({ run, lanes }) => lanes.length > 0 || run.some(isOnRoad));
        reached = joined.flatMap(({ run }) => run);
        fronts.push(...joined.map(({ run }) => run));
        paved.push(...joined.flatMap(({ run, lanes }) => [run, ...lanes]));
      }
    }
    return { fronts, paved };
  };
}

/** Half of an oval, from west to east: the southern half when `radiusY` is positive. */
export function arc([x, y]: Point, radiusX: number, radiusY: number): Point[] {
  const count = Math.ceil((Math.PI * radiusX) / STEP);
  const angles = Array.from({ length: count + 1 }, (_, index) => (Math.PI * index) / count);
  return rounded(angles.map((angle) => [x - radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)]));
}

const RING_STRETCH = 1.45;
const SPOKES = 6;

/** Rings round a place on the chart, with spokes between. */
export function rings(x: number, y: number, count: number): StreetPattern {
  return ({ pitch }) => {
    const centre = at(x, y);
    const radii = Array.from({ length: count }, (_, ring) => (ring + 1.4) * pitch);
    const fronts = radii.flatMap((radius) => [-1, 1].map((side) => arc(centre, radius * RING_STRETCH, side * radius)));
    const spokes = Array.from({ length: SPOKES }, (_, spoke) => {
      const angle = (2 * Math.PI * (spoke + 0.5)) / SPOKES;
      const ends = [radii[0], radii[count - 1]];
      return rounded(
        ends.map((radius) => [
          centre[0] + radius * RING_STRETCH * Math.cos(angle),
          centre[1] + radius * Math.sin(angle),
        ]),
      );
    });
    return { fronts, paved: [...fronts, ...spokes] };
  };
}
