/** Logs and shingles. */
import { ellipse, line, path, polygon } from "../../kit/shapes";
import { INK, WHITE } from "../../kit/tone";
import {
  arch,
  archway,
  blank,
  block,
  castShadow,
  clad,
  curtainedWindow,
  dormer,
  drum,
  emblem,
  fixture,
  glare,
  gloom,
  gores,
  house,
  lancet,
  litWindow,
  logs,
  lurkers,
  placed,
  plankDoor,
  rooms,
  slate,
  smoke,
  smokingChimney,
  steps,
  stone,
  stovepipe,
  tile,
  wallLantern,
} from "./parts";

export const cabins = [
  house({
    kind: "log cabin",
    variation: "gabled",
    wings: [
      {
        width: 300,
        wall: logs,
        roof: tile(4),
        form: "gable",
        floors: [[litWindow(rooms.reader, { shutters: true }), plankDoor()]],
        attic: [placed(0, -36, emblem("deer-head", 70, WHITE, INK))],
        ridge: [blank, blank, smokingChimney],
      },
    ],
    trim: [placed(124, 0, wallLantern)],
  }),
  house({
    kind: "log cabin",
    variation: "long",
    wings: [
      {
        width: 380,
        wall: logs,
        roof: slate(),
        form: "pitched",
        rise: 130,
        floors: [
          [
            litWindow(rooms.spinner),
            archway(emblem("bear-head", 58, WHITE), 66, 104, block),
            curtainedWindow({ shutters: true }),
          ],
        ],
        attic: [dormer(litWindow(rooms.sleeper, { width: 60, height: 60 })), blank],
        ridge: [blank, blank, stovepipe],
      },
    ],
  }),
];

export const charcoalKiln = fixture("charcoal kiln", [240, 200], { solid: 200, lamp: { size: "medium" } }, (brush) => {
  brush.shadow(110);
  clad(brush, arch(0, 0, 220, 124), stone(8), 0.3);
  glare(brush, arch(0, 0, 76, 64), emblem("salamander", 50));
  for (const [x, y] of [
    [0, -124],
    [-64, -96],
  ])
    placed(x, y, smoke, 1.3)(brush);
});

export const burnersHut = fixture("charcoal burner's hut", [240, 260], { solid: 190 }, (brush) => {
  brush.shadow(110);
  brush.limb(path("M-24,-254L10,-190M24,-254L-10,-190M0,-258v60"), 14, 6);
  clad(brush, drum(-8, 200, 112, 10), gores(4, 17), 0.35);
  gloom(brush, lancet(0, 8, 84, 112), lurkers.cats);
  brush.limb(path("M-50,8L-6,-122M50,8L6,-122"), 12, 7);
});

export const woodshed = fixture("woodshed", [260, 190], { solid: 220 }, (brush) => {
  castShadow(brush, -110, 110, 130);
  gloom(brush, block(0, 0, 220, 124), placed(64, 0, lurkers.rabbit));
  for (const row of steps(0, 3, 1)) {
    for (const x of steps(-94 + row * 12, 16 - row * 12, 25)) {
      brush.draw(ellipse(x, -13 - row * 22, 12), WHITE);
      brush.stroke(ellipse(x, -13 - row * 22, 5), INK, 1);
    }
  }
  brush.limb(path("M-110,0v-124M110,0v-124"), 14, 9);
  clad(brush, polygon([-128, -118], [-114, -182], [114, -182], [128, -118]), tile());
});

export const ridgeTent = fixture("ridge tent", [240, 140], { solid: 180 }, (brush) => {
  brush.shadow(100);
  brush.limb(path("M-40,-120L-118,0M70,-128L122,-8"), WHITE, 1.5);
  brush.glowing(() => brush.draw(polygon([-40, -120], [70, -128], [112, -14], [28, 0]), 12));
  brush.draw(polygon([-108, 0], [-40, -120], [28, 0]), 4, WHITE);
  glare(brush, lancet(-40, 0, 72, 84), rooms.reader);
  brush.limb(line([-40, -120], [-40, -134]), WHITE, 3);
});
