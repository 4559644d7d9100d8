/** The story's sightings, solved on the real island. */
import { buildIsland } from "../../../assets/island";
import { memoized } from "../../../assets/island/kit/memo";
import type { Point } from "../../../assets/island/kit/shapes";
import type { Scene } from "../../../assets/island/kit/types";
import { CHARACTERS } from "../../../assets/island/life/characters";
import type { Character } from "../../../assets/island/life/types";
import { story } from "../../../assets/story";
import type { Sighting } from "../../../assets/story/types";
import { targetOf } from "../../../tools/bake/game/island-targets";
import { Layout, type Placed } from "../../../tools/bake/island/layout";

export const layout = new Layout(buildIsland());
export const sightings = story.chapters.flatMap((chapter) => chapter.sightings);

export const solved = memoized((sighting: Sighting) => targetOf(layout, sighting, CHARACTERS));

export function characterOf({ subject }: Sighting): Character | undefined {
  return "creature" in subject ? CHARACTERS.find(({ name }) => name === subject.creature) : undefined;
}

/** Nothing when the subject is at the landmark itself. */
export function sceneOf(sighting: Sighting): Scene | undefined {
  if ("tag" in sighting.subject) return sighting.subject.scene;
  const near = characterOf(sighting)?.near;
  return typeof near === "string" ? undefined : near;
}

export function placementOf({ group }: Scene): Placed {
  const placed = layout.placed.find((each) => each.group === group);
  if (placed === undefined) throw new Error(`"${group.name}" is not on the island`);
  return placed;
}

export function offsetBetween(from: { x: number; y: number }, to: { x: number; y: number }): Point {
  return [to.x - from.x, to.y - from.y];
}

/** What is wrong with each of `among`, by id, so that one failure lists them all. */
export function faults(among: readonly Sighting[], faultOf: (sighting: Sighting) => string | false): string[] {
  return among.flatMap((sighting) => {
    const fault = faultOf(sighting);
    return fault === false ? [] : [`${sighting.id}: ${fault}`];
  });
}
