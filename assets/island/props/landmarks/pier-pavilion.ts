import type { Brush } from "../../kit/brush";
import { line, path, polygon } from "../../kit/shapes";
import { WHITE } from "../../kit/tone";
import { otter, seal } from "../animals/animals";
import {
  arch,
  ashlar,
  block,
  bulb,
  clad,
  clapboard,
  door,
  emblem,
  festoon,
  figure,
  fixture,
  gloom,
  lantern,
  litWindow,
  lurkers,
  nameBoard,
  onion,
  painted,
  type Painter,
  pennant,
  placed,
  planks,
  railing,
  reflection,
  ribbed,
  rooms,
  roundWindow,
  spread,
  steps,
  stripes,
  tile,
  together,
  valance,
} from "../buildings/parts";
import { CAST } from "../people/cast";
import { paintPerson, type Person } from "../people/person";

const DECK = -150;

function ironwork(brush: Brush): void {
  gloom(brush, block(0, -6, 1040, -DECK - 6), (inner) => {
    placed(-390, 0, lurkers.octopus)(inner);
    placed(-130, 0, figure(otter))(inner);
    placed(130, 0, lurkers.chest)(inner);
    placed(390, 0, figure(seal))(inner);
  });
  for (const x of steps(-520, 520, 260)) {
    const brackets = [-1, 1]
      .filter((side) => Math.abs(x + side) < 520)
      .map((side) => `M${x},-40q0,-96 ${side * 130},-100m${side * -108},8a14,14 0 1 0 1,0`);
    brush.limb(path(brackets.join("")), WHITE, 4);
    clad(brush, block(x, 0, 22, -DECK), painted(WHITE), 0.3);
    reflection(brush, x, 80, 40, WHITE);
  }
}

function turret(room: Painter): Painter {
  return (brush) => {
    clad(brush, block(0, 0, 150, 290), clapboard(), 0.15);
    door({ outline: arch })(brush);
    placed(0, -136, litWindow(room, { outline: arch, height: 88 }))(brush);
    placed(0, -446, pennant)(brush);
    clad(brush, onion(0, -290, 180, 164), ribbed(onion), 0.3);
    valance(brush, -292, 176);
  };
}

function dancing(who: Person, flip: boolean): Painter {
  return (brush) => paintPerson(brush, { ...who, pose: "dance", flip });
}

export const pierPavilion = fixture("pier pavilion", [1120, 960], { solid: 1040 }, (brush) => {
  ironwork(brush);
  brush.posed({ y: DECK }, () => {
    placed(0, -724, pennant, 1.2)(brush);
    clad(brush, onion(0, -390, 400, 344), tile(WHITE), 0.3);
    clad(brush, block(0, -300, 330, 92), ashlar(), 0.15);
    for (const x of spread(4, -160, 160)) placed(x, -354, roundWindow(18, 0))(brush);
    for (const x of steps(-168, 168, 24)) bulb(brush, [x, -394], 7);
    clad(brush, polygon([-330, -210], [-270, -316], [270, -316], [330, -210]), stripes(2, 30));
    clad(brush, block(0, 0, 620, 210), clapboard());
    const couples = [
      [CAST.sailor, CAST.lady],
      [CAST.gentleman, CAST.dancer],
      [CAST.captain, CAST.granny],
    ];
    couples.forEach(([leader, partner], index) => {
      const pair = together(placed(-24, 0, dancing(leader, false)), placed(24, 0, dancing(partner, true)));
      placed((index - 1) * 190, 0, litWindow(pair, { outline: arch, width: 140, height: 140 }))(brush);
      placed((index - 1) * 190, -128, emblem("candles", 36))(brush);
    });
    valance(brush, -210, 660);
    placed(0, -256, nameBoard("DANCING", 5))(brush);
    placed(-384, 0, turret(rooms.fiddler))(brush);
    placed(384, 0, turret(rooms.fortune))(brush);
    for (const side of [-1, 1]) {
      festoon(brush, [side * 384, -450], [side * 150, -540]);
      festoon(brush, [side * 384, -450], [side * 536, -130]);
      brush.limb(line([side * 536, 0], [side * 536, -110]), WHITE, 6);
      placed(side * 536, -124, lantern)(brush);
    }
    railing(brush, 0, -536, 536, 28);
    clad(brush, block(0, 18, 1100, 18), planks(WHITE));
  });
});
