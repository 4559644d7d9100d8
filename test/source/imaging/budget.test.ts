import { describe, expect, it } from "vitest";
import { Budget, FileTimer } from "../../../source/imaging/budget";
import { setClock } from "../../support/clock";

/** Asks for a 17 ms file in a frame that has used `ms`. */
function loads(budget: Budget, ms: number, isZoom = false) {
  if (isZoom) budget.isStarved = false;
  setClock(ms);
  budget.begin();
  const isGranted = budget.takeFile(new FileTimer(17000));
  budget.endFrame();
  return isGranted;
}

describe("the loading budget", () => {
  it("grants a file only if the frame would end within 33 ms", () => {
    expect([13, 17].map((ms) => loads(new Budget(), ms))).toEqual([true, false]);
  });

  it("forces no file into the full frame that follows a run of zooms", () => {
    const budget = new Budget();
    for (let frame = 0; frame < 6; frame++) expect(loads(budget, 18, true)).toBe(false);
    expect([17, 5].map((ms) => loads(budget, ms))).toEqual([false, true]);
  });

  it("still loads on a console where no frame has room", () => {
    const budget = new Budget();
    const frames = Array.from({ length: 50 }, () => loads(budget, 25));
    expect(frames.filter(Boolean).length).toBeGreaterThanOrEqual(10);
  });
});
