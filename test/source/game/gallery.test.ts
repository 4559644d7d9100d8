import { beforeAll, describe, expect, it } from "vitest";
import { BUNDLE_FILE, BUNDLE_VERSION } from "../../../source/world/bundle-format";
import { WORLD_VERSION } from "../../../source/world/world-format";
import { pictureHuntFiles } from "../../../tools/bake/game/picture-hunt";
import { Pyramid } from "../../../tools/bake/plates/pyramid";
import { BUTTONS, DataFolder } from "../../../tools/host";
import { commonFiles } from "../../../tools/pack/bundle";
import { type BundleFiles, encodeImage, jsonBytes, paintBitmap } from "../../../tools/pack/formats";
import { answersIn, Bot } from "../../../tools/playtest/bot";
import { Pilot } from "../../../tools/playtest/pilot";
import { Soak } from "../../../tools/playtest/soak";

const world = { version: WORLD_VERSION, width: 1600, height: 800, zooms: 3, bakedZooms: 3, exposure: 31, toneCell: 16 };
const WORLDS = [
  { folder: "plain", title: "A plain picture", wraps: false },
  { folder: "hunt", title: "W".repeat(23), wraps: true },
];
/** The widest words that are allowed, and a target in each corner. */
const targets = Array.from({ length: 14 }, (_, index) => ({
  name: `${index} ../Wëë “W”${"W".repeat(30)}`,
  clue: index === 0 ? "" : "W".repeat(130),
  x: [4, 1596][index] ?? 100 * index,
  y: [4, 796][index] ?? 200 + 200 * (index % 3),
  size: index === 2 ? 3 : 40,
  codes: [20, 28],
}));
let files: BundleFiles;

beforeAll(async () => {
  files = new Map(await commonFiles());
  const light = Float32Array.from(
    { length: 1600 * 800 },
    (_, at) => 2 ** (3 + ((((at % 1600) >> 5) ^ ((at / 1600) >> 5)) % 7)),
  );
  const cover = paintBitmap(280, 140, (x, y) => ((x ^ y) & 16 ? "black" : "white"));
  for (const { folder, wraps } of WORLDS) {
    const pyramid = new Pyramid({ ...world, wraps }, (path, bytes) => files.set(`${folder}/${path}`, bytes), 1);
    await pyramid.addRows(light.slice());
    await pyramid.finish();
    files.set(`${folder}/cover.pdi`, encodeImage(cover));
  }
  for (const file of pictureHuntFiles({ folder: "hunt", world: { ...world, wraps: true }, targets, map: cover }))
    files.set(...file);
});

function launch(worlds: typeof WORLDS, data?: DataFolder) {
  const bundle = jsonBytes({ version: BUNDLE_VERSION, title: "Mine", kind: "gallery", worlds });
  const pilot = new Pilot(new Map([...files, [BUNDLE_FILE, bundle]]), { data });
  pilot.hold(4);
  return pilot;
}

function changePicture(pilot: Pilot) {
  pilot.openTab(/Ⓐ Open/);
  pilot.press("down", "a");
  pilot.hold(30);
}

describe("a gallery", () => {
  it("keeps as many tiles of a second picture as of the first", () => {
    const pilot = launch(WORLDS);
    pilot.press("a");
    const filesOnReturning = () => {
      pilot.hold(30);
      pilot.zoomTo(2);
      const tour = () => [BUTTONS.right, BUTTONS.left].flatMap((buttons) => pilot.hold(30, { buttons }));
      for (let round = 0; round < 10; round++) tour();
      return tour().reduce((sum, { filesOpened }) => sum + filesOpened, 0);
    };
    expect(filesOnReturning()).toBe(0);
    changePicture(pilot);
    expect(filesOnReturning()).toBe(0);
  });

  it("opens a single picture straight away, and clears the screen when left alone", () => {
    const pilot = launch([WORLDS[0]]);
    expect(pilot.isPlaying).toBe(true);
    pilot.zoomTo(2);
    pilot.exposeTo(36);
    pilot.press("b", "b");
    const withBar = pilot.hold(30).at(-1)?.hash;
    const bare = pilot.hold(150).at(-1)?.hash;
    expect(bare).not.toBe(withBar);
    expect(pilot.step({ buttons: BUTTONS.b }).hash).toBe(withBar);
  });

  it("starts at its list of pictures, and remembers the place in each, across launches too", () => {
    const pilot = launch(WORLDS);
    expect(pilot.read()).toContain("A plain picture");
    pilot.press("a");
    pilot.flyTo(400, 300, 2);
    const first = pilot.view;
    changePicture(pilot);
    pilot.flyTo(1000, 500, 2);
    pilot.exposeTo(20);
    const second = pilot.view;
    pilot.host.exit();

    const later = launch(WORLDS, new DataFolder(pilot.host.data.entries));
    expect(later.view).toEqual(second);
    changePicture(later);
    expect(later.view).toEqual(first);
  });

  it("makes a picture with targets a hunt that can be finished, to its corners, and exported to safe names", () => {
    const pilot = launch([WORLDS[1]]);
    const bot = new Bot(pilot, answersIn(files, "hunt"));
    bot.playAll();
    expect(bot.transcript).toContain("You have found every one!");
    pilot.openTab(/Look closer/);
    pilot.press("a", "a", "a");
    pilot.hold(100);
    expect([...pilot.host.data.entries.keys()].filter((path) => path.endsWith(".png"))).toEqual([
      expect.stringMatching(/^exports\/13-w-w-w+-[0-9a-f]{7}\.png$/),
    ]);
    expect(pilot.overflows).toEqual(new Set());
  });

  it("stands up to random input", () => {
    const pilot = launch(WORLDS);
    const soak = new Soak(pilot, 2);
    soak.play(6000);
    expect([...soak.visited]).toEqual(expect.arrayContaining(["notes", "hint", "map", "album"]));
    expect(pilot.overflows).toEqual(new Set());
    expect([...pilot.stalls], JSON.stringify(pilot.slowest)).toEqual([]);
  });
});
