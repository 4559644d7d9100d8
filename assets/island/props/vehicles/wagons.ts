/** What horses pull. */
import { line, path, polygon, rect } from "../../kit/shapes";
import { WHITE } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { catAsleep, dogAsleep } from "../animals/animals";
import {
  arch,
  block,
  clad,
  cornice,
  emblem,
  figure,
  fixture,
  gloom,
  litWindow,
  nameBoard,
  type Painter,
  placed,
  planks,
  railing,
  rooms,
  spread,
  stovepipe,
  stripes,
  thatch,
  together,
  valance,
  wheel,
} from "../buildings/parts";

function wagon(kind: string, variation: string, height: number, body: Painter): Prop {
  return fixture(kind, [330, height], { variation, category: "vehicle", solid: 240 }, (brush) => {
    gloom(brush, rect(-110, -56, 230, 58, 10), figure(dogAsleep));
    brush.limb(line([100, -52], [164, -6]), 14, 5);
    body(brush);
    wheel(brush, -82, -38, 38);
    wheel(brush, 84, -30, 30);
  });
}

export const caravan = wagon("caravan", "painted", 290, (brush) => {
  placed(70, -196, stovepipe, 0.7)(brush);
  clad(brush, polygon([-112, -52], [-126, -184], [126, -184], [112, -52]), planks(WHITE), 0.06);
  placed(-40, -56, litWindow(rooms.fortune, { shutters: true, flowers: true }))(brush);
  placed(66, -96, emblem("sun", 64))(brush);
  clad(brush, arch(0, -184, 284, 40), stripes(2));
  valance(brush, -186, 284);
});

export const cageWagon = wagon("caravan", "with a cage", 250, (brush) => {
  brush.draw(block(0, -52, 250, 134), WHITE);
  gloom(
    brush,
    block(0, -66, 222, 106),
    together(placed(-30, 0, emblem("lion", 84, WHITE)), placed(56, 0, emblem("seated-mouse", 36, WHITE))),
  );
  for (const x of spread(5, -134, 134)) brush.limb(line([x, -66], [x, -172]), WHITE, 2);
  brush.draw(path("M-134,-184q0,-26 40,-20q30,-44 94,-44t94,44q40,-6 40,20Z"), WHITE);
  placed(0, -212, nameBoard("LION", 3))(brush);
});

export const hayWain = wagon("hay wain", "loaded", 220, (brush) => {
  const load = arch(0, -80, 270, 110);
  clad(brush, load, thatch, 0.2);
  placed(-10, -186, figure(catAsleep))(brush);
  railing(brush, -56, -120, 120, 40);
  cornice(brush, 0, -50, 256);
});
