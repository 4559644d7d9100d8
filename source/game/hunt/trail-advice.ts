/** Whether a trail camera will catch what the notebook wants, and if not, what to change. */
import { type Creature, moveTo } from "../../world/life/creature";
import { REPORT_TICKS, TICKS_PER_SECOND } from "../../world/life/life-format";
import type { Population } from "../../world/life/population";
import { TRAIL_RANGE, type TrailCamera } from "../../world/life/trail-cameras";
import type { Target } from "./hunt-format";

/** No named creature's round is longer. */
const ROUND_TICKS = 20 * TICKS_PER_SECOND;
/** A camera this near to a target's place, in world pixels, is taken to be meant for it. */
const MEANT_WITHIN = 3 * TRAIL_RANGE;

/** The nearest of the eight points of the compass. 5 to 12 is very nearly the slope that lies between two. */
function compassWord(dx: number, dy: number): string {
  const across = dx < 0 ? "west" : "east";
  const down = dy < 0 ? "north" : "south";
  if (12 * Math.abs(dy) < 5 * Math.abs(dx)) return across;
  return 12 * Math.abs(dx) < 5 * Math.abs(dy) ? down : `${down}-${across}`;
}

/** A creature tells the cameras where it is only now and then, so it must stay in sight from one report to the next. */
function passesInSight(creature: Readonly<Creature>, camera: TrailCamera): boolean {
  const walker = { ...creature };
  let wasSeen = false;
  for (const time of $range(0, ROUND_TICKS + REPORT_TICKS, REPORT_TICKS)) {
    moveTo(walker, time);
    const isSeen = camera.cone.sees(walker.x, walker.y);
    if (isSeen && wasSeen) return true;
    wasSeen = isSeen;
  }
  return false;
}

/** Two lines, for the banner or the notebook. `wanted` are the trail sightings that are still to find. */
export function trailAdvice(camera: TrailCamera, wanted: readonly Target[], population: Population): string[] {
  let advice = ["No tracks from the notebook pass this camera.", "It will catch only passers-by."];
  let least = MEANT_WITHIN * MEANT_WITHIN;
  for (const target of wanted) {
    const dx = target.x - camera.x;
    // A camera looks for feet.
    const dy = target.y + (target.size >> 1) - camera.y;
    if (Math.abs(dx) > MEANT_WITHIN || Math.abs(dy) > MEANT_WITHIN) continue;
    const creature = population.named(target.creature ?? "");
    if (creature !== undefined && passesInSight(creature, camera)) {
      return ["The camera faces fresh tracks. Zoom far out", "or go elsewhere, and wait for the click."];
    }
    const squared = dx * dx + dy * dy;
    if (squared >= least) continue;
    least = squared;
    const remedy = squared < TRAIL_RANGE * TRAIL_RANGE ? "Aim it again, or move it." : "Move it closer.";
    advice = [`There are tracks to the ${compassWord(dx, dy)}, but the`, `camera misses them. ${remedy}`];
  }
  return advice;
}
