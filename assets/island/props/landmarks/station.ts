import type { Brush } from "../../kit/brush";
import { ellipse, line, path, type Point, polygon } from "../../kit/shapes";
import { INK, WHITE } from "../../kit/tone";
import {
  arch,
  around,
  ashlar,
  block,
  brick,
  bulb,
  castShadow,
  clad,
  clockFace,
  cornice,
  curtainedWindow,
  darkWindow,
  door,
  dormer,
  emblem,
  figure,
  fixture,
  glare,
  glass,
  gloom,
  lamplit,
  lantern,
  litWindow,
  lurkers,
  nameBoard,
  type Painter,
  paintWing,
  pennant,
  placed,
  rooms,
  roundWindow,
  slate,
  steps,
  stripes,
  valance,
  weathercock,
} from "../buildings/parts";
import { porter, traveller } from "../people/townsfolk";

const SHED_RADIUS = 330;
const SPRING = -210;

/** The glazed end of the train shed: a great fanlight. */
function fanlight(brush: Brush): void {
  const centre: Point = [0, SPRING];
  const vault = arch(0, SPRING, 2 * SHED_RADIUS + 24, SHED_RADIUS + 120);
  clad(brush, vault, glass, 0.25);
  brush.limb(vault, WHITE, 8);
  brush.draw(arch(0, SPRING, 2 * SHED_RADIUS + 44, SHED_RADIUS + 22), WHITE);
  const panes = arch(0, SPRING, 2 * SHED_RADIUS, SHED_RADIUS);
  lamplit(brush, panes);
  brush.within(panes, () => {
    for (const ray of steps(-5.5, 5.5, 1).filter((each) => Math.abs(each) % 2 === 1.5)) {
      brush.fill(polygon(centre, ...[-0.5, 0.5].map((edge) => around(centre, 292, (ray + edge) / 24))), 8);
    }
    for (const rib of steps(-5, 5, 1))
      brush.stroke(line(centre, around(centre, SHED_RADIUS, rib / 24)), INK, rib % 2 === 0 ? 7 : 2);
    for (const radius of [130, 290]) brush.stroke(ellipse(...centre, radius), INK, 7);
    for (const ring of steps(-11, 11, 1)) brush.stroke(ellipse(...around(centre, 310, ring / 48), 15), INK, 3);
  });
  for (const rivet of steps(-17, 17, 1)) brush.fill(ellipse(...around(centre, SHED_RADIUS + 12, rivet / 72), 3), INK);
  for (const turn of [-4, -2, 0, 2, 4]) {
    const roundel = ellipse(...around(centre, 222, turn / 24), 38);
    brush.limb(roundel, WHITE, 10);
    glare(brush, roundel, placed(0, -12, emblem("dove", 52)));
  }
  placed(0, SPRING - 96, clockFace(62))(brush);
}

/** An engine seen from the front. */
const engineFront: Painter = (brush) => {
  brush.draw(path("M-56,-30v-104q56,-24 112,0v104Z"), 4, WHITE);
  brush.draw(path("M-12,-120l-6,-42h36l-6,42Z"), 0, WHITE);
  brush.limb(ellipse(0, -82, 42), WHITE, 4);
  brush.fill(ellipse(0, -82, 38), 0);
  brush.stroke(path("M0,-82h18M0,-82v16M-34,-96h24M-34,-68h24"), WHITE, 3);
  clad(brush, polygon([-50, -26], [50, -26], [62, 0], [-62, 0]), stripes(0, 7));
  brush.draw(block(0, -24, 128, 16), WHITE);
  for (const x of [-46, 46]) bulb(brush, [x, -48], 10);
};

function pavilion(x: number, downstairs: Painter, upstairs: Painter, name: string): Painter {
  return (brush) => {
    paintWing(brush, {
      x,
      width: 230,
      wall: brick(12),
      base: ashlar(),
      roof: slate(),
      form: "hipped",
      rise: 170,
      floors: [
        [litWindow(downstairs, { outline: arch }), door({ outline: arch })],
        [darkWindow({ outline: arch }), curtainedWindow({ outline: arch })],
        [litWindow(upstairs, { outline: arch, shutters: true })],
      ],
      attic: [dormer(roundWindow(20, -76))],
      ridge: [placed(0, -22, pennant)],
    });
    placed(x, -144, nameBoard(name))(brush);
  };
}

export const station = fixture("station", [1220, 720], { solid: 1140 }, (brush) => {
  castShadow(brush, -570, 570, 400);
  placed(0, SPRING - SHED_RADIUS - 110, weathercock)(brush);
  fanlight(brush);
  gloom(brush, block(0, 0, 680, -SPRING), (inner) => {
    placed(-270, -10, figure(traveller))(inner);
    placed(-190, -10, lurkers.cats)(inner);
    placed(200, -10, figure(porter))(inner);
    placed(280, -10, lurkers.ghost)(inner);
  });
  engineFront(brush);
  for (const x of [-330, -120, 120, 330]) {
    brush.limb(path(`M${x},0v-190m-44,0q44,4 44,56q0,-52 44,-56`), WHITE, 7);
    cornice(brush, x, 0, 28);
  }
  for (const x of [-226, 226]) placed(x, -150, lantern)(brush);
  valance(brush, -192, 690, WHITE);
  brush.draw(block(0, -190, 690, 26), WHITE);
  placed(0, -208, nameBoard("ISLAND RAILWAY", 3))(brush);
  pavilion(-456, rooms.reader, rooms.sleeper, "TICKETS")(brush);
  pavilion(456, rooms.tea, rooms.captain, "BUFFET")(brush);
});
