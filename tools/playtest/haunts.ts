import type { Point } from "../../assets/island/kit/shapes";
import type { Island } from "../../assets/island/kit/types";
import type { Character } from "../../assets/island/life/types";
import { placeCharacter } from "../bake/life/characters";

/** By name, each character's middle when it is at its first stop. */
export function hauntsOf(island: Island, characters: readonly Character[]): Map<string, Point> {
  return new Map(
    characters.map((character) => {
      const [[x, y]] = placeCharacter(island, character);
      return [character.name, [x, Math.round(y - character.animation.frames[0].height / 2)]];
    }),
  );
}
