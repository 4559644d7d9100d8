/** Shorthand for the figures in the story's props, and for those that move. */
import type { Pen } from "../../kit/pen";
import type { Animation, Category } from "../../kit/types";
import { drawPerson, type Person } from "../people/person";
import { thing } from "../things/thing";
import { drawAt } from "./parts";

export function drawFigure(pen: Pen, place: readonly [x: number, y: number, scale?: number], who: Person): void {
  drawAt(pen, place, () => drawPerson(pen, who));
}

/** A cycle of two frames. The drawing is given -1 for the first and 1 for the second. */
export function twoStep(kind: string, category: Category, drawing: (pen: Pen, swing: -1 | 1) => void): Animation {
  const frames = ([-1, 1] as const).map((swing) =>
    thing(kind, (pen) => drawing(pen, swing), { category, variation: `step ${swing}` }),
  );
  return { name: kind, frames };
}

/** The pose of any walker in a `twoStep`. */
export function stride(swing: -1 | 1): "walk1" | "walk3" {
  return swing < 0 ? "walk1" : "walk3";
}
