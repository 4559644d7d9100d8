/** The tree and a brute force on one scene, compiled to Lua for `tools/bench/sight.ts` to time. */
import { Random } from "../../../source/math/random";
import { DEGREE, TURN } from "../../../source/sight/angle";
import { BspTree, type Entity } from "../../../source/sight/bsp-tree";
import { buildTree } from "../../../source/sight/build-tree";
import { type Wall, WALL_WORDS } from "../../../source/sight/tree-format";
import { Viewer } from "../../../source/sight/viewer";
import { WordsInMemory } from "../../../source/sight/words";

const COUNT = 2000;
/** As crowded with walls as a town: about eight to a screen at zoom 7. */
const SIDE = 10000;
const LONGEST_WALL = 200;
const QUERIES = 100;

/** Rejects by range first, then makes the same exact tests as the tree's query. */
function bruteForce(viewer: Viewer, walls: readonly Wall[], entities: readonly Entity[]): number {
  const { x, y, range, walls: found } = viewer;
  const [left, top, right, bottom] = [x - range, y - range, x + range, y + range];
  let size = 0;
  for (const wall of walls) {
    const { x1, x2 } = wall;
    if ((x1 < left && x2 < left) || (x1 > right && x2 > right)) continue;
    const { y1, y2 } = wall;
    if ((y1 < top && y2 < top) || (y1 > bottom && y2 > bottom)) continue;
    if (!viewer.meets(x1 - x, y1 - y, x2 - x, y2 - y)) continue;
    found[size] = x1 - x;
    found[size + 1] = y1 - y;
    found[size + 2] = x2 - x;
    found[size + 3] = y2 - y;
    found[size + 4] = 0;
    size += WALL_WORDS;
  }
  viewer.wallWords = size;
  let seen = 0;
  for (const entity of entities) {
    const entityX = entity.x;
    if (entityX < left || entityX > right || entity.y < top || entity.y > bottom) continue;
    if (viewer.sees(entityX, entity.y)) seen++;
  }
  return seen;
}

/** Sets the scene up, then asks the tree, the brute force or neither. Gives the queries, and the entities seen in all. */
export function query(method: "neither" | "tree" | "brute force", degrees: number, range: number): number[] {
  const random = new Random(1);
  const walls: Wall[] = [];
  const entities: Entity[] = [];
  while (walls.length < COUNT) {
    const [x1, y1] = [random.below(SIDE), random.below(SIDE)];
    const [dx, dy] = [random.between(-LONGEST_WALL, LONGEST_WALL), random.between(-LONGEST_WALL, LONGEST_WALL)];
    walls.push({ x1, y1, x2: x1 + dx, y2: y1 + dy });
    entities.push({ x: random.below(SIDE), y: random.below(SIDE), neighbours: undefined });
  }
  const tree = new BspTree<Entity>(new WordsInMemory(buildTree(walls)), 0);
  tree.findLeavesInRect({ left: -SIDE, top: -SIDE, right: 2 * SIDE, bottom: 2 * SIDE });
  for (const entity of entities) tree.place(entity);

  const viewer = new Viewer(degrees * DEGREE, range);
  const found: Entity[] = [];
  let seen = 0;
  for (const _ of $range(1, QUERIES)) {
    viewer.aim(random.below(SIDE), random.below(SIDE), random.below(TURN));
    if (method === "tree") seen += viewer.lookForEntities(tree, found);
    else if (method === "brute force") seen += bruteForce(viewer, walls, entities);
  }
  return [QUERIES, seen];
}
