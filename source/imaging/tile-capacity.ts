/** The tiles that one cache holds: the most that the loader wants at once at rest. */
export const TILE_CAPACITY = 78;
