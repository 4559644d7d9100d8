/** How a described world's zooms are made. `steps` counts zooms out from the deepest. */

export const COMPOSED_ZOOMS = 4;
/** The first composed zoom, from which the baked ones are shrunk. */
export const COARSEST_STEPS = COMPOSED_ZOOMS - 1;
/** From here outwards a group is one picture. */
export const MERGED_STEPS = 2;

const SCREEN_WIDTH = 400;
const SCREEN_HEIGHT = 240;

/** Enough zooms for the first to fit the screen, and for one at least to be baked. */
export function zoomCount({ width, height }: { readonly width: number; readonly height: number }): number {
  const fit = Math.ceil(Math.log2(Math.max(width / SCREEN_WIDTH, height / SCREEN_HEIGHT)));
  return Math.max(fit, COMPOSED_ZOOMS) + 1;
}
