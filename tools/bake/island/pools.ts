/** The light that lamps throw on the ground. */
import { type Material, MEMBER_GRID, type Prop } from "../../../assets/island/kit/types";
import { MAX_CODE } from "../../../source/imaging/plate-format";
import { CLEAR } from "../plates/plate";
import { bottomOf, type Box, boxBetween, rightOf } from "../../../assets/island/kit/box";
import { swatch } from "./patches";
import { type Picture, trimmed } from "./picture";

export type LampSize = NonNullable<Prop["lamp"]>["size"];

const POOLS: Readonly<Record<LampSize, { radiusX: number; radiusY: number; lift: number }>> = {
  small: { radiusX: 96, radiusY: 48, lift: 8 },
  medium: { radiusX: 144, radiusY: 72, lift: 9 },
  large: { radiusX: 208, radiusY: 104, lift: 10 },
};

/** A pool is a picture of its own ground, and a dimmer rim than this would be a dark ring where it crossed a street. */
const RIM_LIFT = 2;

export interface Pool {
  readonly size: LampSize;
  readonly x: number;
  readonly y: number;
}

export function poolBox({ size, x, y }: Pool): Box {
  const { radiusX, radiusY } = POOLS[size];
  return boxBetween(x - radiusX, y - radiusY, x + radiusX, y + radiusY);
}

/** The codes that a pool adds at a point: most under the lamp, and falling smoothly to `RIM_LIFT` at the rim. */
export function liftAt(pool: Pool, x: number, y: number): number {
  const { radiusX, radiusY, lift } = POOLS[pool.size];
  const inside = 1 - ((x - pool.x) / radiusX) ** 2 - ((y - pool.y) / radiusY) ** 2;
  const codes = inside > 0 ? Math.round(lift * inside ** 1.5) : 0;
  return codes < RIM_LIFT ? 0 : codes;
}

/** Lit ground, wherever the lamp adds at least `leastLift` codes. */
export function paintPool(size: LampSize, material: Material, leastLift: number): Picture {
  const pool = { size, x: 0, y: 0 };
  const picture = swatch(material, poolBox(pool), 0);
  let index = 0;
  for (let y = picture.top; y < bottomOf(picture); y++) {
    for (let x = picture.left; x < rightOf(picture); x++, index++) {
      const lift = liftAt(pool, x + 0.5, y + 0.5);
      picture.codes[index] = lift < leastLift ? CLEAR : Math.min(MAX_CODE, picture.codes[index] + lift);
    }
  }
  return trimmed(picture, MEMBER_GRID);
}
