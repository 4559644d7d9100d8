import { emptyRect, type Rect } from "../math/rect";
import type { Urgency } from "./budget";
import type { Level } from "./picture";
import { TILE_HEIGHT, TILE_WIDTH } from "./plate-format";
import type { Need } from "./tile";

/** Why some tiles of one zoom are wanted. */
export interface Reason {
  level: Level;
  need: Need;
  urgency: Urgency;
  /** In pixels of the zoom. */
  readonly area: Rect;
  /** Whether a glimpse of that area will do, in place of whole tiles. */
  isGlimpse: boolean;
}

/** A tile that is wanted and cannot yet be shown. */
export interface Wish {
  reason: Reason;
  column: number;
  row: number;
  distance: number;
}

const part = emptyRect();

/** The part of its tile that a wish is for, unless that is all of it. One object serves every answer. */
export function partOf({ reason, column, row }: Wish): Readonly<Rect> | undefined {
  if (!reason.isGlimpse) return undefined;
  const { left, top, right, bottom } = reason.area;
  const x = column * TILE_WIDTH;
  const y = row * TILE_HEIGHT;
  part.left = Math.max(left - x, 0);
  part.top = Math.max(top - y, 0);
  part.right = Math.min(right - x, TILE_WIDTH);
  part.bottom = Math.min(bottom - y, TILE_HEIGHT);
  return part;
}
