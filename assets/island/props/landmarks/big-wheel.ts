import { ellipse, line, path, type Point, polygon } from "../../kit/shapes";
import { INK, type Tone, WHITE } from "../../kit/tone";
import {
  alongCord,
  arch,
  around,
  block,
  bulb,
  castShadow,
  clad,
  cornice,
  fixture,
  glare,
  gloom,
  gores,
  lurkers,
  nameBoard,
  type Painter,
  peak,
  placed,
  railing,
  rooms,
  steps,
  stripes,
  valance,
} from "../buildings/parts";

const HUB: Point = [0, -690];
const RADIUS = 480;
const RIDERS = [
  rooms.kiss,
  rooms.stargazer,
  rooms.supper,
  rooms.sleeper,
  rooms.fiddler,
  rooms.goldfish,
  rooms.tea,
  rooms.reader,
  rooms.drinkers,
  rooms.bath,
  rooms.canary,
  rooms.captain,
];

function gondola(rider: Painter, dark: Tone): Painter {
  return (brush) => {
    glare(brush, block(0, 92, 76, 62), rider);
    clad(brush, path("M-48,90h96q0,34 -28,34h-40q-28,0 -28,-34Z"), stripes(dark, 12));
    cornice(brush, 0, 98, 102);
    clad(brush, peak(0, 26, 104, 34), gores(dark, 5));
    valance(brush, 22, 104, dark);
    bulb(brush, [0, -4], 8);
  };
}

export const bigWheel = fixture("big wheel", [1100, 1200], { solid: 640 }, (brush) => {
  castShadow(brush, -330, 330, 80);
  const count = 2 * RIDERS.length;
  for (const spoke of steps(0, count - 1, 1)) {
    const at = (radius: number, offset = 0): Point => around(HUB, radius, (spoke + offset) / count);
    brush.limb(line(at(RADIUS - 56), at(RADIUS, 0.5), at(RADIUS - 56, 1)), WHITE, 4);
    brush.limb(line(HUB, at(RADIUS)), WHITE, spoke % 2 === 0 ? 8 : 2);
    if (spoke % 2 === 0) for (const radius of steps(130, RADIUS - 80, 40)) bulb(brush, at(radius), 7);
  }
  for (const [radius, width] of [
    [RADIUS, 16],
    [RADIUS - 56, 8],
    [230, 6],
  ])
    brush.limb(ellipse(...HUB, radius), WHITE, width);
  for (const light of steps(0, 71, 1)) bulb(brush, around(HUB, RADIUS, light / 72), 9);
  for (const side of [-1, 1]) {
    const leg = polygon([side * -16, HUB[1]], [side * 16, HUB[1]], [side * 320, -30], [side * 250, -30]);
    brush.draw(leg, WHITE);
    for (const along of steps(0.25, 0.95, 0.07))
      brush.fill(ellipse(...alongCord(HUB, [side * 285, -30], 0, along), 4 + along * 14), 0);
  }
  const rays = steps(0, 31, 1).map((ray) => around(HUB, ray % 2 === 0 ? 116 : 76, ray / 32));
  brush.draw(polygon(...rays), WHITE + 4);
  brush.draw(ellipse(...HUB, 66), WHITE + 4);
  brush.posed({ y: HUB[1] }, () =>
    brush.stroke(path("M-40,-14q14,14 28,0M12,-14q14,14 28,0M0,-8l-7,22h10M-26,28q26,24 52,0"), INK, 5),
  );
  RIDERS.forEach((rider, index) =>
    placed(...around(HUB, RADIUS, index / RIDERS.length), gondola(rider, index % 2 === 0 ? 0 : 8))(brush),
  );
  clad(brush, block(0, 0, 700, 60), stripes(0, 20));
  gloom(brush, arch(-210, 0, 90, 54), placed(0, 0, lurkers.cats, 0.9));
  cornice(brush, 0, -56, 720);
  placed(0, -28, nameBoard("THE BIG WHEEL", 3))(brush);
  for (const side of [-1, 1]) railing(brush, -66, side * 220 - 130, side * 220 + 130);
});
