import type { Brush } from "../../kit/brush";
import { ellipse, line, path, type Point, type Shape } from "../../kit/shapes";
import { type Tone, WHITE } from "../../kit/tone";
import {
  alongCord,
  arch,
  archway,
  around,
  block,
  boundsOf,
  castShadow,
  clad,
  cord,
  cornice,
  dome,
  emblem,
  fixture,
  glare,
  lamplit,
  lurkers,
  nameBoard,
  onion,
  type Painter,
  placed,
  ribbed,
  spread,
  steps,
  stone,
  together,
  weathercock,
} from "../buildings/parts";

/** A palm or tree fern, in silhouette. */
function palm(x: number, height: number, reach: number, tone: Tone = 0): Painter {
  return (brush) => {
    const crown: Point = [x + height / 14, -height];
    brush.stroke(path(`M${x},0Q${x - height / 14},${-height / 2} ${crown.join()}`), tone, 5 + height / 36);
    for (const turn of [-0.3, -0.2, -0.09, 0.02, 0.12, 0.22, 0.31]) {
      const tip = around(crown, reach, turn);
      const leaflets = steps(0.15, 1, 7 / reach).map((along) => {
        const length = reach * 0.2 * Math.sin(along * 2.7);
        return `M${alongCord(crown, tip, -reach / 6, along).join()}m${-length / 2},${length}l${length / 2},${-length}l${length * 0.7},${length * 0.7}`;
      });
      brush.stroke(cord(crown, tip, -reach / 6), tone, 3);
      brush.stroke(path(leaflets.join("")), tone, 2.5);
    }
  };
}

function specimen(name: string, size: number, x: number): Painter {
  return placed(x, 0, emblem(name, size));
}

type Creature = readonly [emblem: string, x: number];

/** Lamplit glass: the plants nearest it show as silhouettes, and the creatures among them only when darkened. */
function glazed(brush: Brush, shape: Shape, plants: readonly Painter[], creatures: readonly Creature[]): void {
  const { bottom } = boundsOf(shape);
  lamplit(brush, shape);
  brush.within(shape, () => placed(0, bottom, together(...plants))(brush));
  for (const [name, x] of creatures) glare(brush, arch(x, bottom, 88, 108), placed(0, -8, emblem(name, 72)));
}

/** The ironwork of a dome that stands on `y`. */
function ribs(brush: Brush, y: number, width: number, height: number): void {
  const outline = dome(0, y, width, height);
  brush.within(outline, () => {
    for (const ring of steps(y - height / 3, y - height, -height / 4))
      brush.stroke(cord([-width / 2, ring], [width / 2, ring], 10));
  });
  for (const share of [0.2, 0.56, 0.83]) brush.limb(dome(0, y, width * share, height), WHITE, 2);
  brush.limb(outline, WHITE, 8);
}

function arcade(brush: Brush, width: number, height: number): void {
  const count = Math.round(width / 96);
  const bay = width / count;
  for (const x of spread(count, -width / 2, width / 2)) {
    const half = bay / 2;
    brush.fill(path(`M${x - half},${-height}v${half + 8}a${half},${half} 0 0 1 ${bay},0V${-height}Z`), 0);
    brush.limb(arch(x, -40, bay, height - 48), WHITE, 4);
    brush.stroke(ellipse(x + half - 9, 17 - height, 5), WHITE);
    brush.stroke(ellipse(x - half + 9, 17 - height, 5), WHITE);
  }
  clad(brush, block(0, 0, width + 12, 40), stone(14));
  cornice(brush, 0, 4 - height, width + 28);
}

const AISLES: readonly { x: number; plants: readonly Painter[]; creatures: readonly Creature[] }[] = [
  {
    x: -430,
    plants: [specimen("cactus", 100, -144), palm(48, 90, 56)],
    creatures: [
      ["flamingo", -48],
      ["butterfly", 144],
    ],
  },
  {
    x: 430,
    plants: [palm(-52, 70, 54), specimen("carnivorous-plant", 96, 144)],
    creatures: [
      ["tortoise", -144],
      ["hummingbird", 48],
    ],
  },
];

export const glasshouse = fixture("great glasshouse", [1280, 880], { solid: 1240 }, (brush) => {
  castShadow(brush, -620, 620, 200);
  for (const { x, plants, creatures } of AISLES) {
    brush.posed({ x }, () => {
      brush.draw(onion(0, -350, 36, 60), WHITE);
      glazed(brush, dome(0, -200, 384, 150), [palm(-80, 50, 70, 8), palm(70, 60, 80, 8)], []);
      ribs(brush, -200, 384, 150);
      glazed(brush, block(0, -40, 384, 160), plants, creatures);
      arcade(brush, 384, 200);
    });
  }
  placed(0, -790, weathercock)(brush);
  glare(brush, arch(0, -630, 100, 86), placed(0, -18, emblem("bat", 52)));
  for (const x of [-54, 54]) brush.limb(line([x, -630], [x, -714]), WHITE, 6);
  clad(brush, onion(0, -720, 130, 76), ribbed(onion), 0.3);
  cornice(brush, 0, -714, 136);
  glazed(
    brush,
    dome(0, -320, 480, 324),
    [palm(-110, 130, 100, 8), palm(120, 120, 90, 8), palm(-10, 200, 140)],
    [["monkey", 0]],
  );
  ribs(brush, -320, 480, 324);
  glazed(
    brush,
    block(0, -40, 480, 280),
    [palm(-196, 170, 100), palm(184, 150, 100), palm(-4, 190, 80, 8)],
    [
      ["parrot-head", 96],
      ["chameleon-glyph", -96],
    ],
  );
  arcade(brush, 480, 320);
  archway(lurkers.frog, 76, 120)(brush);
  placed(0, -160, nameBoard("PALMS"))(brush);
});
