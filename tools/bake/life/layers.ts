/** Sorts creatures into layers by the zoom from which they show, and files each layer by cell. */
import type { Point } from "../../../assets/island/kit/shapes";
import { between, distance } from "../../../assets/island/layout/lines";
import type { Kind, Layer } from "../../../source/world/life/life-format";
import type { Layout } from "../island/layout";
import type { Plan } from "./plan";

/**
 * From the furthest in. `crowd` is the most creatures of a square block that show from that zoom, which holds the
 * sprites on a screen to about eight however far out it is.
 */
const LAYERS = [
  { steps: 3, cellSize: 2048, crowd: 1 },
  { steps: 2, cellSize: 1024, crowd: 4 },
  { steps: 1, cellSize: 512, crowd: Infinity },
];
const BLOCK = 1024;
/** A creature shows from the zoom at which it is this many pixels long. */
const LEAST_SCREEN_SIZE = 8;
/** Anything as long as this would be missed, so it is never thinned out. */
const CONSPICUOUS_SIZE = 160;
/** Legs are filed in pieces of this length, so that a long diagonal one is not in every cell of its box. */
const FILING_STRIDE = 256;

export interface Filed {
  readonly plan: Plan;
  readonly layer: number;
  readonly record: readonly number[];
}

/** Makes a function that gives each creature its layer, in the order that they are offered. */
export function layerChooser(): (plan: Plan, kind: Kind) => number {
  const crowds = new Map<string, number>();
  return ({ waypoints: [{ at }], name }, { width, height }) => {
    const size = Math.max(width, height);
    const block = at.map((length) => Math.floor(length / BLOCK)).join();
    const crowd = crowds.get(block) ?? 0;
    const isExempt = name !== undefined || size >= CONSPICUOUS_SIZE;
    const layer = LAYERS.findIndex(
      (each) => size >= LEAST_SCREEN_SIZE << each.steps && (isExempt || crowd < each.crowd),
    );
    if (layer >= 0) crowds.set(block, crowd + 1);
    return layer < 0 ? LAYERS.length - 1 : layer;
  };
}

function cellsOf({ waypoints, refuges }: Plan, { cellSize, columns, rows }: Layer): Set<number> {
  const points = waypoints.map(({ at }) => at);
  const legs = [
    ...points.map((point, index) => [point, points[(index + 1) % points.length]]),
    ...refuges.flatMap((refuge) => points.map((point) => [point, refuge])),
  ];
  const cells = new Set<number>();
  const span = (a: Point, b: Point, axis: number, count: number): number[] => [
    Math.max(0, Math.floor((Math.min(a[axis], b[axis]) - 1) / cellSize)),
    Math.min(count - 1, Math.floor((Math.max(a[axis], b[axis]) + 1) / cellSize)),
  ];
  for (const [from, to] of legs) {
    const pieces = Math.max(1, Math.ceil(distance(from, to) / FILING_STRIDE));
    for (let piece = 0; piece < pieces; piece++) {
      const [a, b] = [between(from, to, piece / pieces), between(from, to, (piece + 1) / pieces)];
      const [[left, right], [top, bottom]] = [span(a, b, 0, columns), span(a, b, 1, rows)];
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) cells.add(row * columns + column);
      }
    }
  }
  return cells;
}

/** Appends every layer to `words`. */
export function writeLayers({ island, zooms }: Layout, creatures: readonly Filed[], words: number[]): Layer[] {
  return LAYERS.map(({ steps, cellSize }, number) => {
    const [columns, rows] = [Math.ceil(island.width / cellSize), Math.ceil(island.height / cellSize)];
    const layer = { fromZoom: zooms - 1 - steps, cellSize, columns, rows, index: words.length };
    const cells = Array.from({ length: columns * rows }, (): number[] => []);
    for (const { plan, record } of creatures.filter((creature) => creature.layer === number)) {
      for (const cell of cellsOf(plan, layer)) cells[cell].push(...record);
    }
    let offset = layer.index + cells.length + 1;
    for (const cell of cells) {
      words.push(offset);
      offset += cell.length;
    }
    words.push(offset);
    for (const cell of cells) words.push(...cell);
    return layer;
  });
}
