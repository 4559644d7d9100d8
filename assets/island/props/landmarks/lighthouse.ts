import { ellipse, path } from "../../kit/shapes";
import { INK, WHITE } from "../../kit/tone";
import type { Spot } from "../../kit/types";
import { gull } from "../animals/animals";
import {
  arch,
  archway,
  around,
  ashlar,
  block,
  boundsOf,
  brick,
  castShadow,
  clad,
  cornice,
  dome,
  door,
  emblem,
  figure,
  fixture,
  glare,
  lifebelt,
  litWindow,
  lurkers,
  painted,
  type Painter,
  paintWing,
  placed,
  railing,
  ribbed,
  rooms,
  slate,
  smokingChimney,
  steps,
  stone,
  stripes,
  type Surface,
  wallLantern,
  weathercock,
} from "../buildings/parts";
import { keeper } from "../people/townsfolk";

const GALLERY = -1080;
const LANTERN: Spot = { x: 0, y: GALLERY - 130, size: 170 };

const bands: Surface = (brush, bounds) => {
  ashlar(WHITE + 1)(brush, bounds);
  for (const y of [-330, -690]) {
    const band = path(`M-200,${y}Q0,${y + 20} 200,${y - 70}v-170Q0,${y - 150} -200,${y - 170}Z`);
    brush.within(band, () => brick(2)(brush, boundsOf(band)));
  }
};

/** The rings of the lens, with a moth upon them. */
const lens: Painter = (brush) => {
  brush.draw(ellipse(0, -80, 60, 74), 8);
  for (const radius of [50, 38, 26, 14]) brush.draw(ellipse(0, -80, radius), WHITE + 2);
  placed(62, -100, emblem("butterfly", 34))(brush);
  placed(-62, -24, emblem("butterfly", 26))(brush);
};

export const lighthouse = fixture("lighthouse", [820, 1500], { solid: 700, spots: { lantern: LANTERN } }, (brush) => {
  castShadow(brush, -360, 360, 140);
  const annexe = { width: 220, wall: stone(WHITE), roof: slate(2), form: "hipped", rise: 90 } as const;
  paintWing(brush, {
    ...annexe,
    x: -260,
    floors: [[litWindow(rooms.supper, { shutters: true })]],
    ridge: [smokingChimney],
  });
  paintWing(brush, { ...annexe, x: 260, floors: [[archway(lurkers.casks, 90, 104)]] });
  const tower = path(`M-190,-10Q-120,-400 -104,${GALLERY}H104Q120,-400 190,-10Q0,20 -190,-10Z`);
  clad(brush, tower, bands);
  brush.within(tower, () => brush.tint(path(`M130,20Q76,-400 66,${GALLERY}H220V20Z`), -5));
  brush.stroke(tower, WHITE);
  placed(0, 4, door({ outline: arch, porch: true }))(brush);
  placed(-84, -76, lifebelt)(brush);
  placed(80, 0, wallLantern)(brush);
  [rooms.goldfish, rooms.bath, rooms.sleeper, rooms.reader].forEach((room, floor) => {
    placed(floor % 2 === 0 ? -24 : 12, -180 - floor * 220, litWindow(room, { outline: arch, height: 84 }))(brush);
  });
  brush.posed({ y: GALLERY }, () => {
    clad(brush, path("M-106,70Q-110,20 -170,8H170Q110,20 106,70Z"), stripes(0, 14));
    clad(brush, block(0, 0, 200, 50), painted(0));
    const panes = block(0, -50, 190, 160);
    glare(brush, panes, lens);
    brush.stroke(path("M-68,-50v-160M68,-50v-160M-95,-66H95M-95,-194H95"), INK, 5);
    const rays = steps(0, 15, 1).map(
      (ray) =>
        `M${[44, ray % 2 === 0 ? 62 : 53].map((radius) => around([0, LANTERN.y - GALLERY], radius, ray / 16).join()).join("L")}`,
    );
    brush.stroke(path(rays.join("")), INK, 3);
    placed(0, -326, weathercock, 1.2)(brush);
    clad(brush, dome(0, -212, 216, 108), ribbed(dome, 0), 0.3);
    brush.draw(ellipse(0, -324, 16), WHITE);
    cornice(brush, 0, -206, 240);
    placed(136, 0, figure(keeper))(brush);
    railing(brush, 0, -176, 176, 40);
    cornice(brush, 0, 10, 372);
    placed(-156, -42, figure(gull))(brush);
  });
});
