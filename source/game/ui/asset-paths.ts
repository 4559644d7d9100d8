/** The fonts and pictures of the interface, for the baker and the game alike. Paths have no extension. */

export const FONT_PATHS = { prose: "fonts/prose", display: "fonts/display", label: "fonts/label" };
export const RETICLE_PATH = "images/reticle";
/** An image table of a hand-sized console, its crank a step further clockwise in each. */
export const CRANK_PATH = "images/crank";
export const LAUNCHER_FOLDER = "launcher";
/** The island alone has these. */
export const TITLE_PATH = "images/title";
export const BALLOON_PATH = "images/balloon";
export const FRIEZE_PATH = "images/frieze";

/** Where the balloon starts on the title, which the launch image must match. */
export const BALLOON_X = 24;
export const BALLOON_Y = 24;

/** In the folder of each world of a gallery: the whole picture, scaled to fit this size. */
export const COVER_PATH = "cover";
export const COVER_WIDTH = 280;
export const COVER_HEIGHT = 148;
