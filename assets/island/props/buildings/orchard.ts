/** Barns and farm buildings. */
import { line, path, polygon } from "../../kit/shapes";
import { WHITE } from "../../kit/tone";
import {
  arch,
  archway,
  blank,
  block,
  brick,
  castShadow,
  clad,
  clapboard,
  cornice,
  creeper,
  curtainedWindow,
  darkWindow,
  door,
  drum,
  emblem,
  fixture,
  gloom,
  hatch,
  house,
  ladder,
  litWindow,
  lurkers,
  nameBoard,
  openDoors,
  painted,
  peak,
  placed,
  plankDoor,
  planks,
  rooms,
  roundWindow,
  smokingChimney,
  stone,
  thatch,
  tile,
  tin,
  together,
  tradeSign,
  wallLantern,
  weathercock,
  wheel,
} from "./parts";

export const barn = house({
  kind: "barn",
  wings: [
    {
      width: 420,
      wall: planks(8),
      roof: tin,
      form: "gable",
      rise: 190,
      floors: [[openDoors(together(placed(-34, 0, lurkers.horse, 1.3), placed(48, 0, lurkers.cats)), 170, 124)]],
      attic: [hatch(lurkers.owl, { sill: 56, shutters: true })],
      ridge: [placed(0, -34, weathercock)],
    },
  ],
  trim: [
    (brush) => wheel(brush, -166, -38, 38),
    placed(160, 0, wallLantern),
    (brush) => ladder(brush, [196, 4], [186, -150]),
  ],
});

export const farmhouse = house({
  kind: "farmhouse",
  wings: [
    {
      x: -170,
      width: 160,
      wall: brick(12),
      roof: tile(),
      form: "hipped",
      rise: 90,
      floors: [[litWindow(rooms.baker, { shutters: true })]],
    },
    {
      x: 80,
      width: 340,
      wall: clapboard(),
      base: brick(12),
      roof: tile(),
      form: "hipped",
      rise: 130,
      floors: [
        [litWindow(rooms.supper), door({ porch: true }), darkWindow({ flowers: true })],
        [curtainedWindow({ shutters: true }), darkWindow({ shutters: true })],
      ],
      ridge: [smokingChimney, blank],
    },
  ],
  trim: [placed(240, 0, creeper(220, 15))],
});

export const oastHouse = fixture("oast house", [240, 500], { solid: 200 }, (brush) => {
  castShadow(brush, -100, 100, 200);
  clad(brush, drum(-10, 200, 100), brick(12), 0.22);
  clad(brush, drum(-206, 200, 114, 20), tile(12), 0.35);
  brush.limb(line([0, -440], [70, -440]), WHITE, 8);
  brush.draw(path("M-24,-402q-4,-50 22,-76l26,10v66Z"), WHITE);
  brush.fill(path("M6,-456l12,4v40h-12Z"), 0);
  archway(lurkers.casks, 80, 96)(brush);
  placed(0, -96, roundWindow(18))(brush);
});

export const ciderHouse = house({
  kind: "cider house",
  wings: [
    {
      width: 320,
      wall: stone(),
      roof: thatch,
      form: "rounded",
      floors: [[litWindow(rooms.drinkers), plankDoor(), tradeSign("shiny-apple")]],
    },
  ],
  trim: [placed(0, -170, nameBoard("CIDER", 3))],
});

export const dovecote = fixture("dovecote", [120, 260], { solid: 24 }, (brush) => {
  brush.shadow(24);
  brush.limb(path("M0,0v-130M0,-96l-28,-32M0,-96l28,-32"), WHITE, 8);
  clad(brush, block(0, -130, 92, 68), painted(WHITE), 0.12);
  for (const x of [-24, 20]) gloom(brush, arch(x, -140, 32, 44), emblem("dove", 30, WHITE));
  cornice(brush, 0, -124, 110);
  clad(brush, peak(0, -196, 120, 62), tile());
});

export const henHouse = fixture("hen house", [160, 150], { solid: 120 }, (brush) => {
  brush.shadow(64);
  clad(brush, block(0, -26, 120, 72), clapboard(), 0.1);
  clad(brush, polygon([-74, -92], [-58, -140], [58, -140], [74, -92]), tin);
  gloom(brush, arch(-16, -30, 52, 56), emblem("chicken", 44, WHITE));
  for (const x of [-44, 44]) wheel(brush, x, -16, 17);
  ladder(brush, [-24, 10], [-16, -28]);
});
