/** Thatch and limewash. */
import { path, polygon } from "../../kit/shapes";
import { WHITE } from "../../kit/tone";
import {
  arch,
  archway,
  blank,
  block,
  chimney,
  clad,
  creeper,
  curtainedWindow,
  darkWindow,
  door,
  emblem,
  fixture,
  glare,
  house,
  lantern,
  litWindow,
  lurkers,
  nameBoard,
  openDoors,
  type Painter,
  placed,
  plankDoor,
  planks,
  plaster,
  railing,
  rooms,
  shopkeeper,
  shopWindow,
  smokingChimney,
  stone,
  thatch,
  tile,
  timberFrame,
  tradeSign,
} from "./parts";

export const roseCottage = house({
  kind: "thatched cottage",
  variation: "roses",
  wings: [
    {
      width: 380,
      wall: plaster(),
      roof: thatch,
      form: "rounded",
      rise: 180,
      floors: [
        [
          litWindow(rooms.tea, { flowers: true }),
          door({ outline: arch }),
          curtainedWindow({ shutters: true, flowers: true }),
        ],
      ],
      ridge: [blank, blank, smokingChimney],
    },
  ],
  trim: [placed(-52, 0, creeper(140, 30)), placed(184, 0, creeper(110, 30))],
});

const EYEBROW = { outline: arch, width: 64, height: 62, sill: 20 };

function eyebrow(window: Painter): Painter {
  return (brush) => {
    brush.draw(path("M-84,-6C-50,-16 -56,-104 0,-104S50,-16 84,-6"), 14);
    brush.fill(path("M-62,-6C-42,-16 -48,-92 0,-92S42,-16 62,-6"), 0);
    window(brush);
  };
}

export const timberCottage = house({
  kind: "thatched cottage",
  variation: "timbered",
  wings: [
    {
      width: 420,
      wall: timberFrame,
      roof: thatch,
      form: "rounded",
      rise: 200,
      floors: [[darkWindow(), litWindow(rooms.spinner), plankDoor(), curtainedWindow()]],
      attic: [eyebrow(litWindow(rooms.sleeper, EYEBROW)), eyebrow(darkWindow(EYEBROW))],
      ridge: [smokingChimney, blank, blank, blank],
    },
  ],
});

export const cornerCottage = house({
  kind: "thatched cottage",
  variation: "with a woodshed",
  wings: [
    {
      x: 130,
      width: 140,
      wall: planks(),
      roof: tile(4),
      form: "pitched",
      rise: 70,
      floors: [[archway(lurkers.rabbit, 84, 104, block)]],
    },
    {
      x: -70,
      width: 260,
      wall: stone(),
      roof: thatch,
      form: "rounded",
      rise: 190,
      floors: [[door({ tone: 14 }), litWindow(rooms.goldfish, { shutters: true })]],
      attic: [eyebrow(curtainedWindow(EYEBROW))],
      ridge: [blank, chimney],
    },
  ],
});

export const smithy = house({
  kind: "smithy",
  wings: [
    {
      width: 340,
      wall: stone(),
      roof: tile(),
      form: "pitched",
      rise: 120,
      floors: [[]],
      ridge: [blank, blank, placed(0, 0, smokingChimney)],
    },
  ],
  trim: [
    placed(-50, 0, openDoors(placed(0, 0, rooms.smith, 1.7), 130, 108, glare)),
    placed(116, 0, tradeSign("horseshoe")),
    ...["flat-hammer", "pincers", "horseshoe"].map((tool, index) => placed(index * 38 - 88, -82, emblem(tool, 26))),
  ],
});

export const postOffice = house({
  kind: "post office",
  wings: [
    {
      width: 320,
      wall: plaster(),
      roof: thatch,
      form: "rounded",
      rise: 160,
      floors: [
        [],
        [curtainedWindow({ sill: 42, height: 60 }), tradeSign("envelope"), litWindow(rooms.canary, { height: 64 })],
      ],
      ridge: [chimney, blank],
    },
  ],
  trim: [
    placed(-60, 0, shopWindow({ goods: ["present", "scales"], keeper: shopkeeper("bun") })),
    placed(100, 0, door({ porch: true })),
    placed(-60, -150, nameBoard("POST")),
  ],
});

export const lychGate = fixture("lych gate", [200, 210], {}, (brush) => {
  railing(brush, 0, -60, 60, 48);
  brush.limb(path("M-66,0v-120M66,0v-120M-66,-84q6,-30 36,-34M66,-84q-6,-30 -36,-34"), WHITE, 9);
  clad(brush, polygon([-96, -116], [-60, -190], [60, -190], [96, -116]), thatch);
  placed(0, -92, lantern)(brush);
});
