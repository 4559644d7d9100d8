/** The one sheet of sparse white dots that every bundle carries. */
export const GRAIN_PATH = "images/grain";
export const GRAIN_WIDTH = 800;
export const GRAIN_HEIGHT = 480;
