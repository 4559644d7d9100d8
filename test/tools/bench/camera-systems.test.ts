import { expect, it } from "vitest";
import { measureQuery } from "../../../tools/bench/sight";
import { measureScheme } from "../../../tools/bench/zones";

it("moves a camera three times as cheaply in zones as by either rival scheme, and tells the same cameras", async () => {
  const zones = await measureScheme("zones", 10);
  expect(zones.hearings).toBeGreaterThan(0);
  for (const scheme of ["difference", "handles"] as const) {
    const rival = await measureScheme(scheme, 10);
    expect(rival.hearings).toBe(zones.hearings);
    expect(rival.moveUs / zones.moveUs).toBeGreaterThanOrEqual(3);
  }
});

it("answers a trail camera's query ten times as fast as a brute force, with the same entities", async () => {
  const { treeUs, bruteForceUs, seen } = await measureQuery(70, 400);
  expect(seen[0]).toBeGreaterThan(0);
  expect(seen[0]).toBe(seen[1]);
  expect(bruteForceUs / treeUs).toBeGreaterThanOrEqual(10);
});
