/** Tarred boards, stone warehouses and hoists. */
import { line, path } from "../../kit/shapes";
import { INK, WHITE } from "../../kit/tone";
import {
  arch,
  archway,
  blank,
  block,
  brick,
  castShadow,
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

export const chipShop = house({
  kind: "chip shop",
  wings: [
    {
      width: 280,
      wall: plaster(),
      base: brick(),
      roof: tile(),
      form: "pitched",
      rise: 100,
      floors: [[], [darkWindow({ shutters: true, sill: 44, height: 64 }), litWindow(rooms.canary, { height: 68 })]],
      ridge: [blank, blank, smokingChimney],
    },
  ],
  trim: [
    placed(-44, 0, shopWindow({ goods: ["salmon", "french-fries"], keeper: shopkeeper("toque") })),
    placed(94, 0, door({ tone: WHITE })),
    placed(-44, -150, nameBoard("CHIPS")),
  ],
});

/** A stone stair up the front of a house, with a cellar door under it. */
const forestair: Painter = (brush) => {
  clad(brush, path(`M-140,0${"v-20h22".repeat(7)}H130V0Z`), stone(14));
  brush.limb(path("M-130,-20v-36L14,-180H128v40M14,-140v-40M72,-140v-40M-58,-80v-38"), WHITE, 4);
  placed(66, 0, archway(lurkers.octopus, 76, 96))(brush);
};

export const pilotsHouse = house({
  kind: "pilot's house",
  wings: [
    {
      width: 280,
      wall: plaster(),
      roof: tile(),
      form: "stepped",
      floors: [[], [litWindow(rooms.stargazer, { flowers: true }), door()]],
      attic: [roundWindow(20, -80)],
    },
  ],
  trim: [forestair],
});

/** A boat turned over, which serves as a roof. */
export const boatShed = fixture("boat shed", [340, 260], { solid: 280 }, (brush) => {
  castShadow(brush, -140, 140, 120);
  clad(brush, block(0, 0, 280, 128), planks(14), 0.06);
  placed(-56, 0, litWindow(rooms.captain, { sill: 30, height: 64 }))(brush);
  placed(74, 0, archway(lurkers.crab, 64, 96, block))(brush);
  placed(70, -204, stovepipe, 0.7)(brush);
  const hull = path("M-160,-124Q-160,-206 -120,-212H80Q150,-200 170,-108Q0,-140 -160,-124Z");
  clad(brush, hull, clapboard(0));
  brush.limb(hull, WHITE, 6);
  brush.posed({ x: 70, y: -166, turn: Math.PI }, () => nameBoard("LUCKY")(brush));
});
