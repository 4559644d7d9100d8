import { describe, expect, it } from "vitest";
import { overlaps } from "../../../../assets/island/kit/box";
import type { Scene } from "../../../../assets/island/kit/types";
import { oblong } from "../../../../assets/island/layout/areas";
import { alone } from "../../../../assets/island/layout/clusters";
import { Dealer } from "../../../../assets/island/layout/dealer";
import { pack } from "../../../../assets/island/layout/scatter";
import { placeScene } from "../../../../assets/island/layout/scenes";
import { boxOf, onLand, placed, Site } from "../../../../assets/island/layout/site";
import { grass, sea } from "../../../../assets/island/materials";
import { haystack, stook } from "../../../../assets/island/props/nature/farmland";

const rick = alone(haystack);
const field = oblong(1, 1, 3, 3);
const landmark = placed(rick, 2048, 2048);

function islet() {
  const site = new Site(sea);
  site.cover(grass, field);
  return site;
}

describe("a site", () => {
  it("refuses a group in the water, over another, or with its picture across a way", () => {
    const site = islet();
    site.put(placed(rick, 1600, 1600));
    site.open({
      kind: "path",
      width: 64,
      points: [
        [1024, 2400],
        [3072, 2400],
      ],
    });
    const fits = (x: number, y: number) => site.fits(placed(rick, x, y), onLand);
    expect([fits(2048, 2048), fits(1600, 2688)]).toEqual([true, true]);
    expect([fits(1024, 2048), fits(1664, 1664), fits(1600, 2528)]).toEqual([false, false, false]);
  });

  it("is packed with no two pictures overlapping", () => {
    const site = islet();
    pack(site, [rick, alone(stook)], { over: field, on: onLand });
    const boxes = site.placements.map(boxOf);
    expect(boxes.length).toBeGreaterThan(20);
    expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlaps(box, other)))).toEqual([]);
  });

  it("keeps twins apart over two packings that share a dealer", () => {
    const site = islet();
    const packing = { over: field, on: onLand, dealer: new Dealer("ricks", 1600, Infinity), apart: 700 };
    pack(site, [rick], { ...packing, over: oblong(1, 2, 3, 3) });
    const first = site.placements.length;
    pack(site, [rick], packing);
    const gaps = site.placements.flatMap((a, index, all) =>
      all.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
    );
    expect(site.placements.length).toBeGreaterThan(first);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(700);
  });
});

describe("a scene", () => {
  const scene: Scene = { group: rick, district: "orchard", offset: [320, 0] };

  it("stands where it asks to when there is room, and the next one close by", () => {
    const site = islet();
    placeScene(site, scene, landmark);
    placeScene(site, scene, landmark);
    const [first, second] = site.placements;
    expect([first.x, first.y]).toEqual([2368, 2048]);
    expect(overlaps(boxOf(first), boxOf(second))).toBe(false);
    expect(Math.hypot(second.x - first.x, second.y - first.y)).toBeLessThan(400);
  });

  it("goes to the nearest water when it needs that", () => {
    const site = islet();
    placeScene(site, { ...scene, on: "water" }, landmark);
    expect(site.placements[0].x).toBeGreaterThan(3072);
    expect(site.placements[0].x).toBeLessThan(3300);
  });

  it("is named when there is no room for it", () => {
    expect(() => placeScene(islet(), { ...scene, on: "shore" }, landmark)).toThrow(
      /"lone haystack" finds no room on shore/,
    );
  });
});
