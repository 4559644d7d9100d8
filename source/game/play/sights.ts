import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import type { View } from "../../camera/view";
import type { Life } from "../../world/life/life";
import type { Sight } from "../hunt/grading";
import type { Target } from "../hunt/hunt-format";
import type { Watch } from "../watch";

/** In one round, no named creature goes further than this from its target's place, in world pixels. */
const ROAMING = 5000;
/** Smaller than this on the screen, a near miss would give away what the player cannot yet see. */
const NOTICEABLE_PIXELS = 6;

/** A quick test that passes over most of the notebook. */
export function mayShow(target: Target, view: View): boolean {
  const { centreX, centreY, scale, extent } = view;
  if (scale > 1 && target.size < NOTICEABLE_PIXELS * scale) return false;
  const roaming = target.creature === undefined ? 0 : ROAMING;
  if (Math.abs(target.y - centreY) > roaming + scale * SCREEN_HEIGHT) return false;
  return extent.wraps || Math.abs(target.x - centreX) <= roaming + scale * SCREEN_WIDTH;
}

/** The fixture of a pair, which counts only while its creature is followed. */
function pairSight(target: Target, life: Life): Sight {
  const followed = life.followed();
  const isTogether = followed !== undefined && followed.name === target.creature && followed.isShowing;
  const obstacle = isTogether ? undefined : "Get both in: follow the other, then look ↑ or ↓.";
  return { x: target.x, y: target.y, lift: 0, countsAnywhere: true, obstacle };
}

/** A target as it is now. Nothing when it cannot be in the picture. */
export function sightOf(target: Target, { life, isFollowing }: Watch): Sight | undefined {
  const { method, creature: name } = target;
  if (name === undefined || life === undefined) return { x: target.x, y: target.y, lift: 0, countsAnywhere: false };
  if (method === "pair") return pairSight(target, life);

  const countsAnywhere = isFollowing && life.followed()?.name === name;
  const creature = life.locate(name);
  if (creature === undefined) return undefined;
  let obstacle: string | undefined;
  if (method === "trail") obstacle = "It hides from you. Leave a trail camera.";
  else if (method === "beam" && !(creature.isShowing && creature.isInBeam)) obstacle = "Wait until a beam is on it.";
  else if (!creature.isShowing) obstacle = "Closer! Zoom in.";
  return { x: creature.x, y: creature.y, lift: creature.light, countsAnywhere, obstacle };
}
