/** What stands about in streets, on quays and on greens. */
import { ellipse, line, path, polygon, rect } from "../../kit/shapes";
import { INK, SHADOW, WHITE } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { catAsleep, dogSitting, gull, otter } from "../animals/animals";
import {
  arch,
  ashlar,
  block,
  clad,
  clapboard,
  cord,
  cornice,
  drum,
  emblem,
  figure,
  fixture,
  gloom,
  letter,
  lurkers,
  onion,
  painted,
  type Painter,
  placed,
  planks,
  reflection,
  ribbed,
  spread,
  stone,
  stripes,
  tile,
  together,
} from "../buildings/parts";
import { CAST } from "../people/cast";
import { paintPerson, type Person } from "../people/person";

function furniture(kind: string, size: readonly [number, number], paint: Painter, variation?: string): Prop {
  return fixture(kind, size, { category: "thing", variation, solid: Math.round(size[0] * 0.6) }, paint);
}

function parkBench(variation: string, sitting: Painter): Prop {
  const paint: Painter = (brush) => {
    brush.fill(block(8, 3, 124, 14), SHADOW);
    brush.limb(path("M-52,0v-60M52,0v-60"), 0, 4, WHITE);
    for (const y of [-52, -40, -20]) cornice(brush, 0, y, y < -30 ? 118 : 130);
    sitting(brush);
  };
  return furniture("bench", [140, 96], paint, variation);
}

function seated(who: Person, x: number): Painter {
  return placed(x, 0, (brush) => paintPerson(brush, { ...who, pose: "sit" }));
}

export const benches = [
  parkBench("with a cat", placed(20, -30, figure(catAsleep))),
  parkBench("with an old couple", together(seated(CAST.grandad, -40), seated({ ...CAST.granny, flip: true }, 40))),
  parkBench("with a sailor", together(seated({ ...CAST.sailor, face: "asleep" }, -30), placed(36, -60, figure(gull)))),
];

export const well = furniture("well", [160, 200], (brush) => {
  brush.shadow(60);
  brush.limb(path("M-50,-50v-96M50,-50v-96M-50,-120H68v16h10"), WHITE, 6);
  clad(brush, drum(-8, 52, 58), stone(), 0.2);
  brush.draw(ellipse(0, -62, 60, 16), WHITE);
  brush.inGloom(() => brush.fill(ellipse(0, -62, 48, 10), 8));
  brush.limb(line([0, -120], [0, -100]), WHITE, 2);
  clad(brush, polygon([-14, -102], [14, -102], [11, -78], [-11, -78]), stripes(4, 7));
  clad(brush, polygon([-76, -138], [-52, -192], [52, -192], [76, -138]), tile());
});

export const villagePump = furniture("pump", [130, 130], (brush) => {
  brush.shadow(46);
  brush.limb(path("M-30,-100q-30,-4 -28,44M-30,-76h26v10"), 0, 5, WHITE);
  brush.draw(path("M-42,0v-100l12,-18l12,18V0Z"), 0, WHITE);
  brush.draw(path("M-4,-58q7,12 0,12t0,-12"), WHITE);
  clad(brush, block(20, 0, 76, 32), ashlar(), 0.15);
});

export const pillarBox = furniture("pillar box", [50, 90], (brush) => {
  brush.shadow(20);
  clad(brush, block(0, 0, 36, 72), painted(WHITE), 0.25);
  brush.draw(arch(0, -70, 46, 16), 0, WHITE);
  brush.fill(path("M-11,-60h22v5h-22ZM-19,-14h38v14h-38Z"), INK);
  brush.stroke(path("M-9,-44h16v12h-16Zl8,7l8,-7"), INK, 1.5);
});

function signpost(upper: string, lower: string): Prop {
  const paint: Painter = (brush) => {
    brush.shadow(14);
    brush.limb(line([0, 0], [0, -140]), WHITE, 7);
    for (const [text, y, side] of [
      [upper, -122, 1],
      [lower, -94, -1],
    ] as const) {
      brush.draw(
        polygon([side * -24, y - 11], [side * 54, y - 11], [side * 66, y], [side * 54, y + 11], [side * -24, y + 11]),
        WHITE + 1,
      );
      brush.posed({ x: side * 18, y }, () => letter(brush, text, INK));
    }
  };
  return fixture("signpost", [140, 150], { category: "thing", variation: upper.toLowerCase(), solid: 12 }, paint);
}

export const signposts = [signpost("HERE", "THERE"), signpost("SEA", "SEA")];

