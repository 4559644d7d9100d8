import type { Scene } from "../kit/types";
import * as harbour from "./harbour";
import * as market from "./market";
import * as village from "./village";
import * as orchard from "./orchard";

/** Each district's part of the story. */
export const DISTRICT_STORIES = [harbour, market, village, orchard];

export const scenes: readonly Scene[] = DISTRICT_STORIES.flatMap((district) => district.scenes);
