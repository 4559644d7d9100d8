import type { Brush } from "../../kit/brush";
import { ellipse, line, path, polygon } from "../../kit/shapes";
import { INK, WHITE } from "../../kit/tone";
import { heron, otter } from "../animals/animals";
import {
  alongCord,
  block,
  clad,
  clapboard,
  drum,
  figure,
  fixture,
  gloom,
  hatch,
  ladder,
  lantern,
  litWindow,
  lurkers,
  net,
  type Painter,
  paintWing,
  placed,
  plankDoor,
  planks,
  railing,
  reflection,
  rooms,
  sideBySide,
  thatch,
  tile,
  together,
} from "../buildings/parts";

const LOWER_DECK = -300;
const UPPER_DECK = -640;

/** Splayed legs between two decks, cross-braced. */
function trestle(brush: Brush, bottom: number, top: number, foot: number, head: number): void {
  brush.limb(path(`M${-foot},${bottom}L${head},${top}M${foot},${bottom}L${-head},${top}`), 12, 9);
  for (const side of [-1, 1]) {
    brush.limb(line([side * foot, bottom], [side * head, top]), WHITE, 20);
    for (const along of [0.2, 0.8]) {
      const [x, y] = alongCord([side * foot, bottom], [side * head, top], 0, along);
      brush.stroke(path(`M${x - 12},${y}h24m-24,5h24m-24,5h24`));
    }
  }
}

function deck(brush: Brush, y: number, half: number): void {
  railing(brush, y, -half, half, 34);
  clad(brush, block(0, y + 20, 2 * half + 20, 20), planks(WHITE));
  for (const x of [-half, half]) {
    brush.limb(line([x, y + 20], [x, y + 44]), WHITE, 2);
    placed(x, y + 68, lantern)(brush);
  }
}

const nest: Painter = (brush) => {
  for (let stick = 0; stick < 46; stick++) {
    const y = brush.random.between(-34, 4);
    const x = brush.random.between(-50 + y, 50 - y);
    const tilt = brush.random.between(-10, 10);
    brush.limb(line([x - 34, y - tilt], [x + 34, y + tilt]), brush.random.pick([12, WHITE]), 3);
  }
};

/** The great wooden heron that gives the tower its name. */
const carvedHeron: Painter = (brush) => {
  brush.limb(path("M-6,0l-6,-56l8,-50M14,-104l34,40l-40,4"), WHITE, 6);
  brush.draw(path("M62,-274l84,18l-84,4Z"), 14);
  brush.limb(path("M34,-276q-34,-8 -58,14"), 0, 4, WHITE);
  const body = path(
    "M-110,-84Q-70,-186 20,-180Q50,-190 30,-214Q2,-246 24,-274q22,-20 44,2v20q-30,-4 -12,20Q96,-170 50,-124Q10,-86 -110,-84Z",
  );
  brush.draw(body, WHITE + 2);
  clad(brush, path("M-104,-88Q-56,-170 14,-162Q40,-112 -104,-88Z"), tile(12));
  brush.fill(ellipse(50, -267, 4), INK);
  brush.stroke(path("M54,-196l4,12m0,8l1,12m-4,8l-4,12"), INK, 3);
};

export const heronTower = fixture("heron tower", [760, 1300], { solid: 480 }, (brush) => {
  reflection(brush, 0, 640, 70, 12);
  gloom(
    brush,
    polygon([-250, 0], [-196, LOWER_DECK], [196, LOWER_DECK], [250, 0]),
    together(placed(-50, 0, figure(otter)), placed(50, 0, lurkers.frog), placed(0, -216, lurkers.bats)),
  );
  trestle(brush, 0, LOWER_DECK, 260, 200);
  trestle(brush, LOWER_DECK, UPPER_DECK, 200, 150);
  brush.posed({ y: LOWER_DECK }, () => {
    paintWing(brush, {
      x: -30,
      width: 300,
      wall: planks(14),
      roof: thatch,
      form: "rounded",
      rise: 110,
      floors: [[litWindow(rooms.tea), plankDoor(56, 104, 4), hatch(lurkers.owl, { width: 56 })]],
    });
  });
  deck(brush, LOWER_DECK, 290);
  brush.posed({ y: UPPER_DECK }, () => {
    clad(brush, block(0, 0, 330, 150), clapboard(), 0.1);
    placed(0, -6, litWindow(sideBySide(rooms.stargazer, rooms.reader, rooms.canary), { width: 220, lights: 3 }))(brush);
    clad(brush, drum(-146, 200, 240, 50), thatch, 0.25);
    placed(0, -350, carvedHeron)(brush);
    placed(0, -340, nest)(brush);
  });
  deck(brush, UPPER_DECK, 240);
  ladder(brush, [310, 8], [250, LOWER_DECK]);
  ladder(brush, [230, LOWER_DECK], [200, UPPER_DECK]);
  placed(-150, LOWER_DECK + 20, net(150, 120))(brush);
  placed(-300, LOWER_DECK - 30, together(figure(heron), placed(0, 4, nest, 0.5)))(brush);
});
