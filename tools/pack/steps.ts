import type { BundleFiles } from "./formats";

export type Progress = (done: number, total: number) => void;

/** What a step's module exports. */
export interface Baker {
  bake(progress: Progress): BundleFiles | Promise<BundleFiles>;
}

/**
 * One part of the bundle. It is baked again only when the code that it uses changes, or a file or folder that this code
 * names as `new URL("./data", import.meta.url)`.
 */
export interface BuildStep {
  readonly name: string;
  /** From the project's root. */
  readonly module: string;
  /** Whether bundles of a user's pictures carry it too. */
  readonly common?: boolean;
}

export const BUILD_STEPS: readonly BuildStep[] = [
  { name: "interface", module: "tools/bake/game/interface-step.ts", common: true },
  { name: "grain", module: "tools/bake/grain.ts", common: true },
  { name: "self-test", module: "tools/bake/self-test.ts", common: true },
  { name: "title", module: "tools/bake/game/title-step.ts" },
  { name: "island", module: "tools/bake/island/step.ts" },
  { name: "life", module: "tools/bake/life/step.ts" },
  { name: "story", module: "tools/bake/game/story-step.ts" },
];
