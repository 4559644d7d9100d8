/** Sooty brick and slate. */
import { line, path, polygon, rect } from "../../kit/shapes";
import { INK, WHITE } from "../../kit/tone";
import {
  arch,
  archway,
  blank,
  brick,
  bulb,
  chimney,
  clad,
  clapboard,
  clockFace,
  curtainedWindow,
  darkWindow,
  door,
  drum,
  emblem,
  fixture,
  glass,
  house,
  type House,
  ladder,
  litWindow,
  lurkers,
  nameBoard,
  type Painter,
  placed,
  planks,
  rooms,
  slate,
  smokingChimney,
  steps,
  stovepipe,
  tile,
  together,
  tradeSign,
  wallLantern,
} from "./parts";

function terrace(variation: string, downstairs: readonly Painter[], upstairs: readonly Painter[]): House {
  return house({
    kind: "terrace",
    variation,
    wings: [
      {
        width: 448,
        wall: brick(),
        roof: slate(),
        form: "pitched",
        rise: 100,
        floors: [downstairs, upstairs],
        ridge: [smokingChimney, chimney, chimney],
      },
    ],
    trim: [(brush) => brush.limb(path("M0,-274v266l8,6"), 0, 6, WHITE)],
  });
}

export const terraces = [
  terrace(
    "early to bed",
    [
      door({ tone: 14, outline: arch }),
      darkWindow({ flowers: true }),
      litWindow(rooms.goldfish),
      door({ outline: arch }),
    ],
    [litWindow(rooms.sleeper), curtainedWindow(), darkWindow(), litWindow(rooms.bath)],
  ),
  terrace(
    "up late",
    [litWindow(rooms.tea, { flowers: true }), door(), archway(lurkers.cats, 64, 108), litWindow(rooms.chess)],
    [curtainedWindow(), darkWindow(), litWindow(rooms.fiddler), curtainedWindow()],
  ),
];

const levers: Painter = (brush) => {
  for (const x of steps(-40, 40, 16)) brush.stroke(line([x, 0], [x + brush.random.pick([-8, 8]), -36]), INK, 4);
};

export const signalBox = house({
  kind: "signal box",
  wings: [
    {
      width: 240,
      wall: clapboard(),
      base: brick(),
      roof: slate(),
      form: "hipped",
      rise: 90,
      floors: [
        [archway(lurkers.mice, 64, 84), blank],
        [litWindow(together(placed(-50, 0, rooms.tea), placed(40, 0, levers)), { width: 190, lights: 2 })],
      ],
      ridge: [blank, stovepipe],
    },
  ],
  trim: [placed(0, -148, nameBoard("JUNCTION")), (brush) => ladder(brush, [84, 4], [94, -170])],
});

export const engineShed = house({
  kind: "engine shed",
  wings: [
    {
      width: 400,
      wall: brick(12),
      roof: glass,
      form: "gable",
      rise: 140,
      floors: [[archway(emblem("steam-locomotive", 110, WHITE), 140, 126), archway(lurkers.bats, 140, 126)]],
      attic: [placed(0, -76, clockFace(28))],
    },
  ],
  trim: [wallLantern],
});

export const waterTower = fixture("water tower", [240, 360], { solid: 150 }, (brush) => {
  brush.shadow(84);
  brush.limb(path("M-62,-170L70,-90L-76,-4M62,-170L-70,-90L76,-4M-70,-90H70"), 14, 4);
  brush.limb(path("M-78,0L-62,-180M78,0L62,-180"), WHITE, 10);
  brush.limb(path("M80,-200h24q10,0 10,14v50"), 4, 12, WHITE);
  clad(brush, drum(-180, 110, 88), planks(14), 0.25);
  for (const y of [-198, -262]) brush.stroke(path(`M-88,${y}Q0,${y + 26} 88,${y}`), INK, 5);
  clad(brush, drum(-286, 64, 100, 4), tile(12), 0.4);
  for (const y of [-118, -92]) brush.draw(path(`M114,${y}q8,14 0,14t0,-14`), WHITE);
});

export const signal = fixture("signal", [150, 290], { category: "thing", solid: 20 }, (brush) => {
  brush.shadow(20);
  ladder(brush, [-30, 0], [-14, -200]);
  brush.limb(line([0, 0], [0, -266]), WHITE, 9);
  brush.draw(polygon([-7, -268], [0, -290], [7, -268]), WHITE);
  for (const [y, turn] of [
    [-244, -0.5],
    [-186, 0],
  ]) {
    brush.posed({ y, turn }, () => {
      brush.draw(rect(0, -9, 74, 18), WHITE);
      brush.fill(rect(50, -9, 12, 18), INK);
      bulb(brush, [-10, 0], 9);
    });
  }
});

export const railwayArms = house({
  kind: "public house",
  wings: [
    {
      width: 320,
      wall: brick(12),
      base: planks(0),
      roof: slate(),
      form: "hipped",
      rise: 100,
      floors: [
        [
          litWindow(rooms.drinkers, { outline: arch }),
          door({ tone: WHITE }),
          litWindow(rooms.fiddler, { outline: arch }),
        ],
        [curtainedWindow({ flowers: true }), tradeSign("steam-locomotive"), darkWindow({ flowers: true })],
      ],
      ridge: [blank, smokingChimney],
    },
  ],
  trim: [placed(0, -138, nameBoard("THE WHISTLE"))],
});
