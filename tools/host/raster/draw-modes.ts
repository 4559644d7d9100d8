/** What a source pixel does to the pixel under it. */
export type Effect = "black" | "white" | "keep" | "invert";

export interface DrawMode {
  /** As in `kDrawModeCopy`. */
  readonly name: string;
  readonly onBlack: Effect;
  readonly onWhite: Effect;
}

/** In the order of the SDK's constants. */
export const DRAW_MODES: readonly DrawMode[] = [
  { name: "Copy", onBlack: "black", onWhite: "white" },
  { name: "WhiteTransparent", onBlack: "black", onWhite: "keep" },
  { name: "BlackTransparent", onBlack: "keep", onWhite: "white" },
  { name: "FillWhite", onBlack: "white", onWhite: "white" },
  { name: "FillBlack", onBlack: "black", onWhite: "black" },
  { name: "XOR", onBlack: "keep", onWhite: "invert" },
  { name: "NXOR", onBlack: "invert", onWhite: "keep" },
  { name: "Inverted", onBlack: "white", onWhite: "black" },
];

export const COPY_MODE = DRAW_MODES[0];

/** Every effect is `(target AND kept) XOR toggled`, so one loop with no branches serves all modes. */
export function keptBits(effect: Effect): number {
  return effect === "keep" || effect === "invert" ? -1 : 0;
}

export function toggledBits(effect: Effect): number {
  return effect === "white" || effect === "invert" ? -1 : 0;
}

export function readsTarget(mode: DrawMode): boolean {
  return (keptBits(mode.onBlack) | keptBits(mode.onWhite)) !== 0;
}
