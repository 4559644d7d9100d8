/** Dressed stone, urns and ironwork. */
import { ellipse, path, polygon } from "../../kit/shapes";
import { INK, WHITE } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { CAST } from "../people/cast";
import { paintPerson } from "../people/person";
import {
  arch,
  archway,
  ashlar,
  blank,
  block,
  chimney,
  clad,
  cornice,
  creeper,
  curtainedWindow,
  darkWindow,
  display,
  door,
  dormer,
  drum,
  emblem,
  fixture,
  glass,
  gloom,
  house,
  lancet,
  litWindow,
  lurkers,
  onion,
  painted,
  type Painter,
  pennant,
  placed,
  planks,
  railing,
  reflection,
  rooms,
  roundWindow,
  sideBySide,
  slate,
  smokingChimney,
  stripes,
  tile,
  together,
  valance,
  weathercock,
  type Wing,
} from "./parts";

const SASH = { height: 88, sill: 26 };

const portico: Painter = (brush) => {
  for (const x of [-64, 64]) {
    clad(brush, block(x, 0, 22, 128), stripes(8, 4));
    for (const y of [0, -118]) cornice(brush, x, y, 34);
  }
  brush.draw(polygon([-92, -128], [0, -172], [92, -128]), WHITE);
  brush.draw(polygon([-58, -136], [0, -162], [58, -136]), 4);
};

function manorWing(x: number, downstairs: Painter, upstairs: Painter): Wing {
  return {
    x,
    width: 270,
    wall: ashlar(),
    roof: slate(),
    form: "hipped",
    rise: 130,
    floors: [
      [litWindow(downstairs, { ...SASH, width: 150, lights: 2 })],
      [litWindow(upstairs, SASH), darkWindow(SASH)],
    ],
    attic: [dormer(roundWindow(20, -76))],
    ridge: [chimney, blank, chimney],
  };
}

export const manor = house({
  kind: "manor",
  wings: [
    manorWing(-255, sideBySide(rooms.fiddler, emblem("grand-piano", 64)), rooms.bath),
    manorWing(255, sideBySide(rooms.supper, rooms.chess), rooms.canary),
    {
      width: 240,
      wall: ashlar(),
      roof: slate(),
      form: "gable",
      rise: 90,
      floors: [
        [door({ outline: arch })],
        [curtainedWindow(SASH), curtainedWindow(SASH)],
        [litWindow(rooms.stargazer, { outline: arch, shutters: true })],
      ],
      ridge: [placed(0, -34, pennant)],
    },
  ],
  trim: [portico, placed(-376, 0, creeper(240)), placed(130, 0, creeper(150, 25))],
});

export const lodge = house({
  kind: "lodge",
  wings: [
    {
      width: 280,
      wall: ashlar(),
      roof: tile(4),
      form: "stepped",
      floors: [
        [litWindow(rooms.tea, { outline: lancet, height: 88, sill: 28, flowers: true }), door({ outline: lancet })],
      ],
      attic: [roundWindow(20, -80)],
      ridge: [blank, blank, smokingChimney],
    },
  ],
  trim: [placed(130, 0, creeper(170, 30))],
});

export const pottingShed = house({
  kind: "potting shed",
  wings: [
    {
      x: -70,
      width: 200,
      wall: glass,
      roof: glass,
      form: "pitched",
      rise: 70,
      floors: [[litWindow(display(["cactus-pot", "carnivorous-plant"], 110), { width: 120 })]],
    },
    {
      x: 100,
      width: 140,
      wall: planks(12),
      roof: tile(),
      form: "gable",
      floors: [[archway(lurkers.frog, 64, 100, block)]],
    },
  ],
});

export const gazebo = fixture("gazebo", [280, 350], { solid: 220 }, (brush) => {
  brush.shadow(120);
  gloom(
    brush,
    block(0, -16, 220, 150),
    together(
      placed(-30, 0, (inner) => paintPerson(inner, { ...CAST.gentleman, pose: "kneel" })),
      placed(28, 0, (inner) => paintPerson(inner, { ...CAST.lady, flip: true })),
    ),
  );
  for (const x of [-110, -56, 56, 110]) brush.limb(path(`M${x},-16v-150m-18,4q18,2 18,26q0,-24 18,-26`), WHITE, 6);
  for (const side of [-1, 1]) railing(brush, -16, side * 83 - 27, side * 83 + 27);
  for (const [y, width] of [
    [-8, 244],
    [2, 264],
  ])
    cornice(brush, 0, y, width);
  placed(0, -282, weathercock)(brush);
  clad(brush, onion(0, -168, 270, 124), tile(12), 0.3);
  valance(brush, -170, 264, WHITE);
});

export const fountain = fixture("fountain", [300, 250], { solid: 270 }, (brush) => {
  clad(brush, drum(-14, 30, 144), ashlar(), 0.15);
  brush.draw(ellipse(0, -50, 146, 32), WHITE);
  brush.draw(ellipse(0, -50, 130, 23), 0);
  brush.posed({ y: -70 }, () => reflection(brush, 0, 200, 34, 14));
  brush.draw(path("M-24,-48q18,-20 12,-52h24q-6,32 12,52Z"), WHITE);
  brush.draw(path("M-64,-120h128q-10,26 -64,26t-64,-26Z"), WHITE);
  placed(0, -120, emblem("dolphin", 76, WHITE, INK))(brush);
  for (const side of [-1, 1]) {
    brush.limb(
      path(
        `M0,-196q${side * 20},-70 ${side * 60},-30t${side * 46},170M${side * 62},-118q${side * 16},4 ${side * 16},66`,
      ),
      18,
      2,
    );
    for (const y of [-190, -150, -104]) brush.draw(ellipse(side * (140 + y / 5), y, 3, 5), 18);
  }
});

function statueOf(figure: string): Prop {
  return fixture("statue", [110, 190], { variation: figure, category: "thing", solid: 70 }, (brush) => {
    brush.shadow(42);
    clad(brush, block(0, 0, 66, 72), painted(WHITE), 0.2);
    brush.stroke(path("M-20,-50h34v28h-34Zm7,10h20m-20,8h14"));
    for (const y of [0, -66]) cornice(brush, 0, y, 84);
    placed(0, -74, emblem(figure, 108, WHITE, INK))(brush);
  });
}

export const statues = ["discobolus", "mermaid"].map(statueOf);
