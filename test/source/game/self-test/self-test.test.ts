import { describe, expect, it, onTestFinished } from "vitest";
import { REPORT_FILE, TEST_WORLD_FOLDER } from "../../../../source/game/self-test/self-test-format";
import { DataFolder, type HostOptions, presetCosts } from "../../../../tools/host";
import { costsFromReport } from "../../../../tools/host/cost-report";
import { openHost } from "../../../../tools/host/node/open-host";
import { DRAW_MODES } from "../../../../tools/host/raster/draw-modes";
import { commonFiles, mergeFiles } from "../../../../tools/pack/bundle";
import { BUNDLE_FILE, BUNDLE_VERSION } from "../../../../source/world/bundle-format";
import { jsonBytes } from "../../../../tools/pack/formats";

const MOST_FRAMES = 1500;
const tap = (button) => `1 ${button}\n5\n`;
/** The notebook, its last tab, the row above the last, and Start. */
const TO_SELF_TEST = `20\n${["b", "left", "up", "up", "a", "a"].map(tap).join("")}`;

/** Runs the self-test from the settings of the real game, in a gallery of one picture. */
async function selfTest(options: HostOptions = {}) {
  const manifest = {
    version: BUNDLE_VERSION,
    kind: "gallery",
    title: "T",
    worlds: [{ folder: TEST_WORLD_FOLDER, title: "T" }],
  };
  const host = openHost(mergeFiles(await commonFiles(), new Map([[BUNDLE_FILE, jsonBytes(manifest)]])), options);
  const frames = host.play(TO_SELF_TEST);
  while (!host.data.entries.has(REPORT_FILE) && frames.length < MOST_FRAMES) frames.push(host.step());
  const text = new TextDecoder().decode(host.data.entries.get(REPORT_FILE));
  const seconds = frames.reduce((sum, { ms }) => sum + Math.max(ms, host.framePeriodMs), 0) / 1000;
  const failed = () => JSON.parse(text).checks.filter(({ passed }) => !passed);
  return { host, text, seconds, failed };
}

const flattened = (costs) =>
  Object.entries(costs).flatMap(([name, value]) =>
    typeof value === "number" ? [[name, value]] : flattened(value).map(([inner, each]) => [`${name}.${inner}`, each]),
  );

describe("the self-test", () => {
  it.each(["nominal", "pessimistic"] as const)("passes within a minute, and measures the %s costs", async (preset) => {
    const { host, text, seconds, failed } = await selfTest({ costs: preset });
    expect(failed()).toEqual([]);
    expect(seconds).toBeLessThan(60);
    expect([...host.data.entries.keys()].filter((path) => path.startsWith("self-test"))).toEqual([REPORT_FILE]);

    const model = new Map(flattened(presetCosts(preset)));
    const measured = new Map(flattened(JSON.parse(text).costs));
    const wrong = [...measured].filter(([name, value]) => Math.abs(value / model.get(name) - 1) > 0.01);
    expect(wrong).toEqual([]);
    // The rest are limits, settings, and calls that the game never makes.
    expect([...model.keys()].filter((name) => !measured.has(name))).toEqual([
      "rotatedDraw.call",
      "rotatedDraw.sourcePixel",
      "defaultGcMinimumPerFrame",
      "watchdog",
      "tilemapTile",
      "usableRamBytes",
    ]);
    expect(costsFromReport(text, REPORT_FILE)).toEqual({ ...presetCosts("nominal"), ...JSON.parse(text).costs });
  });

  it.each([
    ["BlackTransparent", { onWhite: "invert" }, ["Draw mode: OR", "A frame at exposure 20", "A frame at exposure 43"]],
    ["NXOR", { onBlack: "keep" }, ["Draw mode: NXOR"]],
  ])("fails when the host's %s mode is broken", async (name, fault, checks) => {
    const mode = DRAW_MODES.find((candidate) => candidate.name === name)!;
    const whole = { ...mode };
    onTestFinished(() => void Object.assign(mode, whole));
    Object.assign(mode, fault);
    const { text, failed } = await selfTest();
    expect(failed().map((check) => check.name)).toEqual(checks);
    expect(JSON.parse(text).passed).toBe(false);
  });

  it("comes to an end on a full disk", async () => {
    const data = new DataFolder();
    data.faults = { capacityBytes: 0 };
    const { host, text } = await selfTest({ data });
    expect(text).toBe("");
    expect(data.entries.has(REPORT_FILE)).toBe(true);
    expect(host.play("5").map(({ draws }) => draws)).toEqual([0, 0, 0, 0, 0]);
  });
});
