/** A data folder that release 0.1.0 wrote on the real island, with all but two of its photographs taken out. */
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { ISLAND_FOLDER } from "../../../source/world/bundle-format";
import { LIFE_MANIFEST_FILE, type LifeManifest } from "../../../source/world/life/life-format";
import { DataFolder } from "../../../tools/host";
import { type BundleFiles, colourAt, decodeImage, decodeJson, jsonBytes } from "../../../tools/pack/formats";
import { readFolder } from "../../../tools/pack/write-bundle";
import { answersIn } from "../../../tools/playtest/bot";
import { Pilot } from "../../../tools/playtest/pilot";
import { savedIn } from "../../../tools/playtest/tester";
import { expectFrame } from "../../support/frames";
import { builtGame } from "../../support/game";

const stored = readFolder(fileURLToPath(new URL("../../fixtures/release-0.1.0/data", import.meta.url)));
const LIFE = `${ISLAND_FOLDER}/${LIFE_MANIFEST_FILE}`;
/** Long enough for a photograph to load and its footer to go. */
const PRINT_FRAMES = 150;
let game: BundleFiles;

beforeAll(async () => {
  game = await builtGame();
});

const targets = () => answersIn(game, ISLAND_FOLDER).chapters.flatMap((chapter) => chapter.targets);

function launch(files = game) {
  const pilot = new Pilot(files, { data: new DataFolder(stored) });
  pilot.hold(5);
  return pilot;
}

function withLife(change: (life: LifeManifest) => Partial<LifeManifest>) {
  const life = decodeJson(game.get(LIFE)) as LifeManifest;
  return new Map([...game, [LIFE, jsonBytes({ ...life, ...change(life) })]]);
}

/** Opens the picture of the camera that caught a cat, and gives the screen's hash. */
function catPicture(files: BundleFiles) {
  const pilot = launch(files);
  expect(pilot.openTab(/Set a camera/)).toContain("Caught: cat");
  pilot.press("up", "a", "a");
  pilot.until(
    "open the picture",
    () => pilot.read().includes("Export"),
    () => pilot.step(),
  );
  return pilot.hold(PRINT_FRAMES).at(-1)?.hash;
}

describe("a save from release 0.1.0", () => {
  it("resumes its view, and loses nothing when it is saved again", () => {
    const pilot = launch();
    const before = savedIn(pilot.host)!;
    expect([pilot.isPlaying, pilot.view]).toEqual([true, [69396, 18576, 4, 33]]);
    pilot.host.exit();
    expect(pilot.host.data.writes).toBeGreaterThan(0);
    expect(savedIn(pilot.host)).toMatchObject({ ...before, life: { cameras: before.life?.cameras } });
  });

  it("shows its finds of every method, its bookmark and its settings", () => {
    const pilot = launch();
    const found = targets().filter(({ key }) => savedIn(pilot.host)?.finds[key] !== undefined);
    expect(new Set(found.map(({ method }) => method))).toEqual(new Set(["still", "moving", "beam", "trail", "pair"]));
    pilot.host.openMenu();
    pilot.checkText();
    expect(pilot.read()).toMatch(/FOUND SO FAR\n40 of/);
    pilot.host.closeMenu();
    pilot.hold(5);
    expect(pilot.openTab(/Pan speed/)).toMatch(/Brisk[^]*Sound\nOff/);
    pilot.seek("right", /BOOKMARKS/);
    pilot.seek("up", /Bookmark 1…/);
    pilot.press("a", "a");
    expect(pilot.view).toEqual([51202, 46498, 8, 33]);
  });

  it.each([
    ["a find", "album/5/51a9d61", () => targets().find(({ key }) => key === "51a9d61")!.name],
    ["a snapshot", "album/s/s28", () => "Snapshot 101"],
  ])("shows the photograph of %s, pixel for pixel", (what, folder, title) => {
    const pilot = launch();
    pilot.openTab(/Look closer/);
    pilot.press("up");
    pilot.seek("down", new RegExp(title()));
    pilot.press("a");
    pilot.hold(PRINT_FRAMES);
    const strips = [0, 1, 2, 3, 4, 5].map((strip) => decodeImage(stored.get(`${folder}/${strip}.pdi`)!));
    expectFrame(pilot.host.frame, (x, y) => colourAt(strips[Math.floor(y / 40)], x, y % 40) === "white", what);
  });

  it("makes a find of the rare shot that waits in a trail camera", () => {
    const pilot = launch();
    expect(pilot.openTab(/Set a camera/)).toContain("Something rare!");
    pilot.press("a", "a");
    pilot.hold(PRINT_FRAMES);
    expect(pilot.read()).toContain(`★  ${targets().find(({ creature }) => creature === "badger with a pie")?.name}  ★`);
  });

  it("draws a passer-by's shot with this release's sprites, and only the place if its kind has gone", () => {
    const renumbered = withLife(({ kinds }) => ({
      kinds: kinds.map((kind) => (kind.label === "cat" ? { ...kinds[0], label: "cat" } : kind)),
    }));
    const catless = withLife(({ kinds }) => ({ kinds: kinds.map((kind) => ({ ...kind, label: "stranger" })) }));
    expect(new Set([game, renumbered, catless].map(catPicture)).size).toBe(3);
  });
});
