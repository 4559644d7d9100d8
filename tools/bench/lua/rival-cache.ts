export const RIVAL_EXPOSURES = 16;
/** The most tiles that a screen touches, and one more each way, which is the least that could load ahead of a pan. */
export const RIVAL_COLUMNS = 4;
export const RIVAL_ROWS = 6;
