import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { DataFolder, type Faults, PowerCut } from "../../../tools/host";
import { openHost } from "../../../tools/host/node/open-host";
import { bundleEntry } from "../../../tools/pack/bundle";
import { readFolder } from "../../../tools/pack/write-bundle";
import { savedIn } from "../../../tools/playtest/tester";
import { copyOf, launchIslet, playIslet } from "../../support/islet-play";
import { callInLua, compileBeside } from "../../support/lua";

const SLOTS = ["save-a.txt", "save-b.txt"];
/** One find is saved, and the reticle is on the second. */
let ready: DataFolder;
let keys: string[];

beforeAll(async () => {
  const { pilot, host, bot, targets } = await playIslet();
  bot.find(targets[0]);
  pilot.flyTo(targets[1].x, targets[1].y, 4);
  pilot.exposeTo(targets[1].exposure);
  host.exit();
  ready = host.data;
  keys = targets.map(({ key }) => key);
});

/** The finds that a launch on this folder knows of. */
async function findsAfterLaunch(data: DataFolder) {
  const { host } = await launchIslet({ data: copyOf(data) });
  host.exit();
  return Object.keys(savedIn(host)?.finds ?? {});
}

/** Makes the second find. Gives the folder as the power left it, or nothing if the power held. */
async function findUntilCut(faults: Faults) {
  const { pilot, host } = await launchIslet({ data: copyOf(ready) });
  host.data.faults = faults;
  try {
    pilot.step();
    pilot.shoot();
    pilot.hold(20);
  } catch (error) {
    if (error instanceof PowerCut) return host.data;
    throw error;
  }
  return undefined;
}

function withFiles(files: Record<string, Uint8Array>) {
  return new DataFolder([...ready.entries, ...Object.entries(files)]);
}

