import { describe, expect, it } from "vitest";
import { extentOf } from "../../../../assets/island/layout/extent";
import { home, plotsOn, row, turned } from "../../../../assets/island/plots/arrange";
import { grass } from "../../../../assets/island/materials";
import { cat, gull } from "../../../../assets/island/props/animals/animals";
import { roseCottage } from "../../../../assets/island/props/buildings/village";
import { footOf } from "../../../../tools/bake/island/members";

const DISTRICTS =
  "harbour market village orchard railway fairground gardens sands marsh pinewood ruins lighthouse".split(" ");

describe.each(DISTRICTS)("the plots of %s", async (district) => {
  const { plots } = await import(`../../../../assets/island/plots/${district}.ts`);

  it("are at most 1,000 px a side", () => {
    const large = plots.filter((plot) => Math.max(extentOf(plot).box.width, extentOf(plot).box.height) > 1000);
    expect(large.map(({ name }) => name)).toEqual([]);
  });

  it("each have a light and at least five kinds of prop besides plants, stones and ground", () => {
    for (const { name, members } of plots) {
      const props = members.map(({ prop }) => prop);
      const counted = props.filter(({ category }) => !["plant", "stone", "ground"].includes(category));
      expect(new Set(counted.map(({ kind }) => kind)).size, name).toBeGreaterThanOrEqual(5);
      expect(props.filter(({ lamp }) => lamp !== undefined).length, name).toBeGreaterThan(0);
    }
  });
});

describe("arranging a plot", () => {
  const plot = plotsOn(grass);

  it("sets a row out without overlaps, about its middle", () => {
    const [left, middle, right] = plot("row", row(100, 0, cat, roseCottage, turned(cat))).members;
    expect(middle.x).toBe(100);
    expect(middle.x - left.x).toBeGreaterThan((cat.width + roseCottage.width) / 2);
    expect(right).toMatchObject({ x: 200 - left.x, flip: true });
  });

  it("puts a percher on the ridge and in front of its house", () => {
    const [house, percher] = plot("home", home(roseCottage, 0, -80, gull)).members;
    expect(percher.y).toBeGreaterThan(house.y);
    expect(footOf(percher).y).toBe(-80 - 140 - 180);
  });
});
