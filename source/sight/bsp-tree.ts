import type { Rect } from "../math/rect";
import type { Frustum } from "./frustum";
import { SPLITTER_WORDS, WALL_WORDS } from "./tree-format";
import type { Words } from "./words";

const NO_LIMIT = 1 << 30;
/** In place of a count of leaves. */
const UNFINISHED = -1;

/** Something that the tree's leaves hold. After changing its position, `place` it again. */
export interface Entity {
  x: number;
  y: number;
  /** The list of the leaf that it is in. */
  neighbours: Entity[] | undefined;
}

export interface Leaf<Held> {
  /** As in `tree-format.ts`. */
  readonly walls: readonly number[];
  readonly entities: Held[];
}

export interface Splitter<Held> {
  readonly walls?: undefined;
  readonly normalX: number;
  readonly normalY: number;
  readonly distance: number;
  readonly frontAddress: number;
  readonly backAddress: number;
  /** Absent until a query first goes there. */
  front: TreeNode<Held> | undefined;
  back: TreeNode<Held> | undefined;
}

export type TreeNode<Held> = Leaf<Held> | Splitter<Held>;

/** Walls and entities, sorted by place. A node is read only when a query first reaches it, so opening costs nothing. */
export class BspTree<Held extends Entity> {
  root: TreeNode<Held>;
  /** How many nodes are in memory. */
  nodesRead = 0;
  /** The result of the last search for leaves, which gave their count. */
  readonly leaves: Leaf<Held>[] = [];

  private readonly pending: TreeNode<Held>[] = [];

  /** The tree starts at word `start` of `words`. */
  constructor(
    private readonly words: Words,
    private readonly start: number,
  ) {
    this.root = this.readRoot();
  }

  /** Frees every node. The entities drop out until they are next placed. */
  forget(): void {
    this.nodesRead = 0;
    this.root = this.readRoot();
  }

  /** Files an entity under the leaf of its position. */
  place(entity: Held): void {
    const { x, y } = entity;
    let node = this.root;
    while (node.walls === undefined) {
      if (node.normalX * x + node.normalY * y >= node.distance) node = node.front ?? this.readFront(node);
      else node = node.back ?? this.readBack(node);
    }
    const entities = node.entities;
    if (entities === entity.neighbours) return;
    this.remove(entity);
    entities.push(entity);
    entity.neighbours = entities;
  }

  remove(entity: Held): void {
    const neighbours = entity.neighbours;
    if (neighbours === undefined) return;
    neighbours[neighbours.indexOf(entity)] = neighbours[neighbours.length - 1];
    neighbours.pop();
    entity.neighbours = undefined;
  }

  /** Descends one side of a splitter where the triangle lies wholly there, and both otherwise. */
  findLeavesInFrustum(frustum: Frustum): number {
    const { x, y, firstX, firstY, lastX, lastY } = frustum;
    const { leaves, pending } = this;
    let found = 0;
    let waiting = 0;
    let node = this.root;
    for (;;) {
      while (node.walls === undefined) {
        const { normalX, normalY, distance } = node;
        const apex = normalX * x + normalY * y;
        const first = apex + normalX * firstX + normalY * firstY;
        const last = apex + normalX * lastX + normalY * lastY;
        if (apex < distance && first < distance && last < distance) {
          node = node.back ?? this.readBack(node);
        } else {
          if (apex < distance || first < distance || last < distance) {
            pending[waiting] = node.back ?? this.readBack(node);
            waiting++;
          }
          node = node.front ?? this.readFront(node);
        }
      }
      leaves[found] = node;
      found++;
      if (waiting === 0) return found;
      waiting--;
      node = pending[waiting];
    }
  }

  findLeavesInRect(rect: Readonly<Rect>): number {
    return this.descend(this.root, rect, 0, NO_LIMIT);
  }

  /** Reads the nodes that a query inside `rect` needs, until `nodesRead` reaches `limit`. True when it has them all. */
  prepare(rect: Readonly<Rect>, limit: number): boolean {
    return this.descend(this.root, rect, 0, limit) !== UNFINISHED;
  }

  private descend(node: TreeNode<Held> | undefined, rect: Readonly<Rect>, found: number, limit: number): number {
    if (node === undefined) return UNFINISHED;
    if (node.walls !== undefined) {
      this.leaves[found] = node;
      return found + 1;
    }
    const { normalX, normalY, distance } = node;
    const { left, top, right, bottom } = rect;
    const least = normalX * (normalX > 0 ? left : right) + normalY * (normalY > 0 ? top : bottom);
    const most = normalX * (normalX > 0 ? right : left) + normalY * (normalY > 0 ? bottom : top);
    let total = found;
    if (most >= distance) {
      if (node.front === undefined && this.nodesRead < limit) this.readFront(node);
      total = this.descend(node.front, rect, total, limit);
    }
    if (least >= distance || total === UNFINISHED) return total;
    if (node.back === undefined && this.nodesRead < limit) this.readBack(node);
    return this.descend(node.back, rect, total, limit);
  }

  private readRoot(): TreeNode<Held> {
    return this.read(this.words.read(this.start, 1)[0]);
  }

  private readFront(splitter: Splitter<Held>): TreeNode<Held> {
    splitter.front = this.read(splitter.frontAddress);
    return splitter.front;
  }

  private readBack(splitter: Splitter<Held>): TreeNode<Held> {
    splitter.back = this.read(splitter.backAddress);
    return splitter.back;
  }

  private read(address: number): TreeNode<Held> {
    this.nodesRead++;
    if (address < 0) {
      const offset = this.start - address;
      const count = this.words.read(offset, 1)[0];
      return { walls: this.words.read(offset + 1, count * WALL_WORDS), entities: [] };
    }
    const [normalX, normalY, distance, frontAddress, backAddress] = this.words.read(
      this.start + address,
      SPLITTER_WORDS,
    );
    return { normalX, normalY, distance, frontAddress, backAddress, front: undefined, back: undefined };
  }
}
