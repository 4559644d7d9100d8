import type { Prop } from "../../../kit/types";
import type { Painter } from "./trim";

type Extras = Partial<Pick<Prop, "variation" | "category" | "flat" | "lamp" | "spots">> & {
  /** The width of the ground that it blocks. */
  readonly solid?: number;
};

const MAX_DEPTH = 240;

/** A prop painted freely: a building, unless `extras` says otherwise. */
export function fixture(
  kind: string,
  size: readonly [width: number, height: number],
  extras: Extras,
  paint: Painter,
): Prop {
  const { solid, ...rest } = extras;
  const blocked = solid === undefined ? undefined : { width: solid, depth: Math.min(MAX_DEPTH, Math.round(solid / 2)) };
  return { kind, category: "building", width: size[0], height: size[1], solid: blocked, paint, ...rest };
}
