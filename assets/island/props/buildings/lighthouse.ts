/** Low and whitewashed, against the weather. */
import { ellipse, path } from "../../kit/shapes";
import { WHITE } from "../../kit/tone";
import {
  arch,
  bell,
  blank,
  bunting,
  chimney,
  clad,
  clapboard,
  darkWindow,
  door,
  emblem,
  fixture,
  gloom,
  house,
  lantern,
  lifebelt,
  litWindow,
  nameBoard,
  openDoors,
  type Painter,
  placed,
  plankDoor,
  rooms,
  roundWindow,
  slate,
  smokingChimney,
  stone,
  stripes,
  tin,
  weathercock,
} from "./parts";

export const keepersCottages = [
  house({
    kind: "keeper's cottage",
    variation: "long",
    wings: [
      {
        width: 440,
        wall: stone(16),
        roof: slate(2),
        form: "pitched",
        rise: 100,
        floors: [[litWindow(rooms.captain), door(), darkWindow(), litWindow(rooms.goldfish)]],
        ridge: [smokingChimney, blank, blank, chimney],
      },
    ],
    trim: [placed(0, -74, lifebelt)],
  }),
  house({
    kind: "keeper's cottage",
    variation: "gabled",
    wings: [
      {
        width: 260,
        wall: stone(16),
        roof: slate(2),
        form: "gable",
        floors: [[door({ outline: arch }), litWindow(rooms.tea, { shutters: true })]],
        attic: [roundWindow(22, -70)],
        ridge: [placed(0, -34, weathercock)],
      },
    ],
  }),
];

const horn: Painter = (brush) => {
  brush.limb(path("M-60,0v-30q0,-26 30,-26"), 14, 18);
  clad(brush, path("M-34,-66Q50,-68 96,-116V4Q50,-44 -34,-46Z"), stripes(4, 26));
  brush.draw(ellipse(96, -56, 26, 62), WHITE);
  gloom(brush, ellipse(98, -56, 19, 52), placed(0, -30, emblem("nest-birds", 38, WHITE)));
};

export const foghorn = house({
  kind: "foghorn",
  wings: [
    {
      width: 240,
      wall: stone(16),
      roof: slate(2),
      form: "hipped",
      rise: 60,
      floors: [[plankDoor(), litWindow(rooms.sleeper)]],
      ridge: [placed(10, -16, horn)],
    },
  ],
});

export const lifeboatHouse = house({
  kind: "lifeboat house",
  wings: [
    {
      width: 320,
      wall: clapboard(),
      roof: tin,
      form: "gable",
      rise: 130,
      floors: [[openDoors(emblem("sailboat", 104, WHITE), 170, 120)]],
      attic: [placed(0, -76, bell, 0.8)],
    },
  ],
  trim: [placed(0, -160, nameBoard("LIFEBOAT"))],
});

export const signalMast = fixture("signal mast", [260, 400], { category: "thing", solid: 24 }, (brush) => {
  brush.shadow(24);
  for (const side of [-1, 1]) bunting(brush, [0, -370], [side * 124, -20]);
  brush.limb(path("M0,0v-380M-60,-290H60"), WHITE, 7);
  placed(0, -384, lantern)(brush);
});
