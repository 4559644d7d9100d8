import { DARK, PAPER } from "../../kit/pen";
import type { Person } from "../people/person";

/** Maud's sister. Only she and Maud wear the plumed hat. */
export const PEARL = {
  kind: "Pearl",
  build: "old",
  hat: "plumed",
  hair: "bob",
  hairTone: PAPER,
  wears: "glasses",
  cut: "robe",
  top: DARK,
  trim: "buttons",
} as const satisfies Person;
