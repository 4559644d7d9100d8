import type { Brush } from "../../kit/brush";
import { line, path, rect, type Shape } from "../../kit/shapes";
import { INK, WHITE } from "../../kit/tone";
import { arch, archway, ashlar, blank, block, boundsOf, castShadow, clad, cornice, emblem, fixture, glare, glass, gores, lurkers, nameBoard, onion, type Painter, peak, placed, spread, steps, together, weathercock } from "../buildings/parts";

/** Lamplit glass: the plants nearest it show as silhouettes, and the creatures among them only when darkened. */
function glazed(brush: Brush, shape: Shape, plants: Painter, creatures: Painter): void {
  const { left, top, right, bottom } = boundsOf(shape);
  glare(brush, shape, creatures);
  brush.within(shape, () => {
    placed((left + right) / 2, bottom, plants)(brush);
    for (const y of steps(bottom - 100, top, -70)) brush.stroke(line([left, y], [right, y]), INK, 2);
  });
  brush.limb(shape, WHITE, 6);
}

/** The ribs of a dome that stands on `y`. */
function ribs(brush: Brush, y: number, width: number, height: number): void {
  for (const share of [0.12, 0.38, 0.62, 0.83]) {
    const half = (width * share) / 2;
    brush.limb(path(`M${-half},${y}a${half},${height} 0 0 1 ${2 * half},0`), WHITE, 3);
  }
}

function arcade(brush: Brush, width: number, height: number): void {
  const count = Math.round(width / 96);
  const bay = width / count;
  for (const x of spread(count, -width / 2, width / 2)) brush.limb(arch(x, -40, bay, height - 46), WHITE, 5);
  clad(brush, block(0, 0, width + 12, 40), ashlar());
  cornice(brush, 0, -height + 6, width + 28);
  for (const x of spread(Math.round(width / 24), -width / 2, width / 2)) brush.draw(peak(x, -height - 4, 14, 22), WHITE);
}

function figures(...each: readonly (readonly [name: string, size: number, x: number, y?: number])[]): Painter {
  return together(...each.map(([name, size, x, y = 0]) => placed(x, y, emblem(name, size))));
}

export const glasshouse = fixture("great glasshouse", [1260, 880], { solid: 1200 }, (brush) => {
  castShadow(brush, -600, 600, 200);
  for (const side of [-1, 1]) {
    brush.posed({ x: side * 410 }, () => {
      clad(brush, arch(0, -200, 384, 150), glass);
      ribs(brush, -200, 384, 150);
      brush.limb(arch(0, -200, 384, 150), WHITE, 8);
      brush.draw(onion(0, -352, 36, 60), WHITE);
      const plants = side < 0 ? figures(["cactus", 110, -144], ["monstera-leaf", 84, 48]) : figures(["fern", 90, -48], ["carnivorous-plant", 96, 144]);
      const creatures = side < 0 ? figures(["flamingo", 88, -48], ["butterfly", 50, 144, -36]) : figures(["tortoise", 70, -144], ["hummingbird", 60, 48, -30]);
      glazed(brush, block(0, -40, 384, 160), plants, creatures);
      arcade(brush, 384, 200);
    });
  }
  placed(0, -790, weathercock)(brush);
  glare(brush, block(0, -640, 110, 80), emblem("parrot-head", 54));
  clad(brush, onion(0, -720, 130, 76), gores(4), 0.3);
  cornice(brush, 0, -714, 136);
  glazed(brush, arch(0, -320, 480, 330), blank, figures(["monkey", 70, -150, -14], ["butterfly", 44, 160, -40]));
  brush.fill(rect(-40, -660, 80, 4), INK);
  placed(0, -314, emblem("palm-tree", 220))(brush);
  ribs(brush, -320, 480, 240);
  glazed(brush, block(0, -40, 480, 280), figures(["bamboo", 130, -192], ["sunflower", 110, 192], ["vine-leaf", 70, -96, -170], ["vine-leaf", 70, 96, -170]), figures(["flamingo", 90, 100], ["chameleon-glyph", 64, -96, -16]));
  arcade(brush, 480, 320);
  archway(lurkers.frog, 76, 120)(brush);
  placed(0, -160, nameBoard("PALMS"))(brush);
});
