/** Tall, narrow houses over shops. */
import { line } from "../../kit/shapes";
import { type Tone, WHITE } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import {
  arch,
  archway,
  ashlar,
  awning,
  blank,
  block,
  brick,
  bunting,
  castShadow,
  chimney,
  clad,
  clapboard,
  clockFace,
  cornice,
  creeper,
  curtainedWindow,
  darkWindow,
  door,
  dormer,
  emblem,
  fixture,
  hatch,
  house,
  type House,
  litWindow,
  lurkers,
  nameBoard,
  type Painter,
  placed,
  planks,
  plaster,
  railing,
  rooms,
  roundWindow,
  shopkeeper,
  shopWindow,
  showcase,
  slate,
  smokingChimney,
  stone,
  stripes,
  tile,
  timberFrame,
  tradeSign,
  type Wares,
  weathercock,
  type Wing,
} from "./parts";

interface Shop extends Wares {
  readonly name: string;

  readonly front: Pick<Wing, "wall" | "roof" | "form" | "attic" | "ridge">;
  readonly upstairs: Wing["floors"];
}

function shop(kind: string, { name, front, upstairs, ...wares }: Shop): House {
  return house({
    kind,
    wings: [{ width: 288, ...front, floors: [[], ...upstairs] }],
    trim: [placed(-46, 0, shopWindow(wares)), placed(96, 0, door()), placed(-46, -150, nameBoard(name))],
  });
}

const ABOVE_SIGN = { sill: 44, height: 68 };

export const bakery = shop("bakery", {
  name: "BAKER",
  goods: ["bread", "stairs-cake"],
  keeper: shopkeeper("toque"),
  front: {
    wall: timberFrame,
    roof: tile(),
    form: "gable",
    attic: [roundWindow(18, -70)],
    ridge: [blank, blank, smokingChimney],
  },
  upstairs: [[litWindow(rooms.baker, ABOVE_SIGN), curtainedWindow(ABOVE_SIGN), tradeSign("pretzel")]],
});

export const clockmaker = shop("clockmaker's", {
  name: "CLOCKS",
  goods: ["hourglass", "alarm-clock"],
  keeper: shopkeeper("short"),
  front: { wall: brick(12), roof: slate(), form: "stepped", attic: [placed(0, -84, clockFace(34))] },
  upstairs: [
    [darkWindow(ABOVE_SIGN), darkWindow(ABOVE_SIGN), tradeSign("key")],
    [litWindow(rooms.chess, { shutters: true }), curtainedWindow({ shutters: true })],
  ],
});

export const hatter = shop("hatter's", {
  name: "HATS",
  goods: ["top-hat", "pirate-hat"],
  keeper: shopkeeper("bun"),
  front: {
    wall: plaster(),
    roof: slate(),
    form: "hipped",
    attic: [dormer(litWindow(rooms.sleeper, { width: 60, height: 60 }))],
  },
  upstairs: [
    [curtainedWindow({ ...ABOVE_SIGN, shutters: true }), litWindow(rooms.canary, { shutters: true, flowers: true })],
  ],
});

export const bookshop = shop("bookshop", {
  name: "BOOKS",
  goods: ["book-pile", "globe"],
  keeper: shopkeeper("nightcap"),
  front: {
    wall: clapboard(),
    roof: tile(4),
    form: "gable",
    attic: [hatch(lurkers.owl, { outline: arch, width: 60, height: 64, sill: 30 })],
  },
  upstairs: [
    [litWindow(rooms.reader, ABOVE_SIGN), darkWindow(ABOVE_SIGN), tradeSign("quill-ink")],
    [darkWindow({ flowers: true }), curtainedWindow({ flowers: true }), darkWindow({ flowers: true })],
  ],
});

const balcony: Painter = (brush) => {
  railing(brush, 0, -104, 104, 28);
  cornice(brush, 0, 8, 224);
};

export const townHouse = house({
  kind: "town house",
  wings: [
    {
      width: 256,
      wall: brick(),
      base: ashlar(),
      roof: slate(),
      form: "pitched",
      rise: 120,
      floors: [
        [door({ outline: arch }), litWindow(rooms.tea, { flowers: true })],
        [litWindow(rooms.fiddler, { outline: arch, height: 84 }), curtainedWindow({ outline: arch, height: 84 })],
        [darkWindow({ shutters: true }), litWindow(rooms.stargazer)],
      ],
      ridge: [chimney, blank, chimney],
    },
  ],
  trim: [placed(0, -144, balcony), placed(-118, 0, creeper(130))],
});

export const marketHall = house({
  kind: "market hall",
  wings: [
    {
      width: 440,
      wall: timberFrame,
      base: stone(),
      roof: tile(),
      form: "hipped",
      rise: 130,
      floors: [
        [archway(lurkers.mice), archway(lurkers.cats), archway(lurkers.casks)],
        [curtainedWindow(), litWindow(rooms.supper), litWindow(rooms.drinkers), darkWindow()],
      ],
      ridge: [placed(0, -22, weathercock)],
    },
  ],
  trim: [(brush) => bunting(brush, [-220, -274], [0, -274]), (brush) => bunting(brush, [0, -274], [220, -274])],
});

function stall(name: string, wares: Wares, dark: Tone): Prop {
  return fixture("stall", [220, 200], { variation: name.toLowerCase(), solid: 180 }, (brush) => {
    castShadow(brush, -90, 90, 60);
    showcase(brush, block(0, -52, 168, 84), wares);
    for (const x of [-88, 88]) brush.limb(line([x, 0], [x, -140]), WHITE, 6);
    clad(brush, block(0, 0, 176, 48), planks(12));
    cornice(brush, 0, -44, 196);
    placed(0, -20, nameBoard(name))(brush);
    awning(brush, -142, 212, 52, dark);
  });
}

export const stalls = [
  stall("FISH", { goods: ["salmon", "crab"], keeper: shopkeeper("cap") }, 0),
  stall("FRUIT", { goods: ["pineapple", "grapes"], keeper: shopkeeper("bun") }, 8),
  stall("CHEESE", { goods: ["cheese-wedge", "cheese-wedge"], keeper: emblem("seated-mouse", 50) }, 4),
  stall("PIES", { goods: ["pie-slice", "bread"], keeper: shopkeeper("cap") }, 12),
  stall("POTS", { goods: ["teapot", "amphora"], keeper: shopkeeper("bun") }, 2),
];

export const toyShop = shop("toy shop", {
  name: "TOYS",
  goods: ["plastic-duck", "kite"],
  keeper: emblem("bear-head", 50),
  front: {
    wall: stripes(12, 16),
    roof: tile(4),
    form: "pitched",
    ridge: [chimney, blank, blank],
    attic: [blank, dormer(roundWindow(20, -76))],
  },
  upstairs: [
    [darkWindow({ ...ABOVE_SIGN, outline: arch }), litWindow(rooms.sleeper, { outline: arch, flowers: true })],
  ],
});

export const apothecary = shop("apothecary's", {
  name: "CURES",
  goods: ["round-bottom-flask", "potion-ball"],
  keeper: shopkeeper("nightcap"),
  front: { wall: clapboard(0), roof: tile(12), form: "gable", attic: [roundWindow(22, -70)] },
  upstairs: [[curtainedWindow(ABOVE_SIGN), litWindow(rooms.fortune, ABOVE_SIGN), tradeSign("frog")]],
});
