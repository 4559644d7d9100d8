/** Reed and tarred board, on stilts. */
import { line, path, rect } from "../../kit/shapes";
import { WHITE } from "../../kit/tone";
import {
  blank,
  block,
  clad,
  clapboard,
  emblem,
  fixture,
  gloom,
  hatch,
  house,
  ladder,
  litWindow,
  lurkers,
  nameBoard,
  net,
  type Painter,
  placed,
  plankDoor,
  planks,
  reflection,
  rooms,
  roundWindow,
  spread,
  steps,
  stovepipe,
  thatch,
  tin,
} from "./parts";

const STILT_HEIGHT = 96;

function stilts(width: number, beneath: Painter): Painter {
  return (brush) => {
    const half = width / 2;
    gloom(brush, block(0, -4, width, STILT_HEIGHT - 4), placed(-half / 2, 0, beneath));
    brush.limb(path(`M0,-90L${half},-20M${half},-90L0,-20`), 8, 5);
    for (const x of [-half, 0, half]) {
      brush.limb(line([x, 0], [x, -STILT_HEIGHT]), 14, 11);
      reflection(brush, x, 44, 30);
    }
    clad(brush, block(0, 10 - STILT_HEIGHT, width + 56, 14), planks(WHITE));
    ladder(brush, [half * 0.6, 8], [half * 0.5, -STILT_HEIGHT]);
  };
}

export const stiltHuts = [
  house({
    kind: "stilt hut",
    variation: "reed",
    raised: STILT_HEIGHT,
    wings: [
      {
        width: 260,
        wall: planks(12),
        roof: thatch,
        form: "rounded",
        floors: [[litWindow(rooms.fiddler), plankDoor(56, 104, 4)]],
        ridge: [blank, stovepipe],
      },
    ],
    trim: [stilts(240, lurkers.frog)],
  }),
  house({
    kind: "stilt hut",
    variation: "tarred",
    raised: STILT_HEIGHT,
    wings: [
      {
        width: 240,
        wall: clapboard(0),
        roof: tin,
        form: "gable",
        floors: [[litWindow(rooms.captain), plankDoor()]],
        attic: [roundWindow(16, -62)],
      },
    ],
    trim: [stilts(220, lurkers.crab)],
  }),
  house({
    kind: "bird hide",
    raised: STILT_HEIGHT,
    wings: [
      {
        width: 220,
        wall: planks(14),
        roof: thatch,
        form: "rounded",
        rise: 90,
        floors: [[hatch(placed(0, 0, emblem("binoculars", 48, WHITE)), { width: 150, height: 52, sill: 56 })]],
      },
    ],
    trim: [stilts(200, emblem("duck", 52, WHITE)), placed(-30, -120, nameBoard("HUSH"))],
  }),
];

export const boardwalk = fixture("boardwalk", [330, 70], { category: "thing", flat: true }, (brush) => {
  brush.fill(block(6, 8, 320, 24), -2);
  for (const x of steps(-160, 144, 16))
    brush.draw(rect(x, brush.random.between(-62, -57), 16, 52), brush.random.pick([8, 12, 12]));
  for (const x of spread(3, -200, 200)) brush.draw(rect(x - 6, -22, 12, 32, 3), WHITE);
});

export const netRack = fixture("net rack", [220, 140], { category: "thing" }, (brush) => {
  placed(0, -116, net(180, 92))(brush);
  brush.limb(path("M-100,0l8,-134M100,0l-8,-134M-106,-118H106"), 14, 6);
});
