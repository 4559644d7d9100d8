/** The island's animations, and the numbers of their sprites. */
import { CHARACTERS } from "../../../assets/island/life/characters";
import { animationsIn, spriteRanges } from "./sprites";

export const ANIMATIONS = animationsIn(CHARACTERS);
export const SPRITES = spriteRanges(ANIMATIONS);
