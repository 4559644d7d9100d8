import { type Drawing, PAPER, type Pen } from "../../kit/pen";
import { ellipse } from "../../kit/shapes";
import { type PropDetails, sketched } from "../../kit/sketched";
import type { Prop } from "../../kit/types";

export function thing(kind: string, drawing: Drawing, details: Partial<PropDetails> = {}): Prop {
  return sketched({ kind, category: "thing", ...details }, drawing);
}

/** A spoked wheel that stands on the ground at `x`. */
export function drawWheel(pen: Pen, x: number, radius: number): void {
  pen.dot(x, -radius, radius);
  for (let spoke = 0; spoke < 3; spoke++) {
    pen.posed({ x, y: -radius, turn: (spoke * Math.PI) / 3 }, () => {
      pen.line(`M0,${-radius}V${radius}`, PAPER);
    });
  }
  pen.rod(ellipse(x, -radius, radius - 1), 2.5);
}
