/** The tiles that one cache holds, and so the most that a wish list asks for. */
export const TILE_CAPACITY = 78;

/** The most that a screen touches. */
export const MOSAIC_COLUMNS = 3;
export const MOSAIC_ROWS = 5;
