import type { Brush } from "../../kit/brush";
import { ellipse, line, path, type Point } from "../../kit/shapes";
import { WHITE } from "../../kit/tone";
import {
  arch,
  brick,
  castShadow,
  clad,
  clapboard,
  cornice,
  creeper,
  drum,
  figure,
  fixture,
  glare,
  hatch,
  lantern,
  litWindow,
  lurkers,
  nameBoard,
  onion,
  openDoors,
  placed,
  plankDoor,
  railing,
  rooms,
  steps,
  tile,
  valance,
  wheel,
} from "../buildings/parts";
import { miller } from "../people/townsfolk";

const HUB: Point = [0, -740];
const SAIL_LENGTH = 560;

function sweep(brush: Brush): void {
  const cloth = path(`M8,-110H104V${-SAIL_LENGTH}H8Z`);
  brush.draw(cloth, WHITE + 2);
  brush.fill(path(`M104,-110V-330Q60,-230 30,-110Z`), 4);
  const bars = steps(-110, -SAIL_LENGTH, -30).map((y) => `M-26,${y}H104`);
  brush.limb(path(`${bars.join("")}M-26,-110V${-SAIL_LENGTH}M104,-110V${-SAIL_LENGTH}`), WHITE, 3);
  brush.limb(line([0, 0], [0, -SAIL_LENGTH - 16]), 12, 14);
}

export const windmill = fixture("windmill", [1000, 1240], { solid: 440 }, (brush) => {
  castShadow(brush, -220, 220, 400);
  clad(brush, drum(-230, 470, 196, 116), clapboard(), 0.24);
  clad(brush, drum(-12, 230, 226, 200), brick(12), 0.2);
  openDoors(figure(miller), 96, 120, glare)(brush);
  placed(-150, -10, hatch(lurkers.mice, { outline: arch, width: 60, height: 64 }))(brush);
  placed(146, -10, hatch(lurkers.cats, { outline: arch, width: 60, height: 64 }))(brush);
  placed(0, -160, nameBoard("FLOUR", 3))(brush);
  placed(-80, -270, litWindow(rooms.baker))(brush);
  placed(76, -240, plankDoor(56, 104, 4))(brush);
  placed(0, -420, litWindow(rooms.sleeper, { shutters: true, flowers: true }))(brush);
  brush.limb(path("M-280,-232L-208,-140M280,-232L208,-140"), WHITE, 8);
  railing(brush, -240, -288, 288, 44);
  cornice(brush, 0, -230, 592);
  for (const x of [-288, 288]) placed(x, -304, lantern)(brush);
  clad(brush, onion(0, -680, 290, 210), tile(), 0.3);
  brush.draw(ellipse(0, -896, 12), WHITE);
  valance(brush, -684, 256, WHITE);
  for (const quarter of steps(0, 3, 1))
    brush.posed({ x: HUB[0], y: HUB[1], turn: 0.7 + (quarter * Math.PI) / 2 }, () => sweep(brush));
  wheel(brush, ...HUB, 32);
  placed(-200, 0, creeper(130, 25))(brush);
});
