import { idiv } from "../math/int32";

/** Top speeds, in screen pixels a frame. Speeds are even, as the drawn origin is. */
export const enum PanSpeed {
  Gentle = 8,
  Normal = 16,
  Brisk = 24,
}

const FIRST_SPEED = 2;
/** Long enough for a quick tap to stay at the first speed. */
const CREEP_FRAMES = 5;
/** With the creep, under a second even at 30 frames a second. */
const RAMP_FRAMES = 24;

/** The speed after the d-pad has been held for `frames` earlier frames. */
export function scrollSpeed(frames: number, top: PanSpeed): number {
  const ramp = frames - CREEP_FRAMES;
  if (ramp <= 0) return FIRST_SPEED;
  if (ramp >= RAMP_FRAMES) return top;
  return (FIRST_SPEED + idiv((top - FIRST_SPEED) * ramp, RAMP_FRAMES)) & ~1;
}
