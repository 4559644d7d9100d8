/** Boats, each with its waterline at y = 0 and its reflection below. */
import type { Brush } from "../../kit/brush";
import { ellipse, line, path, polygon } from "../../kit/shapes";
import { INK, type Tone, WHITE } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { catSitting, dogSitting } from "../animals/animals";
import {
  bell,
  blank,
  block,
  clad,
  clapboard,
  cornice,
  drum,
  emblem,
  figure,
  fixture,
  glare,
  gloom,
  lantern,
  lifebelt,
  lurkers,
  nameBoard,
  net,
  painted,
  type Painter,
  pennant,
  placed,
  planks,
  reflection,
  rooms,
  steps,
  stovepipe,
  stripes,
  together,
} from "../buildings/parts";
import { CAST } from "../people/cast";
import { paintPerson } from "../people/person";
import { angler, fisher } from "../people/townsfolk";

function boat(kind: string, variation: string, size: readonly [number, number], paint: Painter): Prop {
  return fixture(kind, size, { variation, category: "vehicle" }, (brush) => {
    reflection(brush, 0, size[0] * 0.8, Math.min(44, size[1] / 2.5), 12);
    paint(brush);
  });
}

/** A planked hull with its bow to the right. */
function hull(brush: Brush, length: number, height: number, tone: Tone): void {
  const half = length / 2;
  const sheer = (drop: number): string =>
    `M${-half},${drop - height}Q0,${drop - height * 0.6} ${half},${drop - height * 1.3}`;
  const side = path(`${sheer(0)}Q${half - 6},-8 ${half * 0.7},0H${-half * 0.86}Q${-half},-12 ${-half},${-height}Z`);
  brush.fill(side, tone);
  brush.within(side, () =>
    steps(12, height * 1.2, 11).forEach((drop) => brush.stroke(path(sheer(drop)), tone < 8 ? 12 : 0, 1.4)),
  );
  brush.stroke(side, tone < 8 ? WHITE : INK);
  brush.limb(path(sheer(0)), WHITE, 5);
}

function skiff(tone: Tone, aboard: Painter): Painter {
  return (brush) => {
    brush.draw(path("M-90,-34Q0,-76 90,-44Q0,-10 -90,-34Z"), 2);
    brush.limb(path("M-90,-34Q0,-76 90,-44M-40,-48l-6,22M40,-52l-4,24"), WHITE, 5);
    placed(0, -16, aboard)(brush);
    hull(brush, 180, 34, tone);
    brush.limb(line([4, -36], [-44, 4]), WHITE, 4);
    brush.draw(ellipse(-52, 10, 14, 5, -0.7), WHITE);
  };
}

export const rowingBoat = boat("rowing boat", "empty", [190, 70], skiff(WHITE, blank));
export const rowedBoat = boat("rowing boat", "rowed", [190, 110], (brush) => {
  skiff(0, (inner) => paintPerson(inner, { ...CAST.sailor, pose: "row" }))(brush);
  brush.limb(line([80, -46], [84, -70]), WHITE, 2);
  placed(84, -80, lantern, 0.8)(brush);
});
export const anglersBoat = boat(
  "rowing boat",
  "with an angler",
  [200, 130],
  skiff(WHITE, together(placed(-56, -8, figure(catSitting)), placed(20, 0, figure(angler)))),
);

export const fishingBoat = boat("fishing boat", "with a wheelhouse", [400, 330], (brush) => {
  brush.limb(path("M70,-60V-300M70,-120L170,-210"), WHITE, 7);
  brush.limb(path("M190,-92L70,-290L-100,-176"), WHITE, 1.5);
  placed(130, -186, net(84, 92))(brush);
  placed(70, -308, lantern)(brush);
  placed(-130, -160, stovepipe)(brush);
  clad(brush, block(-90, -50, 130, 116), clapboard(), 0.1);
  glare(brush, block(-90, -90, 84, 62), rooms.drinkers);
  cornice(brush, -90, -164, 150);
  placed(20, -44, figure(fisher))(brush);
  hull(brush, 380, 68, 0);
  placed(-110, -34, lifebelt)(brush);
  placed(90, -40, nameBoard("PEG"))(brush);
});

export const smack = boat("fishing boat", "under sail", [380, 400], (brush) => {
  clad(brush, path("M20,-96V-300L-90,-380Q-130,-240 -166,-104Z"), planks(WHITE));
  clad(brush, path("M36,-340L186,-84L44,-90Q70,-200 36,-340Z"), painted(12));
  brush.limb(path("M26,-50V-350M26,-96L-172,-102M22,-298L-94,-384"), 14, 7);
  placed(-56, -190, emblem("double-fish", 64))(brush);
  placed(26, -340, pennant, 0.8)(brush);
  placed(-110, -22, (inner) => paintPerson(inner, { ...CAST.fisher, pose: "sit" }))(brush);
  hull(brush, 340, 52, WHITE);
  gloom(brush, block(40, -8, 70, 32), placed(0, 0, lurkers.crab, 0.65));
  placed(-176, -84, lantern)(brush);
});

export const punt = boat("punt", "poled", [230, 150], (brush) => {
  placed(-60, -16, (inner) => paintPerson(inner, { ...CAST.fisher, pose: "hold" }))(brush);
  brush.limb(line([-20, -146], [-56, 10]), WHITE, 3);
  placed(20, -18, figure(dogSitting))(brush);
  clad(brush, polygon([-112, -26], [112, -26], [88, 0], [-88, 0]), clapboard(14));
  placed(86, -42, lantern)(brush);
});

export const bellBuoy = boat("buoy", "with a bell", [90, 150], (brush) => {
  brush.limb(path("M-28,-24L-12,-104H12L28,-24"), WHITE, 5);
  placed(0, -44, bell, 0.7)(brush);
  clad(brush, drum(-4, 24, 42, 36), stripes(0, 14));
  placed(0, -120, lantern)(brush);
});
