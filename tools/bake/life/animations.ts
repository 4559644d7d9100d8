import type { Animation } from "../../../assets/island/kit/types";
import type { Fauna } from "../../../assets/island/life/types";
import { animationsIn } from "../island/sprites";

/** The animations to bake with the island, in the order that numbers their sprites. */
export function animationsOf({ residents, train, watchman, characters }: Fauna): Animation[] {
  return animationsIn([
    residents.map(({ species }) => species),
    train,
    watchman,
    characters.map(({ animation }) => animation),
  ]);
}
