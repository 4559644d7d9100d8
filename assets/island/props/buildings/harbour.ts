/** Tarred boards, stone warehouses and hoists. */
import { line, path } from "../../kit/shapes";
import { INK, WHITE } from "../../kit/tone";
import {
  arch,
  archway,
  blank,
  block,
  brick,
  chimney,
  clad,
  clapboard,
  curtainedWindow,
  darkWindow,
  display,
  door,
  dormer,
  drum,
  fixture,
  house,
  lifebelt,
  litWindow,
  lurkers,
  nameBoard,
  net,
  openDoors,
  type Painter,
  placed,
  plankDoor,
  planks,
  plaster,
  rooms,
  roundWindow,
  shopkeeper,
  shopWindow,
  sideBySide,
  slate,
  smokingChimney,
  steps,
  stone,
  stovepipe,
  tile,
  timberFrame,
  tin,
  tradeSign,
  wallLantern,
  wheel,
} from "./parts";

const hoist: Painter = (brush) => {
  brush.limb(line([0, 0], [0, 96]), WHITE, 2);
  wheel(brush, 0, 0, 14);
  brush.draw(path("M-6,92h12l-2,8q20,10 16,36h-40q-4,-26 16,-36Z"), WHITE);
  brush.stroke(path("M-6,116l12,12m0,-12l-12,12"));
};

export const warehouse = house({
  kind: "warehouse",
  variation: "stone",
  wings: [
    {
      width: 440,
      wall: stone(),
      roof: slate(),
      form: "gable",
      rise: 170,
      floors: [
        [darkWindow({ outline: arch }), archway(lurkers.casks, 120), litWindow(rooms.reader, { outline: arch })],
        [litWindow(rooms.goldfish, { shutters: true }), plankDoor(84, 100, 4), darkWindow({ shutters: true })],
      ],
    },
  ],
  trim: [placed(0, -322, nameBoard("TEA AND SPICE")), placed(0, -392, roundWindow(16, 0)), placed(52, -286, hoist)],
});

export const bondedStore = house({
  kind: "warehouse",
  variation: "brick",
  wings: [
    {
      width: 300,
      wall: brick(12),
      roof: tile(4),
      form: "stepped",
      floors: [
        [openDoors(lurkers.chest, 110)],
        [darkWindow({ outline: arch }), litWindow(rooms.captain, { outline: arch }), darkWindow({ outline: arch })],
      ],
      attic: [roundWindow(22, -80)],
    },
  ],
  trim: [placed(-120, 0, wallLantern), placed(120, -70, lifebelt), placed(0, -146, nameBoard("RUM"))],
});

export const netLoft = house({
  kind: "net loft",
  wings: [
    {
      width: 200,
      wall: clapboard(0),
      roof: tile(12),
      form: "gable",
      floors: [[plankDoor(), blank], [litWindow(rooms.sleeper)]],
      attic: [roundWindow(14, -56)],
    },
  ],
  trim: [placed(48, -122, net(92, 96)), placed(-72, -200, lifebelt)],
});

export const inn = house({
  kind: "inn",
  wings: [
    {
      x: 110,
      width: 320,
      wall: timberFrame,
      base: stone(),
      roof: tile(4),
      form: "pitched",
      rise: 130,
      floors: [
        [
          litWindow(sideBySide(rooms.drinkers, rooms.fiddler), { width: 150, lights: 2 }),
          archway(lurkers.horse, 90, 108),
        ],
        [tradeSign("mermaid"), curtainedWindow({ flowers: true }), litWindow(rooms.bath)],
      ],
      ridge: [blank, smokingChimney],
    },
    {
      x: -160,
      width: 220,
      wall: timberFrame,
      base: stone(),
      roof: tile(4),
      form: "gable",
      floors: [[darkWindow(), door({ outline: arch })], [litWindow(rooms.kiss, { shutters: true, flowers: true })]],
    },
  ],
  trim: [placed(-150, -140, nameBoard("THE MERMAID")), placed(-60, 0, wallLantern)],
});

export const chandlery = house({
  kind: "chandlery",
  wings: [
    {
      width: 320,
      wall: clapboard(),
      roof: slate(),
      form: "hipped",
      floors: [[blank]],
      attic: [dormer(litWindow(rooms.stargazer, { width: 60, height: 60 }))],
      ridge: [blank, blank, chimney],
    },
  ],
  trim: [
    placed(-56, 0, shopWindow({ goods: ["anchor", "ship-wheel"], keeper: shopkeeper("cap") })),
    placed(100, 0, door()),
  ],
});

export const smokehouse = house({
  kind: "smokehouse",
  wings: [
    {
      width: 260,
      wall: planks(0),
      roof: tin,
      form: "pitched",
      rise: 100,
      floors: [[litWindow(display(["salmon", "double-fish"], 100), { width: 110 }), plankDoor()]],
      ridge: [stovepipe, blank, stovepipe],
    },
  ],
  trim: [placed(0, -170, nameBoard("KIPPERS", 3))],
});

export const fishersCottage = house({
  kind: "fisher's cottage",
  wings: [
    {
      width: 340,
      wall: plaster(),
      roof: slate(),
      form: "pitched",
      rise: 130,
      floors: [[litWindow(rooms.supper, { flowers: true }), door(), blank]],
      attic: [blank, dormer(curtainedWindow({ height: 56 }))],
      ridge: [smokingChimney, blank, blank],
    },
  ],
  trim: [placed(106, -118, net(104, 92))],
});

export const crane = fixture("crane", [340, 400], { solid: 110 }, (brush) => {
  brush.shadow(70);
  brush.limb(path("M0,-330L150,-372M0,-330L-70,-90M150,-372V-250M150,-250l-30,40m30,-40l30,40"), WHITE, 2);
  brush.limb(line([0, -70], [150, -372]), 14, 14);
  brush.limb(line([0, -30], [0, -330]), 14, 20);
  for (const y of steps(-120, -320, -50)) brush.fill(block(0, y, 22, 6), INK);
  clad(brush, drum(0, 44, 60, 52), stone(), 0.25);
  wheel(brush, -30, -86, 42);
  wheel(brush, 150, -372, 16);
  clad(brush, block(150, -152, 72, 58), planks(14));
  brush.limb(path("M117,-207h66v52h-66Zl66,52"), WHITE, 5);
});
