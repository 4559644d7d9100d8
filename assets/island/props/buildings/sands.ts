/** Seaside paint. */
import { ellipse, line, path, polygon } from "../../kit/shapes";
import { INK, SHADOW, WHITE } from "../../kit/tone";
import {
  arch,
  archway,
  awning,
  block,
  castShadow,
  clad,
  clapboard,
  cornice,
  curtainedWindow,
  darkWindow,
  door,
  drape,
  emblem,
  fixture,
  glare,
  gloom,
  gores,
  house,
  type House,
  lifebelt,
  litWindow,
  lurkers,
  nameBoard,
  type Painter,
  peak,
  pennant,
  placed,
  plankDoor,
  planks,
  railing,
  rooms,
  roundWindow,
  shopkeeper,
  shopWindow,
  showcase,
  steps,
  stripes,
  type Surface,
  tile,
  tin,
  together,
  valance,
  weathercock,
} from "./parts";

function beachHut(variation: string, wall: Surface, front: Painter): House {
  return house({
    kind: "beach hut",
    variation,
    wings: [{ width: 136, wall, roof: tin, form: "gable", rise: 56, floors: [[front]] }],
  });
}

export const beachHuts = [
  beachHut(
    "striped",
    stripes(0, 14),
    together(litWindow(rooms.tea, { sill: 48, height: 64 }), (brush) =>
      clad(brush, block(0, 0, 80, 38), planks(WHITE)),
    ),
  ),
  beachHut("white", clapboard(), together(plankDoor(64, 104, 4), placed(0, -146, lifebelt))),
  beachHut("open", stripes(8, 14), archway(lurkers.crab, 64, 100, block)),
  beachHut("tarred", clapboard(0), together(door({ tone: 16 }), placed(0, -122, emblem("anchor", 40, WHITE, INK)))),
];

export const iceCreamKiosk = fixture("ice cream kiosk", [220, 300], { solid: 170 }, (brush) => {
  castShadow(brush, -88, 88, 150);
  clad(brush, block(0, 0, 176, 150), stripes(4, 16));
  showcase(brush, block(0, -52, 156, 76), { goods: ["ice-cream-cone", "cupcake"], keeper: shopkeeper("toque") });
  cornice(brush, 0, -44, 170);
  placed(0, -22, nameBoard("ICES"))(brush);
  awning(brush, -136, 216, 40);
  clad(brush, polygon([-28, -246], [28, -246], [0, -172]), tile(14));
  brush.merge([ellipse(-14, -252, 19), ellipse(14, -252, 19), ellipse(0, -274, 19)], WHITE);
  brush.draw(ellipse(2, -294, 5), 0, WHITE);
});

export const punchAndJudy = fixture("puppet booth", [130, 250], { solid: 100 }, (brush) => {
  castShadow(brush, -52, 52, 180);
  clad(brush, block(0, 0, 104, 190), stripes(0, 12));
  glare(
    brush,
    block(0, -108, 84, 72),
    together(placed(-20, 0, emblem("jester-hat", 36)), placed(20, 0, emblem("croc-jaws", 40))),
  );
  drape(brush, block(0, -108, 84, 72), -180, 36);
  cornice(brush, 0, -100, 120);
  placed(0, -60, nameBoard("PUNCH"))(brush);
  clad(brush, peak(0, -190, 128, 54), gores(0, 5));
  valance(brush, -192, 128);
});

export const boardingHouse = house({
  kind: "boarding house",
  wings: [
    {
      width: 340,
      wall: clapboard(),
      roof: stripes(4, 24),
      form: "hipped",
      rise: 100,
      floors: [
        [litWindow(rooms.supper), door({ outline: arch }), curtainedWindow()],
        [darkWindow({ shutters: true }), litWindow(rooms.bath, { shutters: true })],
      ],
      ridge: [placed(0, -22, pennant)],
    },
  ],
  trim: [(brush) => awning(brush, -124, 370, 22), placed(0, -318, nameBoard("SEA VIEW", 3))],
});

export const wreck = fixture("wreck", [620, 380], { category: "vehicle", solid: 520 }, (brush) => {
  brush.fill(ellipse(40, -4, 280, 20), SHADOW);
  brush.limb(path("M-70,-120L-10,-360M-110,-306L70,-262"), 12, 12);
  brush.draw(path("M-100,-298L60,-260l-14,60l-16,-26l-20,50l-18,-44l-26,26l-8,-44l-36,20Z"), WHITE);
  for (const x of steps(90, 270, 36)) brush.limb(path(`M${x},-4q40,-40 22,${x / 3 - 190}`), 14, 11);
  const hull = path("M-290,-210Q-100,-130 110,-132l-26,26l40,16l-30,24l56,20l-20,20l150,14V0H-200Q-270,-70 -290,-210Z");
  clad(brush, hull, clapboard(2));
  brush.limb(path("M-306,-236L-290,-210Q-100,-130 110,-132"), WHITE, 9);
  gloom(
    brush,
    path("M-110,-2l-14,-40l20,-14l-4,-34l40,-12l30,10l34,-6l6,34l22,22l-12,40Z"),
    together(placed(-26, 0, lurkers.octopus), placed(34, 0, lurkers.chest)),
  );
  for (const [x, y] of [
    [-226, -140],
    [-170, -118],
  ])
    placed(x, y, roundWindow(10, 0))(brush);
  placed(-170, -2, emblem("anchor", 70, WHITE, INK))(brush);
});

const veranda: Painter = (brush) => {
  for (const x of [-150, -44, 44, 150]) brush.limb(line([x, 0], [x, -124]), WHITE, 5);
  for (const side of [-1, 1]) railing(brush, 0, side * 97 - 53, side * 97 + 53, 26);
  valance(brush, -136, 330, WHITE);
};

export const bungalow = house({
  kind: "bungalow",
  wings: [
    {
      width: 300,
      wall: clapboard(0),
      roof: tile(12),
      form: "hipped",
      rise: 110,
      floors: [[litWindow(rooms.chess), door({ tone: WHITE }), curtainedWindow()]],
      ridge: [placed(0, -22, weathercock)],
    },
  ],
  trim: [veranda],
});

export const shellShop = house({
  kind: "shell shop",
  wings: [
    {
      width: 288,
      wall: stripes(8, 18),
      roof: tin,
      form: "gable",
      rise: 120,
      floors: [[]],
      attic: [placed(0, -54, emblem("nautilus-shell", 56, WHITE, INK))],
    },
  ],
  trim: [
    placed(-46, 0, shopWindow({ goods: ["scallop", "seahorse"], keeper: emblem("mermaid", 56) })),
    placed(96, 0, door()),
    placed(0, -156, nameBoard("SHELLS")),
  ],
});
