/** Canvas, paint and strings of bulbs. */
import { ellipse, line, path, rect } from "../../kit/shapes";
import { INK, type Tone, WHITE } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import {
  alongCord,
  arch,
  block,
  bulb,
  castShadow,
  clad,
  cornice,
  drape,
  drum,
  emblem,
  fixture,
  glare,
  gloom,
  gores,
  lancet,
  letter,
  lurkers,
  nameBoard,
  onion,
  type Painter,
  peak,
  pennant,
  placed,
  ribbed,
  rooms,
  shopkeeper,
  showcase,
  spread,
  steps,
  stripes,
  valance,
  type Wares,
} from "./parts";

interface Tent {
  readonly radius: number;
  readonly dark: Tone;
  readonly name: string;
  readonly inside: Painter;
  readonly fill: typeof glare;
}

function tent(kind: string, { radius, dark, name, inside, fill }: Tent): Prop {
  const top = 130 + radius;
  return fixture(kind, [2 * radius + 80, top + 70], { solid: 2 * radius }, (brush) => {
    castShadow(brush, -radius, radius, 120);
    for (const side of [-1, 1]) brush.limb(line([side * radius, -126], [side * (radius + 36), 0]), WHITE, 2);
    clad(brush, drum(-8, 140, radius), stripes(dark), 0.14);
    const doorway = lancet(0, 6, Math.min(radius, 140), 122);
    brush.limb(doorway, INK, 14, WHITE);
    fill(brush, doorway, inside);
    drape(brush, doorway, -116, Math.min(radius, 140) / 2);
    placed(0, 4 - top, pennant)(brush);
    clad(brush, peak(0, -130, 2 * radius + 24, radius), gores(dark, 2 * Math.round(radius / 36) + 3), 0.3);
    valance(brush, -130, 2 * radius + 24, dark);
    for (const x of spread(Math.round(radius / 14), -radius, radius)) bulb(brush, [x, -132]);
    placed(0, -160, nameBoard(name, radius > 200 ? 4 : 2))(brush);
  });
}

export const bigTop = tent("big top", {
  radius: 280,
  dark: 2,
  name: "CIRCUS",
  inside: emblem("elephant", 96),
  fill: glare,
});
export const fortuneTent = tent("fortune teller's tent", {
  radius: 110,
  dark: 0,
  name: "FORTUNES",
  inside: placed(0, 0, rooms.fortune, 1.5),
  fill: glare,
});
export const ghostTent = tent("ghost tent", {
  radius: 130,
  dark: 8,
  name: "GHOSTS",
  inside: lurkers.ghost,
  fill: gloom,
});

const galloper: Painter = (brush) => {
  brush.limb(path("M-20,6l-14,10l-8,-2M-14,8l-6,16M16,6l14,2l2,12M12,8l10,14"), WHITE, 4);
  brush.limb(path("M-24,-6q-14,-6 -14,10"), 0, 4, WHITE);
  brush.merge([ellipse(0, 0, 25, 12), path("M10,-6l8,-26l3,-7l4,6l15,14l-5,6l-9,-5l-2,18Z")], WHITE);
  brush.stroke(path("M16,-30q-8,6 -8,18"), INK, 5);
  brush.fill(path("M-10,-12h16v8a8,8 0 0 1 -16,0Z"), INK);
  brush.fill(rect(25, -28, 3, 3), INK);
};

export const carousel = fixture("carousel", [460, 420], { solid: 400, lamp: { size: "large" } }, (brush) => {
  brush.fill(block(0, -30, 400, 170), 0);
  brush.draw(ellipse(0, -34, 216, 22), 8);
  clad(brush, drum(-8, 22, 216), stripes(4, 27));
  clad(brush, block(0, -44, 84, 150), stripes(4, 12));
  glare(brush, arch(0, -104, 64, 72), placed(0, -2, emblem("pipe-organ", 56)));
  spread(4, -210, 210).forEach((x, index) => {
    const pole = x + Math.sign(x) * 14;
    brush.limb(line([pole, -30], [pole, -190]), WHITE, 4);
    placed(pole, index % 2 === 0 ? -74 : -108, galloper, 1.15)(brush);
  });
  placed(0, -350, pennant)(brush);
  clad(brush, peak(0, -226, 440, 130), gores(2, 13), 0.3);
  valance(brush, -190, 452);
  brush.draw(block(0, -190, 456, 40), 0, WHITE);
  for (const x of spread(9, -228, 228)) brush.draw(ellipse(x, -210, 14, 11), WHITE);
  for (const x of steps(-228, 228, 456 / 9)) bulb(brush, [x, -210], 6);
});

export const helterSkelter = fixture("helter-skelter", [280, 660], { solid: 200 }, (brush) => {
  castShadow(brush, -100, 100, 260);
  clad(brush, drum(-8, 440, 104, 54), stripes(4, 18), 0.25);
  gloom(brush, arch(-10, 6, 62, 92), lurkers.cats);
  for (const y of steps(-390, -150, 120)) {
    const reach = 128 + y * 0.11;
    const chute = path(
      `M${-reach},${y - 26}q-14,30 ${reach},62t${reach + 8},50v-36q0,-22 ${-reach - 8},-50t${-reach},-46Z`,
    );
    brush.draw(chute, WHITE);
    brush.stroke(path(`M${-reach},${y - 26}q-14,30 ${reach},62t${reach + 8},50`), 0, 7);
    for (const along of spread(7, 0, 100)) bulb(brush, alongCord([-reach, y - 10], [reach, y + 74], 0, along / 100));
  }
  glare(brush, arch(0, -446, 84, 72), rooms.kiss);
  for (const x of [-48, 48]) brush.limb(line([x, -446], [x, -516]), WHITE, 6);
  cornice(brush, 0, -438, 140);
  placed(0, -590, pennant)(brush);
  clad(brush, onion(0, -516, 124, 84), ribbed(onion), 0.3);
});

function booth(name: string, wares: Wares): Prop {
  return fixture("booth", [240, 240], { variation: name.toLowerCase(), solid: 200 }, (brush) => {
    castShadow(brush, -104, 104, 160);
    clad(brush, block(0, 0, 208, 150), stripes(0, 16));
    showcase(brush, block(0, -52, 176, 96), wares);
    cornice(brush, 0, -44, 220);
    valance(brush, -150, 228);
    brush.draw(arch(0, -150, 228, 76), 0, WHITE);
    brush.posed({ y: -174 }, () => letter(brush, name, WHITE + 2, 3));
    for (const turn of steps(-4, 4, 1)) bulb(brush, [114 * Math.sin(turn / 3), -150 - 76 * Math.cos(turn / 3)], 7);
  });
}

export const booths = [
  booth("DUCKS", { goods: ["plastic-duck", "plastic-duck"], keeper: shopkeeper("cap") }),
  booth("SWEETS", { goods: ["spiral-lollipop", "cupcake"], keeper: shopkeeper("bun") }),
  booth("HOOPLA", { goods: ["ring", "bear-head"], keeper: shopkeeper("cap") }),
];
