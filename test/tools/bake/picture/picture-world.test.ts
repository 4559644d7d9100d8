import { expect, it } from "vitest";
import { baked, drawn, radiance, saved } from "./baking";

const EXPOSURES = Array.from({ length: 63 }, (_, exposure) => exposure);

it("opens an ordinary picture from black to white, with mid grey near the middle", async () => {
  const { whiteness } = await baked(
    await saved(
      drawn(256, 16, (x) => [x]),
      "a.png",
    ),
  );
  const [dark, middle, bright] = [8, 124, 248].map((x) => whiteness(0, [x, 0, 8, 16]));
  expect([dark, bright]).toEqual([0, 1]);
  expect(middle).toBeGreaterThan(0.35);
  expect(middle).toBeLessThan(0.6);
});

it("shows one flat tone as it is", async () => {
  const shown = async (value) =>
    (
      await baked(
        await saved(
          drawn(8, 8, () => [value]),
          "a.png",
        ),
      )
    ).whiteness(0, [0, 0, 8, 8]);
  expect([await shown(0), await shown(128), await shown(255)]).toEqual([0, 0.5, 1]);
});

it("keeps each of 19 stops in reach, and tells every second one from its neighbour", async () => {
  const { whiteness } = await baked(
    await saved(
      radiance(160, 8, (x) => 2 ** ((x >> 3) - 9)),
      "a.hdr",
    ),
  );
  for (let band = 0; band < 18; band++) {
    const contrasts = EXPOSURES.map(
      (exposure) => whiteness(0, [band * 8 + 16, 0, 8, 8], exposure) - whiteness(0, [band * 8, 0, 8, 8], exposure),
    );
    expect(Math.max(...contrasts)).toBeGreaterThanOrEqual(3 / 16);
  }
});

it("keeps an odd width's last column at every zoom", async () => {
  const { world, whiteness } = await baked(
    await saved(
      drawn(1601, 64, (x) => [x === 1600 ? 255 : 0]),
      "a.png",
    ),
  );
  expect(world.zooms).toBe(4);
  for (const zoom of [0, 1, 2, 3]) {
    const last = 1600 >> (3 - zoom);
    expect([whiteness(zoom, [last - 1, 0, 1, 8]), whiteness(zoom, [last, 0, 1, 8])]).toEqual([0, 1]);
  }
});

it.each([1, 0.6])("keeps the light of one-pixel stars when zoomed out, at scale %d", async (scale) => {
  const sky = drawn(3200, 1920, (x, y) => [x % 100 === 37 && y % 100 === 41 ? 255 : 0]);
  const { world, whiteness } = await baked(await saved(sky, "a.png"), scale);
  const [width, height] = [world.width, world.height].map((length) => length >> (world.zooms - 1));
  const stars = whiteness(0, [0, 0, width, height]) * width * height;
  expect(stars).toBeGreaterThan(0.7 * 32 * 19);
  expect(stars).toBeLessThan(2 * 32 * 19);
});
