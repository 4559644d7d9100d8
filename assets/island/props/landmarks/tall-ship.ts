import type { Brush } from "../../kit/brush";
import { line, path, polygon, rect } from "../../kit/shapes";
import { INK, WHITE } from "../../kit/tone";
import {
  arch,
  block,
  boundsOf,
  bunting,
  clad,
  clapboard,
  drum,
  emblem,
  festoon,
  figure,
  fixture,
  gloom,
  lantern,
  litWindow,
  lurkers,
  nameBoard,
  type Painter,
  pennant,
  placed,
  planks,
  railing,
  reflection,
  rooms,
  spread,
  steps,
} from "../buildings/parts";
import { captain, sailor } from "../people/townsfolk";

const DECK = -150;

function sail(brush: Brush, y: number, width: number, drop: number): void {
  const half = width / 2;
  const cloth = path(`M${-half * 0.86},${y}H${half * 0.86}Q${half * 1.12},${y + drop * 0.6} ${half},${y + drop}
    Q0,${y + drop * 0.72} ${-half},${y + drop}Q${-half * 0.74},${y + drop * 0.5} ${-half * 0.86},${y}Z`);
  brush.fill(cloth, WHITE + 2);
  brush.within(cloth, () => {
    brush.fill(path(`M${half * 0.6},${y}q${half * 0.3},${drop / 2} 0,${drop}h${half}v${-drop}Z`), 12);
    for (const x of spread(Math.round(width / 36), -half, half))
      brush.stroke(path(`M${x * 0.86},${y}q16,${drop / 2} ${x * 0.14},${drop}`), 4, 1.2);
    for (const x of steps(-half + 30, half, 14)) brush.stroke(line([x, y + 24], [x + 1, y + 32]), INK, 1.5);
    const patch = rect((half * brush.random.between(-50, 25)) / 100, y + drop * 0.4, 28, 24);
    if (brush.random.chance(40)) {
      brush.draw(patch, 12);
      const { left, top } = boundsOf(patch);
      brush.stroke(
        path(
          steps(5, 24, 6)
            .map((along) => `M${left + along},${top - 3}v6m0,18v6`)
            .join(""),
        ),
        INK,
        1.5,
      );
    }
  });
  brush.stroke(cloth);
  brush.limb(line([-half, y], [half, y]), 4, 7, WHITE);
}

function mast(height: number, width: number): Painter {
  return (brush) => {
    const drop = (height - 190) / 3;
    brush.limb(line([0, 0], [0, -height]), 12, 13);
    const shrouds = [-54, -36, -18].map((x) => `M${x},0L-6,-150`);
    const ratlines = steps(-14, -130, -16).map((y) => `M${-54 - y * 0.32},${y}H${-18 - y * 0.08}`);
    brush.limb(path([...shrouds, ...ratlines].join("")), WHITE, 1.5);
    [1, 0.82, 0.6].forEach((share, tier) => sail(brush, -110 - (tier + 1) * drop, width * share, drop - 8));
    clad(brush, drum(40 - height, 24, 22, 28), planks(14));
    placed(0, -height, pennant)(brush);
  };
}

function hull(brush: Brush): void {
  const side = path("M-520,-270H-290v70h70v50H250l20,-40H500Q470,-50 380,0H-440Q-510,-100 -520,-270Z");
  clad(brush, side, clapboard(0));
  brush.within(side, () => {
    brush.fill(rect(-520, -122, 1040, 68), WHITE);
    brush.fill(rect(-520, -14, 1040, 14), 12);
    for (const y of [-116, -62]) brush.fill(rect(-520, y, 1040, 2), INK);
  });
  brush.limb(side, WHITE, 4);
  [lurkers.cats, lurkers.mice, lurkers.casks, lurkers.chest, lurkers.octopus].forEach((inside, index) => {
    gloom(brush, block(index * 140 - 300, -58, 64, 60), placed(0, 0, inside, 0.85));
    clad(
      brush,
      polygon(
        [index * 140 - 332, -118],
        [index * 140 - 338, -136],
        [index * 140 - 262, -136],
        [index * 140 - 268, -118],
      ),
      planks(12),
    );
  });
  for (const [x, room] of [
    [-455, rooms.captain],
    [-355, rooms.chess],
  ] as const)
    placed(x, -128, litWindow(room, { outline: arch }))(brush);
  placed(350, -156, nameBoard("HALCYON"))(brush);
  placed(400, -40, emblem("anchor", 74, 0, WHITE))(brush);
  placed(508, -112, emblem("mermaid", 96, WHITE, INK))(brush);
}

export const tallShip = fixture("tall ship", [1320, 1080], { category: "vehicle" }, (brush) => {
  reflection(brush, -30, 900, 90, 14);
  brush.limb(line([470, -186], [660, -290]), 14, 11);
  for (const [tack, head] of [
    [650, -850],
    [560, -660],
  ]) {
    const jib = path(`M${tack},${-tack / 2 + 34}L300,${head}Q440,-480 430,-290Z`);
    brush.draw(jib, WHITE + 2);
    brush.within(jib, () =>
      steps(-700, -200, 36).forEach((y) => brush.stroke(line([300, y + 100], [660, y - 60]), 4, 1.2)),
    );
  }
  bunting(brush, [-10, -1000], [290, -880]);
  bunting(brush, [-10, -1000], [-320, -860]);
  festoon(brush, [-320, -860], [-520, -310]);
  placed(-320, -200, mast(670, 230))(brush);
  placed(290, DECK, mast(740, 270))(brush);
  placed(-10, DECK, mast(860, 320))(brush);
  placed(0, -316, emblem("sun", 130))(brush);
  placed(-420, -270, figure(captain))(brush);
  placed(110, DECK, figure(sailor))(brush);
  railing(brush, -270, -516, -292, 28);
  railing(brush, DECK, -220, 250, 26);
  hull(brush);
  placed(-524, -324, lantern, 1.5)(brush);
});
