import { expect, it } from "vitest";
import { describeInBrowser, openPlayer, playCommand } from "./browser";

/** More than the title and the opening have pages. */
const MOST_PAGES = 20;

describeInBrowser("play, with no argument", () => {
  it("starts the island, which scrolls, zooms and exposes by the keys that the page shows", async () => {
    const { page, printed, view, hold, waitFrames } = await openPlayer(await playCommand());
    const change = async (action: () => Promise<void>) => {
      const before = await view();
      await action();
      return (await view()).map((value, axis) => Math.sign(value - before[axis]));
    };

    let zoomed = 0;
    for (let pages = 0; pages < MOST_PAGES && zoomed === 0; pages++) {
      await hold("x", 2);
      await waitFrames(25);
      [, , zoomed] = await change(() => hold(".", 20));
    }
    expect(zoomed).toBe(1);
    expect(await change(() => hold("ArrowRight", 10))).toEqual([1, 0, 0, 0]);
    await page.keyboard.down("z");
    expect((await change(() => hold(",", 10))).slice(2)).toEqual([0, -1]);
    expect([printed, await page.isVisible("#notice")]).toEqual([[], false]);
  });
});
