import type { Brush } from "../../kit/brush";
import { path, polygon } from "../../kit/shapes";
import { WHITE } from "../../kit/tone";
import {
  archway,
  ashlar,
  bell,
  block,
  castShadow,
  clad,
  clockFace,
  cornice,
  creeper,
  dormer,
  emblem,
  figure,
  fixture,
  glare,
  hatch,
  lancet,
  lantern,
  lurkers,
  painted,
  type Painter,
  paintWing,
  peak,
  placed,
  plankDoor,
  roundWindow,
  slate,
  steps,
  stone,
  tile,
  weathercock,
} from "../buildings/parts";
import { vicar } from "../people/townsfolk";

/** Leaded glass whose picture is lost in the candlelight. */
function stainedGlass(picture: string): Painter {
  return (brush) => {
    const pane = lancet(0, -50, 80, 170);
    brush.draw(lancet(0, -46, 98, 186), WHITE);
    glare(brush, pane, placed(0, -22, emblem(picture, 68)));
    brush.within(pane, () => {
      for (const y of [...steps(-226, -150, 12), -58, -46]) {
        for (const x of steps(y % 24 === -10 ? -40 : -32, 48, 16)) {
          brush.glowing(() =>
            brush.draw(
              polygon([x - 8, y], [x, y - 12], [x + 8, y], [x, y + 12]),
              brush.random.pick([4, 8, 12, 20, 26]),
            ),
          );
        }
      }
    });
    cornice(brush, 0, -40, 108);
  };
}

function buttress(brush: Brush, x: number, height: number): void {
  clad(
    brush,
    path(`M${x - 20},0v${-height / 2}l6,-14v${-height / 2}l14,-20l14,20v${height / 2}l6,14V0Z`),
    ashlar(),
    0.3,
  );
}

export const church = fixture("church", [960, 1340], { solid: 880 }, (brush) => {
  castShadow(brush, -440, 440, 280);
  placed(400, -470, (inner) => inner.limb(path("M0,0v-56m-16,18h32"), WHITE, 7))(brush);
  paintWing(brush, {
    x: 120,
    width: 640,
    wall: stone(),
    roof: slate(),
    form: "pitched",
    rise: 190,
    floors: [["dove", "angel-wings", "sailboat", "sheep"].map(stainedGlass), []],
    attic: [
      dormer(hatch(lurkers.owl, { width: 60, height: 60 })),
      dormer(roundWindow(20, -76)),
      dormer(hatch(lurkers.bats, { width: 60, height: 60 })),
    ],
  });
  for (const x of [-36, 120, 276, 428]) buttress(brush, x, 190);
  placed(424, 0, creeper(220))(brush);

  brush.posed({ x: -310 }, () => {
    clad(brush, block(0, 0, 250, 680), stone(15), 0.14);
    for (const y of [-270, -470]) cornice(brush, 0, y, 266);
    brush.draw(lancet(0, 0, 150, 200), WHITE);
    brush.stroke(lancet(0, 0, 132, 186));
    glare(brush, lancet(0, 0, 112, 170), figure(vicar));
    for (const side of [-1, 1]) placed(side * 46, 0, plankDoor(24, 104, 4))(brush);
    placed(0, -214, lantern)(brush);
    placed(0, -366, clockFace(58))(brush);
    for (const x of [-50, 50]) {
      placed(x, -496, archway(placed(0, -74, lurkers.bats, 0.7), 64, 136, lancet))(brush);
      placed(x, -514, bell)(brush);
    }
    for (const x of [-125, 125]) buttress(brush, x, 240);
    placed(0, -1250, weathercock, 1.2)(brush);
    clad(brush, polygon([-108, -680], [0, -1256], [108, -680]), tile(WHITE), 0.42);
    for (const [y, scale] of [
      [-760, 1],
      [-960, 0.6],
    ])
      placed(0, y, archway(lurkers.owl, 56, 84, lancet), scale)(brush);
    clad(brush, path(`M-135,-670v-50${"h30v22h30v-22".repeat(4)}h30v50Z`), ashlar(), 0.14);
    for (const x of [-124, 124]) clad(brush, peak(x, -720, 36, 96), painted(WHITE), 0.4);
    cornice(brush, 0, -664, 284);
  });
});
