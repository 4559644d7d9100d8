/** Where the story is played. A passer-by there would stand in front of a subject, or be taken for one of the cast. */
import { bottomOf, type Box, boxBetween, rightOf } from "../../../assets/island/kit/box";
import { boxRound } from "../../../assets/island/layout/lines";
import { bodyOf, type Plan } from "./plan";
import type { Terrain } from "./terrain";

/** All that a creature covers on its round. */
function sweepOf({ species, waypoints }: Plan): Box {
  const { width, height } = bodyOf(species);
  const route = boxRound(waypoints.map(({ at }) => at));
  return boxBetween(route.left - width / 2, route.top - height, rightOf(route) + width / 2, bottomOf(route));
}

/** The props of each group that holds a subject, and the rounds of the named creatures. */
export function stagesOf({ members }: Terrain, named: readonly Plan[]): Box[] {
  const scenes = new Set(members.filter(({ member }) => member.tag !== undefined).map(({ placed }) => placed));
  return [...members.filter(({ placed }) => scenes.has(placed)).map(({ box }) => box), ...named.map(sweepOf)];
}
