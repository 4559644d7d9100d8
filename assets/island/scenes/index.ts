import type { Scene } from "../kit/types";
import * as harbour from "./harbour";

/** Each district's part of the story. */
export const DISTRICT_STORIES = [harbour];

export const scenes: readonly Scene[] = DISTRICT_STORIES.flatMap((district) => district.scenes);
