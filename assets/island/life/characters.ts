import { DISTRICT_STORIES } from "../scenes";
import type { Character } from "./types";

/** The story's named creatures. */
export const CHARACTERS: readonly Character[] = DISTRICT_STORIES.flatMap((district) => district.characters);
