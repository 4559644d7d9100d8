/**
 * A BSP tree of walls as words, for the baker and the game alike. Word 0 is the root's address.
 *
 *     a splitter, at its address        normal x, normal y, distance, front's address, back's address
 *     a leaf, at minus its address      a count of walls, then for each: x1, y1, x2, y2, and an id
 *
 * A point is in front where `normal . point >= distance`. Walls are never cut, which would move their ends to whole
 * pixels: one that crosses a splitter is in the leaves of both sides. Only such walls have an id other than `UNSHARED`.
 */

export const SPLITTER_WORDS = 5;
export const WALL_WORDS = 5;
export const UNSHARED = 0;

/**
 * These limits keep every product within 32 bits. A normal is no longer than a wall, so its product with a point stays
 * under 2^31; and cross products are taken only after a box test has shown that the points are within 46,340 px.
 */
export const MAX_COORDINATE = 1 << 17;
export const MAX_WALL_SPAN = 4096;
export const MAX_RANGE = 16000;

export interface Wall {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
}