describe("saving", () => {
  it("resumes the last view with no title", async () => {
    const { pilot, targets } = await launchIslet({ data: copyOf(ready) });
    pilot.step();
    expect(pilot.isPlaying).toBe(true);
    expect(Math.abs(pilot.view[0] - targets[1].x)).toBeLessThan(5);
    expect(pilot.view.slice(2)).toEqual([4, targets[1].exposure]);
  });

  it.each(["lock", "sleep", "exit"] as const)("saves on %s", async (event) => {
    const { pilot, host } = await launchIslet({ data: copyOf(ready) });
    pilot.zoomTo(2);
    host[event]();
    expect(savedIn(host)?.views.island).toEqual(pilot.view);
  });

  it("saves a find by itself, and alternates between two files", async () => {
    const { pilot, host } = await launchIslet({ data: copyOf(ready) });
    const changedSlots = () => host.data.takeChanges().filter((path) => SLOTS.includes(path));
    pilot.step();
    pilot.shoot();
    pilot.hold(20);
    expect(savedIn(host)?.finds).toHaveProperty(keys[1]);
    const first = changedSlots();
    host.lock();
    expect([...first, ...changedSlots()].sort()).toEqual(SLOTS);
  });

  it("loses at most the last find when the power fails at any write", async () => {
    const outcomes = new Set<number>();
    for (let writes = 0; ; writes++) {
      const data = await findUntilCut({ cutAfterWrites: writes });
      if (data === undefined) break;
      const finds = await findsAfterLaunch(data);
      expect(finds).toContain(keys[0]);
      outcomes.add(finds.length);
    }
    expect([...outcomes]).toEqual([1, 2]);
  });

  it("loses at most the last find when the power fails at any byte of the save", async () => {
    const saver = await bundleEntry(fileURLToPath(new URL("./one-save.lua-only.ts", import.meta.url)));
    const whole = openHost(saver, { data: copyOf(ready) }).data;
    const findsIn = (data: DataFolder) =>
      Object.keys(JSON.parse(openHost(saver, { data: copyOf(data) }).printed[0]) as object);
    expect(findsIn(whole).sort()).toEqual([keys[0], "latest"]);
    expect(whole.bytesWritten).toBeGreaterThan(300);
    for (let bytes = 0; bytes < whole.bytesWritten; bytes++) {
      const data = copyOf(ready);
      data.faults = { cutAfterBytes: bytes };
      expect(() => openHost(saver, { data })).toThrow(PowerCut);
      expect(findsIn(data)).toEqual([keys[0]]);
    }
  });

  it("notices any changed byte and any missing end", async () => {
    const program = await compileBeside(import.meta.url, "./save-file.lua-only.ts");
    expect(callInLua(program, "countUnnoticed").value).toBe(0);
  });

  it.each(SLOTS)("falls back to the other file when %s is damaged, and says nothing", async (slot) => {
    const data = withFiles({ [slot]: ready.entries.get(slot)!.map((byte, at) => (at === 80 ? byte ^ 1 : byte)) });
    expect(await findsAfterLaunch(data)).toEqual([keys[0]]);
    const { pilot } = await launchIslet({ data });
    pilot.step();
    expect(pilot.isPlaying).toBe(true);
  });

  it("keeps an unreadable pair aside, says so, and saves anew", async () => {
    const junk = { [SLOTS[0]]: Buffer.from("not a save"), [SLOTS[1]]: Buffer.from([0, 255, 7]) };
    const { pilot, host } = await launchIslet({ data: withFiles(junk) });
    expect(pilot.carryOn()).toContain("A damaged save");
    host.lock();
    host.exit();
    for (const slot of SLOTS) expect(Buffer.from(host.data.entries.get(`unreadable-1/${slot}`)!)).toEqual(junk[slot]);
    expect(savedIn(host)?.storiesRead).toBe(1);
  });

  it("leaves an unreadable pair alone when there is no room to copy it", async () => {
    const data = new DataFolder(SLOTS.map((slot) => [slot, Buffer.from("junk")]));
    data.faults = { capacityBytes: 8 };
    const { pilot, host } = await launchIslet({ data });
    expect(pilot.carryOn()).toContain("no room");
    host.exit();
    expect(SLOTS.map((slot) => String(host.data.entries.get(slot)))).toEqual(["junk", "junk"]);
  });

  it("leaves a newer version's save and album alone, and says so", async () => {
    const program = await compileBeside(import.meta.url, "./save-file.lua-only.ts");
    const newer = Buffer.from(String(callInLua(program, "newerSave").value));
    const { pilot, host, bot, targets } = await launchIslet({ data: withFiles({ [SLOTS[1]]: newer }) });
    expect(pilot.carryOn()).toContain("newer version");
    bot.find(targets[0]);
    host.exit();
    expect(host.data.writes).toBe(0);
  });

  it("says when the disk is full, plays on, and saves again once there is room", async () => {
    const { pilot, host } = await launchIslet({ data: copyOf(ready) });
    host.data.faults = { capacityBytes: 1 };
    pilot.step();
    pilot.shoot();
    expect(pilot.carryOn()).toContain("could not be saved");
    host.lock();
    expect(await findsAfterLaunch(host.data)).toEqual([keys[0]]);
    host.data.faults = {};
    host.lock();
    expect(await findsAfterLaunch(host.data)).toHaveLength(2);
  });

  it("loads the save and the album of release 0.1.0", async () => {
    const files = await readFolder(fileURLToPath(new URL("../../fixtures/save-0.1.0", import.meta.url)));
    const { pilot, host } = await launchIslet({ data: new DataFolder(files) });
    pilot.hold(10);
    expect(pilot.view).toEqual([2491, 1493, 3, 20]);
    expect(pilot.openTab(/Hint/)).toMatch(/● A badger[^]*1\. Lamps Are Lit\n2 of 5/);
    expect(pilot.seek("right", /BOOKMARKS/)).toContain("No. 1");
    expect(pilot.seek("right", /Set a camera/)).toContain("7 left");
    expect(pilot.seek("right", /Look closer/)).toContain("The Patient lodger");
    pilot.press("a");
    pilot.hold(10);
    expect(pilot.read()).not.toContain("spoiled");
    expect(host.frame.pixels.some((byte) => byte !== 0xff && byte !== 0)).toBe(true);
    pilot.press("b");
    expect(pilot.seek("right", /Pan speed/)).toContain("Brisk");
  });

  it("writes nothing when started on a view", async () => {
    const { pilot, host } = await launchIslet({ argv: ["view=99999,-5,9,99"] });
    pilot.hold(5);
    host.exit();
    expect(pilot.view).toEqual([6200, 120, 4, 62]);
    expect(pilot.read()).toBe("");
    expect(host.data.writes).toBe(0);
  });
});
