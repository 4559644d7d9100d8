/** The tiles that one cache holds: the most that the loader wants at once (67, at rest), and a few to come back to. */
export const TILE_CAPACITY = 72;
