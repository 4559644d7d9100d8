import type { Life } from "../../world/life/life";
import type { Sight } from "../hunt/grading";
import type { Target } from "../hunt/hunt-format";
import type { Watch } from "../watch";

/** A named creature stays within this many world pixels of its target's place; further off, it is not looked up. */
const ROAMING = 8000;

/** The fixture of a pair, which counts only while its creature is followed. */
function pairSight(target: Target, life: Life): Sight {
  const followed = life.followed();
  const isTogether = followed !== undefined && followed.name === target.creature && followed.isShowing;
  const obstacle = isTogether ? undefined : "Get both in: follow the other, then look ↑ or ↓.";
  return { x: target.x, y: target.y, lift: 0, countsAnywhere: true, obstacle };
}

/** A target as it is now. Nothing when it cannot be in the picture. */
export function sightOf(target: Target, { life, view, isFollowing }: Watch): Sight | undefined {
  const { method, creature: name } = target;
  if (name === undefined || life === undefined) return { x: target.x, y: target.y, lift: 0, countsAnywhere: false };
  if (Math.abs(target.x - view.centreX) > ROAMING || Math.abs(target.y - view.centreY) > ROAMING) return undefined;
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
