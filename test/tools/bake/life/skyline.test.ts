import { expect, it } from "vitest";
import { grown, overlaps } from "../../../../assets/island/kit/box";
import { Random } from "../../../../source/math/random";
import { DEGREE, TURN } from "../../../../source/sight/angle";
import { BspTree } from "../../../../source/sight/bsp-tree";
import { buildTree } from "../../../../source/sight/build-tree";
import { Viewer } from "../../../../source/sight/viewer";
import { WordsInMemory } from "../../../../source/sight/words";
import { skylineFrom } from "../../../../tools/bake/life/skyline";
import { wallsOf } from "../../../../tools/bake/life/walls";

it("casts the same shadows on open ground as every wall does, with a tenth of the walls", () => {
  const random = new Random(9);
  const near = () => random.between(-4000, 4000);
  const solids = Array.from({ length: 200 }, () => ({ left: near(), top: near(), width: 300, height: 120 })).filter(
    ({ left, top }) => Math.hypot(left, top) > 800,
  );
  const [all, skyline] = [solids.flatMap(wallsOf), skylineFrom([0, 0], solids)];
  const trees = [all, skyline].map((walls) => new BspTree(new WordsInMemory(buildTree(walls)), 0));
  const viewers = trees.map(() => new Viewer(170 * DEGREE, 16000));
  let seen = 0;
  for (let round = 0; round < 100; round++) {
    const angle = random.below(TURN);
    viewers.forEach((viewer, index) => (viewer.aim(0, 0, angle), viewer.look(trees[index])));
    for (let point = 0; point < 200; point++) {
      const [x, y] = [near(), near()];
      if (solids.some((solid) => overlaps(grown(solid, 2), { left: x, top: y, width: 1, height: 1 }))) continue;
      expect(viewers[1].sees(x, y)).toBe(viewers[0].sees(x, y));
      if (viewers[0].sees(x, y)) seen++;
    }
  }
  expect(seen).toBeGreaterThan(500);
  expect(skyline.length).toBeLessThan(all.length / 10);
});