export const posterColumn = furniture("poster column", [100, 210], (brush) => {
  brush.shadow(40);
  clad(brush, drum(-4, 146, 38), planks(12));
  for (const [x, y, picture] of [
    [-8, -84, "elephant"],
    [6, -20, "cat"],
  ] as const) {
    brush.draw(block(x, y, 50, 58), WHITE);
    placed(x, y - 14, emblem(picture, 40))(brush);
    brush.stroke(line([x - 16, y - 8], [x + 16, y - 8]), INK, 3);
  }
  clad(brush, onion(0, -146, 92, 58), ribbed(onion), 0.3);
});

export const bollard = furniture("bollard", [70, 50], (brush) => {
  brush.shadow(20);
  brush.draw(path("M-14,0l3,-30q-10,-2 -8,-9q19,-12 38,0q2,7 -8,9l3,30Z"), 0, WHITE);
  brush.limb(path("M-13,-20q13,6 26,0M-13,-13q20,8 28,2q10,16 20,8"), WHITE, 3);
});

export const coinTelescope = furniture("coin telescope", [80, 100], (brush) => {
  brush.shadow(18);
  brush.draw(path("M-16,0l12,-14v-50h8v50l12,14Z"), 0, WHITE);
  brush.posed({ y: -72, turn: -0.35 }, () =>
    clad(brush, polygon([-32, -6], [34, -12], [34, 12], [-32, 6]), stripes(0, 18)),
  );
});

export const sundial = furniture("sundial", [70, 90], (brush) => {
  brush.shadow(24);
  clad(brush, path("M-22,0v-8h12q-12,-20 2,-44h16q14,24 2,44h12v8Z"), painted(WHITE), 0.35);
  brush.draw(ellipse(0, -58, 32, 10), WHITE);
  brush.draw(polygon([-14, -58], [12, -84], [12, -58]), 0, WHITE);
});

export const kennel = furniture("kennel", [110, 100], (brush) => {
  brush.shadow(48);
  clad(brush, polygon([-44, 0], [-44, -58], [0, -92], [44, -58], [44, 0]), clapboard());
  gloom(brush, arch(0, 0, 60, 58), figure(dogSitting));
  brush.limb(line([-52, -54], [0, -94], [52, -54]), 0, 7, WHITE);
});

export const washingLine = fixture("washing line", [280, 140], { category: "thing" }, (brush) => {
  brush.limb(cord([-130, -122], [130, -122], 14), WHITE, 1.5);
  brush.limb(path("M-130,0v-132M130,0v-132"), 14, 5);
  clad(brush, path("M-112,-118l64,6l-2,72q-30,8 -64,-4Z"), painted(WHITE));
  brush.stroke(path("M-96,-100v40M-68,-90v42"), INK, 1.2);
  clad(brush, path("M-26,-110h44l16,18l-10,8l-8,-8v36h-40v-36l-8,8l-10,-8Z"), clapboard());
  clad(brush, path("M46,-110l34,-3l6,62h-16l-6,-40l-4,42h-16Z"), stripes(0, 5));
  brush.draw(path("M98,-116h12v24l10,4l-3,9l-19,-6Z"), WHITE);
});

export const picketFence = fixture("picket fence", [160, 56], { category: "thing" }, (brush) => {
  for (const y of [-12, -32]) brush.draw(block(0, y, 160, 6), 12);
  for (const x of spread(8, -80, 80)) brush.draw(path(`M${x - 6},0v-44l6,-8l6,8V0Z`), WHITE);
});

export const jetty = fixture("jetty", [340, 120], { category: "thing" }, (brush) => {
  gloom(brush, block(0, 0, 300, 56), placed(-70, 0, figure(otter)));
  clad(brush, block(0, -56, 320, 48), planks(12));
  cornice(brush, 0, -52, 324);
  for (const x of [-150, 0, 150]) {
    brush.draw(rect(x - 7, -78, 14, 80, 4), WHITE);
    reflection(brush, x, 50, 30);
  }
});

export const footbridge = fixture("footbridge", [320, 130], { category: "thing" }, (brush) => {
  gloom(brush, arch(0, 0, 240, 64), lurkers.frog);
  const posts = spread(9, -160, 160).map((x) => `M${x},${(x * x) / 370 - 72}v-40`);
  brush.limb(path(`${posts.join("")}M-150,-52Q0,-172 150,-52`), WHITE, 5);
  brush.limb(path("M-152,-8Q0,-130 152,-8"), WHITE, 14);
});
