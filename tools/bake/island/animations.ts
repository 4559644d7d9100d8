/** The island's animations, in the order that numbers their sprites. */
import { FAUNA } from "../../../assets/island/life/fauna";
import { animationsOf } from "../life/animations";

export const ANIMATIONS = animationsOf(FAUNA);
