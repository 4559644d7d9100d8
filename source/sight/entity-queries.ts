/** Each query fills the start of `found` and gives the count, so that one array serves every frame. */
import { emptyRect, type Rect, setRect } from "../math/rect";
import type { BspTree, Entity } from "./bsp-tree";
import { MAX_RANGE } from "./tree-format";

export interface Circle {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

const square = emptyRect();

export function entitiesInRect<Held extends Entity>(tree: BspTree<Held>, rect: Readonly<Rect>, found: Held[]): number {
  const { left, top, right, bottom } = rect;
  let count = 0;
  for (const leaf of $range(0, tree.findLeavesInRect(rect) - 1)) {
    for (const entity of tree.leaves[leaf].entities) {
      if (entity.x >= left && entity.x < right && entity.y >= top && entity.y < bottom) {
        found[count] = entity;
        count++;
      }
    }
  }
  return count;
}

/** The rim counts as inside. */
export function entitiesInCircle<Held extends Entity>(tree: BspTree<Held>, circle: Circle, found: Held[]): number {
  const { x, y, radius } = circle;
  if (radius > MAX_RANGE) throw `A radius of ${radius} px is out of reach: use up to ${MAX_RANGE}`;
  setRect(square, x - radius, y - radius, x + radius + 1, y + radius + 1);
  let count = 0;
  for (const index of $range(0, entitiesInRect(tree, square, found) - 1)) {
    const entity = found[index];
    const dx = entity.x - x;
    const dy = entity.y - y;
    if (dx * dx + dy * dy <= radius * radius) {
      found[count] = entity;
      count++;
    }
  }
  return count;
}
