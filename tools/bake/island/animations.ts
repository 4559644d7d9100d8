/** The island's animations, and the numbers of their sprites. */
import * as animations from "../../../assets/island/life/animations";
import { animationsIn, spriteRanges } from "./sprites";

export const ANIMATIONS = animationsIn(animations);
export const SPRITES = spriteRanges(ANIMATIONS);
