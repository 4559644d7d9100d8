import type { Character } from "./types";

/** The story's named creatures. */
export const CHARACTERS: readonly Character[] = [];
