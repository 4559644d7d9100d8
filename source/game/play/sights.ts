import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import type { View } from "../../camera/view";
import type { Life } from "../../world/life/life";
import { isOnScreen, type Sight } from "../hunt/grading";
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

/** A pair counts only while its creature is followed. Either half alone is a near miss that points to the other. */
function pairSight(target: Target, name: string, life: Life, view: View): Sight | undefined {
  const isFollowed = life.followed()?.name === name;
  const creature = life.locate(name);
  if (creature === undefined) return undefined;
  const fixture = { x: target.x, y: target.y, lift: 0, countsAnywhere: true };
  const isCreatureAbove = creature.y < target.y;
  if (!creature.isShowing) {
    return { ...fixture, obstacle: `Aim at what moves ${isCreatureAbove ? "above" : "below"} it, and hold Ⓐ.` };
  }

  const [x, y] = view.toScreen(target.x, target.y);
  if (isFollowed && isOnScreen(x, y)) return { ...fixture, partner: { x: creature.x, y: creature.y } };
  let obstacle = `Aim at the ${creature.label} and hold Ⓐ to follow.`;
  if (isFollowed && !isOnScreen(x, 0)) obstacle = "Wait until it passes the other, or zoom out.";
  else if (isFollowed) obstacle = `Hold ${isCreatureAbove ? "↓" : "↑"} to get the other in too, or zoom out.`;
  return isOnScreen(x, y) ? { ...fixture, obstacle } : { ...fixture, x: creature.x, y: creature.y, obstacle };
}

/** A target as it is now. Nothing when it cannot be in the picture. */
export function sightOf(target: Target, { life, view, isFollowing }: Watch): Sight | undefined {
  const { method, creature: name } = target;
  if (name === undefined || life === undefined) return { x: target.x, y: target.y, lift: 0, countsAnywhere: false };
  if (method === "pair") return pairSight(target, name, life, view);

  const countsAnywhere = isFollowing && life.followed()?.name === name;
  const creature = life.locate(name);
  if (creature === undefined) return undefined;
  let obstacle: string | undefined;
  if (method === "trail") obstacle = "It hides. Set a trail camera: Ⓑ, then Cameras.";
  else if (method === "beam" && !(creature.isShowing && creature.isInBeam)) obstacle = "Wait until a beam is on it.";
  else if (!creature.isShowing) obstacle = "Closer! Zoom in.";
  return { x: creature.x, y: creature.y, lift: creature.light, countsAnywhere, obstacle };
}
