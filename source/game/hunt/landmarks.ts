import type { Place } from "./hunt-format";

/** The index of the landmark nearest to a world pixel, or -1 if there are none. */
export function nearestLandmark(landmarks: readonly Place[], x: number, y: number): number {
  let nearest = -1;
  let least = 0;
  landmarks.forEach((landmark, index) => {
    // In sixteens, so that the squares fit in 32 bits.
    const dx = (landmark.x - x) >> 4;
    const dy = (landmark.y - y) >> 4;
    if (nearest >= 0 && dx * dx + dy * dy >= least) return;
    nearest = index;
    least = dx * dx + dy * dy;
  });
  return nearest;
}
