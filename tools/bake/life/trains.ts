/** Puts a train on each stretch of rails. The rails run east and west, with no loops, so a train backs up to return. */
import type { Point } from "../../../assets/island/kit/shapes";
import { stationsAlong } from "../../../assets/island/layout/lines";
import type { Species } from "../../../assets/island/life/types";
import { Habit } from "../../../source/world/life/life-format";
import { bodyOf, type Plan, toAndFro } from "./plan";
import { clearRuns } from "./residents";
import type { Terrain } from "./terrain";

const STATION_GAP = 64;
/** A longer line is shared out, so that a train is never far away and no two meet. */
const LONGEST_STRETCH = 20000;
const SHORTEST_JOURNEY = 1500;
/** Wheels stand on the nearer rail, this far below the way's middle. */
const NEAR_RAIL = 14;
/** Neighbouring vehicles' boxes overlap by this, which joins their buffers. */
const COUPLING = 20;

function planTrain(train: readonly Species[], [west, y]: Point, east: number): Plan[] {
  const spans = train.map((vehicle) => bodyOf(vehicle).width - COUPLING);
  const length = spans.reduce((sum, span) => sum + span, 0);
  const journey = Math.floor(east - west - length);
  if (journey < SHORTEST_JOURNEY) return [];
  let front = west + length;
  return train.map((species, index) => {
    const x = Math.round(front - spans[index] / 2);
    front -= spans[index];
    const line: Point[] = [
      [x, y],
      [x + journey, y],
    ];
    const waypoints = toAndFro(line, ...train[0].rests);
    return { species, habit: Habit.Plain, waypoints, phase: ((west + y) % 97) / 97, refuges: [], reverses: true };
  });
}

export function planTrains(terrain: Terrain, train: readonly Species[]): Plan[] {
  if (train.length === 0) return [];
  const tallest = train.map(bodyOf).reduce((a, b) => (b.height > a.height ? b : a));
  return terrain.layout.island.ways
    .filter(({ kind }) => kind === "rail")
    .flatMap(({ points }) => {
      const stations = stationsAlong(points, STATION_GAP);
      return clearRuns(
        terrain,
        tallest,
        stations.map(({ point: [x, y] }) => [Math.round(x), y + NEAR_RAIL]),
      );
    })
    .filter((run) => run.length > 1)
    .flatMap((run) => {
      const [[west, y], [east]] = [run[0], run[run.length - 1]];
      const count = Math.ceil((east - west) / LONGEST_STRETCH);
      const stretch = Math.floor((east - west) / count);
      return Array.from({ length: count }, (_, index) => west + index * stretch).flatMap((start) =>
        planTrain(train, [start, y], start + stretch),
      );
    });
}
