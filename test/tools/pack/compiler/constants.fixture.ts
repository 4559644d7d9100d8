import { idiv } from "../../../../source/math/int32";

export const WIDTH = 400;
export const HALF = idiv(WIDTH, 2);
export const BELOW = -HALF;
export const SHIFT = 4;
