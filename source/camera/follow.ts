import { idiv } from "../math/int32";
import { LookShift } from "./look-shift";
import { SCREEN_HEIGHT } from "./screen";
import type { View } from "./view";

/** How far a target may stray from the screen's centre before the view moves, in screen pixels. */
export interface FollowBox {
  readonly halfWidth: number;
  readonly halfHeight: number;
}

export const PADDED_BOX: FollowBox = { halfWidth: 32, halfHeight: 16 };
/** A box that nothing leaves, for a view that stays still and only look-shifts. */
export const ENDLESS_BOX: FollowBox = { halfWidth: 1 << 20, halfHeight: 1 << 20 };

/** A look-shift keeps the target's middle this many screen pixels inside the screen. */
export const TARGET_MARGIN = 24;
/** Each frame closes one part in this many of the gap between the box and a target outside it. */
const SMOOTHING = 4;

/** How far to move towards something `distance` away, to bring it within `slack`. Rounding up lands exactly. */
function pull(distance: number, slack: number): number {
  if (distance > slack) return idiv(distance - slack + SMOOTHING - 1, SMOOTHING);
  if (distance < -slack) return idiv(distance + slack, SMOOTHING);
  return 0;
}

/** Steers a view after a moving target. */
export class Follow {
  readonly shift = new LookShift();
  /** The centre of the view before the look-shift, in world pixels. */
  anchorX = 0;
  anchorY = 0;

  constructor(readonly box: FollowBox) {}

  /** Takes over from wherever the view is. */
  start(view: View): void {
    this.anchorX = view.centreX;
    this.anchorY = view.centreY;
    this.shift.offset = 0;
  }

  /** One frame, with the target at a world pixel and up (-1), down (1) or neither (0) held. */
  step(view: View, targetX: number, targetY: number, look: number): void {
    const { camera, scale } = view;
    view.centreOn(
      this.anchorX + pull(targetX - this.anchorX, this.box.halfWidth * scale),
      this.anchorY + pull(targetY - this.anchorY, this.box.halfHeight * scale),
    );
    this.anchorX = view.centreX;
    this.anchorY = view.centreY;

    const targetRow = idiv(targetY, scale) - camera.y;
    const boundsAbove = camera.y - camera.bounds.top;
    const boundsBelow = camera.bounds.bottom - SCREEN_HEIGHT - camera.y;
    const targetAbove = SCREEN_HEIGHT - TARGET_MARGIN - targetRow;
    const targetBelow = targetRow - TARGET_MARGIN;
    this.shift.step(look, Math.min(boundsAbove, targetAbove), Math.min(boundsBelow, targetBelow));
    if (this.shift.offset !== 0) view.pan(0, this.shift.offset);
  }
}
