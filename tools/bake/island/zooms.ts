/** How a described world's zooms are made. `steps` counts zooms out from the deepest. */

export const COMPOSED_ZOOMS = 4;
/** The first composed zoom, from which the baked ones are shrunk. */
export const COARSEST_STEPS = COMPOSED_ZOOMS - 1;
/** From here outwards a group is one picture. */
export const MERGED_STEPS = 2;
/** The steps of each composed zoom, from the first to the deepest. */
export const COMPOSED_STEPS = Array.from({ length: COMPOSED_ZOOMS }, (_, depth) => COARSEST_STEPS - depth);
