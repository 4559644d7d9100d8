import type { BspTree, Entity } from "./bsp-tree";
import { Frustum } from "./frustum";
import { UNSHARED, WALL_WORDS } from "./tree-format";

/** A frustum among walls: a beam, or a trail camera. After `aim`, `look` before asking what it sees. */
export class Viewer extends Frustum {
  /** The walls that meet the triangle, laid out as in a leaf but from the viewer's position, up to `wallWords`. */
  readonly walls: number[] = [];
  wallWords = 0;

  /** Finds the walls in the triangle. Gives the number of leaves, which it leaves in the tree's `leaves`. */
  look<Held extends Entity>(tree: BspTree<Held>): number {
    const { x, y, minX, minY, maxX, maxY, walls: found } = this;
    const leaves = tree.findLeavesInFrustum(this);
    let size = 0;
    for (const leaf of $range(0, leaves - 1)) {
      const walls = tree.leaves[leaf].walls;
      for (const at of $range(0, walls.length - 1, WALL_WORDS)) {
        const x1 = walls[at];
        const x2 = walls[at + 2];
        if ((x1 < minX && x2 < minX) || (x1 > maxX && x2 > maxX)) continue;
        const y1 = walls[at + 1];
        const y2 = walls[at + 3];
        if ((y1 < minY && y2 < minY) || (y1 > maxY && y2 > maxY)) continue;
        if (!this.meets(x1 - x, y1 - y, x2 - x, y2 - y)) continue;
        const id = walls[at + 4];
        if (id !== UNSHARED && this.hasWall(id, size)) continue;
        found[size] = x1 - x;
        found[size + 1] = y1 - y;
        found[size + 2] = x2 - x;
        found[size + 3] = y2 - y;
        found[size + 4] = id;
        size += WALL_WORDS;
      }
    }
    this.wallWords = size;
    return leaves;
  }

  /** Looks, then fills the start of `seen` with the entities that it sees, and gives their count. */
  lookForEntities<Held extends Entity>(tree: BspTree<Held>, seen: Held[]): number {
    const { minX, minY, maxX, maxY } = this;
    let count = 0;
    for (const leaf of $range(0, this.look(tree) - 1)) {
      for (const entity of tree.leaves[leaf].entities) {
        const { x, y } = entity;
        if (x >= minX && x <= maxX && y >= minY && y <= maxY && this.sees(x, y)) {
          seen[count] = entity;
          count++;
        }
      }
    }
    return count;
  }

  /** Whether a point is in the triangle with no wall touching the line to it, even at an end. */
  sees(worldX: number, worldY: number): boolean {
    if (!this.contains(worldX, worldY)) return false;
    const walls = this.walls;
    const x = worldX - this.x;
    const y = worldY - this.y;
    for (const at of $range(0, this.wallWords - 1, WALL_WORDS)) {
      const x1 = walls[at];
      const y1 = walls[at + 1];
      const x2 = walls[at + 2];
      const y2 = walls[at + 3];
      const side1 = x * y1 - y * x1;
      const side2 = x * y2 - y * x2;
      if ((side1 > 0 && side2 > 0) || (side1 < 0 && side2 < 0)) continue;
      if (side1 === side2) {
        // The wall lies along the line of sight, or the point is the viewer's own position.
        if (x1 * y2 === y1 * x2 && overlapsSpan(x1, x2, x) && overlapsSpan(y1, y2, y)) return false;
        continue;
      }
      const viewerSide = x1 * y2 - y1 * x2;
      const pointSide = (x1 - x) * (y2 - y) - (y1 - y) * (x2 - x);
      if ((viewerSide >= 0 && pointSide <= 0) || (viewerSide <= 0 && pointSide >= 0)) return false;
    }
    return true;
  }

  private hasWall(id: number, size: number): boolean {
    const walls = this.walls;
    for (const at of $range(WALL_WORDS - 1, size - 1, WALL_WORDS)) if (walls[at] === id) return true;
    return false;
  }
}

/** Whether the span between `a` and `b` meets the one between 0 and `end`. */
function overlapsSpan(a: number, b: number, end: number): boolean {
  return Math.min(a, b) <= Math.max(0, end) && Math.max(a, b) >= Math.min(0, end);
}
