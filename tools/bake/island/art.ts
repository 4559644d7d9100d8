/** The distinct pictures of the description. Each is made once, however often it is placed. */
import type { Category, Material, Prop } from "../../../assets/island/kit/types";
import { flattened, shrunkLayer } from "./layer";
import { cached, memoized } from "../../../assets/island/kit/memo";
import { nameOf, paintProp } from "./paint";
import { groundOf } from "./patches";
import { mirrored, type Picture, underLight } from "./picture";
import { type LampSize, paintPool } from "./pools";

/** Stands in for the ground under a picture that is shared between grounds, or whose group names none. */
export const PLAIN_GROUND: Material = { name: "plain", element: "land", tone: 1 };

/** What a picture counts as in the budget. */
export type Account = Category | "lamp pool" | "group" | "sprite" | "ground patch";

export interface Drawable {
  readonly name: string;
  readonly account: Account;
  /** Its picture, `steps` zooms out from the deepest. */
  at(steps: number): Picture;
}

class Art implements Drawable {
  private readonly pictures = new Map<number, Picture>();

  constructor(
    readonly name: string,
    readonly account: Account,
    private readonly picture: Picture,
    private readonly ground: Material = PLAIN_GROUND,
  ) {}

  at(steps: number): Picture {
    if (steps === 0) return this.picture;
    return cached(this.pictures, steps, () => flattened(shrunkLayer(this.picture, steps), groundOf(this.ground).light));
  }
}

const variantsOf = memoized((_source: Prop | Material) => new Map<string, Art>());

export function propArt(prop: Prop, flip = false, lift = 0): Drawable {
  return cached(variantsOf(prop), `${flip} ${lift}`, () => {
    const picture = underLight(paintProp(prop), lift);
    return new Art(nameOf(prop), prop.category, flip ? mirrored(picture) : picture);
  });
}

export function poolArt(size: LampSize, material: Material, leastLift: number): Drawable {
  return cached(variantsOf(material), `${size} ${leastLift}`, () => {
    return new Art(`${size} pool on ${material.name}`, "lamp pool", paintPool(size, material, leastLift), material);
  });
}
