import type { Scene } from "../kit/types";

export const scenes: readonly Scene[] = [];
