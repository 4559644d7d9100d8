import { describe, expect, it } from "vitest";
import { type Chapter, HUNT_VERSION, type Target } from "../../../source/game/hunt/hunt-format";
import { Notebook } from "../../../source/game/hunt/notebook";
import { newSaveData, type Settings, withDefaults } from "../../../source/game/save/save-data";

describe("a save opened by another release", () => {
  it("keeps tonight's finds that are still asked for, and forgets the others", () => {
    const save = { ...newSaveData(), finds: { kept: 3, dropped: 2, story: 1 } };
    save.night = { date: 20270101, keys: ["kept", "dropped"], completed: 0 };
    const round: Chapter = { title: "Tonight", quota: 2, targets: [{ key: "kept" }, { key: "new" }] as Target[] };
    const index = { version: HUNT_VERSION, chapters: 0, targets: 0, nightlyRounds: 1, districts: [] };
    new Notebook({ index, chapter: () => round, nightlyRound: () => round }, save).setNight(20270101);
    expect(save.finds).toEqual({ kept: 3, story: 1 });
  });

  it("gets the usual pan speed when its own is no longer offered", () => {
    const { settings } = newSaveData();
    const saved = { ...settings, grain: false, panSpeed: 11 } as unknown as Settings;
    expect(withDefaults({ settings: saved }).settings).toEqual({ ...settings, grain: false });
  });
});
