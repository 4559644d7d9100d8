/** Lamps, which light the ground about them. */
import type { Brush } from "../../kit/brush";
import { ellipse, path, polygon } from "../../kit/shapes";
import { INK, WHITE } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { block, bunting, clad, clapboard, festoon, fixture, FLAME, lantern, placed, stripes } from "../buildings/parts";

function post(brush: Brush, height: number): void {
  brush.stroke(path(`M0,-6V${-height}`), WHITE, 10);
  brush.draw(path("M-13,0v-8l5,-4v-26l4,-6h8l4,6v26l5,4v8Z"), -2, WHITE);
  brush.stroke(path(`M0,-30V${-height}`), INK, 6);
}

export const lampPost = fixture(
  "lamp post",
  [60, 200],
  { category: "thing", solid: 16, lamp: { size: "medium" } },
  (brush) => {
    brush.limb(path("M-20,-128h40"), 0, 3, WHITE);
    post(brush, 140);
    placed(0, -160, lantern, 1.4)(brush);
  },
);

export const doubleLamp = fixture(
  "lamp post",
  [130, 220],
  { variation: "double", category: "thing", solid: 16, lamp: { size: "large" } },
  (brush) => {
    brush.limb(path("M-44,-156q0,30 24,24t20,-14q0,8 20,14t24,-24"), 0, 4, WHITE);
    post(brush, 186);
    brush.draw(ellipse(0, -192, 7), WHITE);
    for (const x of [-44, 44]) placed(x, -176, lantern, 1.25)(brush);
  },
);

export const lanternPole = fixture(
  "lantern pole",
  [100, 160],
  { category: "thing", solid: 12, lamp: { size: "medium", x: 32 } },
  (brush) => {
    brush.limb(path("M0,0q-6,-80 0,-150M-6,-140H36v10M-2,-112l24,-28"), 14, 6);
    placed(34, -102, lantern)(brush);
  },
);

export const brazier = fixture(
  "brazier",
  [60, 100],
  { category: "thing", solid: 40, lamp: { size: "medium" } },
  (brush) => {
    brush.limb(path("M-22,0l10,-30M22,0l-10,-30M0,0v-30"), 0, 3, WHITE);
    brush.glowing(() => {
      brush.draw(path("M-22,-52q-6,-16 6,-28q2,10 8,10q-4,-18 10,-28q-2,16 10,22l4,-8q12,18 4,32Z"), 24);
      brush.fill(path("M-10,-52q0,-14 10,-22q12,12 10,22Z"), FLAME);
      clad(brush, polygon([-26, -54], [26, -54], [16, -28], [-16, -28]), stripes(INK, 5));
    });
  },
);

function strungPoles(kind: string, hang: typeof festoon, lamp?: Prop["lamp"]): Prop {
  return fixture(kind, [340, 190], { category: "thing", lamp }, (brush) => {
    hang(brush, [-160, -172], [160, -172]);
    for (const x of [-160, 160]) {
      clad(brush, block(x, 0, 10, 176), clapboard());
      brush.draw(ellipse(x, -180, 7), WHITE);
    }
  });
}

export const stringLights = strungPoles("string lights", festoon, { size: "large" });
export const flagLine = strungPoles("bunting", bunting);
