/** Builds the tree that `tree-format.ts` describes. The baker runs this; the device only reads the result. */
import { idiv } from "../math/int32";
import { MAX_COORDINATE, MAX_WALL_SPAN, UNSHARED, type Wall } from "./tree-format";

const LEAF_WALLS = 6;
/** How many of a node's walls are tried as splitters. */
const SAMPLES = 9;
/** A wall that lands on both sides counts as this many walls of imbalance. */
const CROSSING_COST = 4;

interface Splitter {
  readonly normalX: number;
  readonly normalY: number;
  readonly distance: number;
}

interface NumberedWall extends Wall {
  readonly id: number;
  shared: boolean;
}

function reachesFront({ normalX, normalY, distance }: Splitter, wall: Wall): boolean {
  return normalX * wall.x1 + normalY * wall.y1 >= distance || normalX * wall.x2 + normalY * wall.y2 >= distance;
}

function reachesBack({ normalX, normalY, distance }: Splitter, wall: Wall): boolean {
  return normalX * wall.x1 + normalY * wall.y1 < distance || normalX * wall.x2 + normalY * wall.y2 < distance;
}

/** The wall's own line, and the two axes through its top left, which part a field of short walls more evenly. */
function splittersOf({ x1, y1, x2, y2 }: Wall): Splitter[] {
  const axes = [
    { normalX: 1, normalY: 0, distance: Math.min(x1, x2) },
    { normalX: 0, normalY: 1, distance: Math.min(y1, y2) },
  ];
  if (x1 === x2 || y1 === y2) return axes;
  return [...axes, { normalX: y2 - y1, normalY: x1 - x2, distance: (y2 - y1) * x1 + (x1 - x2) * y1 }];
}

/** Nothing where no sample leaves both sides with clearly fewer walls. */
function bestSplitter(walls: readonly Wall[]): Splitter | undefined {
  let best: Splitter | undefined;
  let bestCost = walls.length;
  for (const sample of $range(0, SAMPLES - 1)) {
    for (const splitter of splittersOf(walls[idiv(sample * walls.length, SAMPLES)])) {
      let front = 0;
      let back = 0;
      for (const wall of walls) {
        if (reachesFront(splitter, wall)) front++;
        if (reachesBack(splitter, wall)) back++;
      }
      const cost = Math.abs(front - back) + CROSSING_COST * (front + back - walls.length);
      if (cost < bestCost) {
        best = splitter;
        bestCost = cost;
      }
    }
  }
  return best;
}

interface Draft {
  readonly words: number[];
  /** Where each wall's id goes, once it is known which walls are shared. */
  readonly idSlots: { readonly offset: number; readonly wall: NumberedWall }[];
}

function writeLeaf({ words, idSlots }: Draft, walls: readonly NumberedWall[]): number {
  const offset = words.length;
  words.push(walls.length);
  for (const wall of walls) {
    words.push(wall.x1, wall.y1, wall.x2, wall.y2, UNSHARED);
    idSlots.push({ offset: words.length - 1, wall });
  }
  return -offset;
}

function writeNode(draft: Draft, walls: readonly NumberedWall[]): number {
  const splitter = walls.length > LEAF_WALLS ? bestSplitter(walls) : undefined;
  if (splitter === undefined) return writeLeaf(draft, walls);
  const inFront = walls.filter((wall) => reachesFront(splitter, wall));
  const behind = walls.filter((wall) => reachesBack(splitter, wall));
  for (const wall of inFront) if (reachesBack(splitter, wall)) wall.shared = true;
  const front = writeNode(draft, inFront);
  const back = writeNode(draft, behind);
  const offset = draft.words.length;
  draft.words.push(splitter.normalX, splitter.normalY, splitter.distance, front, back);
  return offset;
}

function check({ x1, y1, x2, y2 }: Wall): void {
  if (Math.max(Math.abs(x1), Math.abs(y1), Math.abs(x2), Math.abs(y2)) > MAX_COORDINATE) {
    throw `The wall from ${x1},${y1} to ${x2},${y2} is over ${MAX_COORDINATE} px from the origin: move it nearer`;
  }
  if (Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)) > MAX_WALL_SPAN) {
    throw `The wall from ${x1},${y1} to ${x2},${y2} spans over ${MAX_WALL_SPAN} px: cut it into shorter ones`;
  }
}

export function buildTree(walls: readonly Wall[]): number[] {
  for (const wall of walls) check(wall);
  const draft: Draft = { words: [0], idSlots: [] };
  const numbered = walls.map(({ x1, y1, x2, y2 }, index) => ({ x1, y1, x2, y2, id: index + 1, shared: false }));
  draft.words[0] = writeNode(draft, numbered);
  for (const { offset, wall } of draft.idSlots) if (wall.shared) draft.words[offset] = wall.id;
  return draft.words;
}
