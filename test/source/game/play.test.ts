import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { BUTTONS, type SoundEvent } from "../../../tools/host";
import { bitmapFromPng } from "../../../tools/pack/png";
import { SCREEN_SIGNS, Soak } from "../../../tools/playtest/soak";
import { savedIn } from "../../../tools/playtest/tester";
import { copyOf, launchIslet, playIslet } from "../../support/islet-play";

const DEEPEST = 4;

describe("the first minutes", () => {
  it("teach each control in turn, and wait until it has been tried", async () => {
    const { pilot, targets } = await launchIslet();
    const next = () => (pilot.hold(4), pilot.read());
    expect(pilot.carryOn()).toMatch(/Begin the watch[^]*Lamps Are Lit[^]*Drift/);
    pilot.hold(200);
    expect(pilot.read()).toBe("");
    pilot.hold(25, { buttons: BUTTONS.right });
    expect(next()).toContain("Turn the crank forwards");
    pilot.flyTo(targets[0].x, targets[0].y, DEEPEST);
    expect(next()).toContain("press Ⓐ");
    pilot.shoot();
    expect(pilot.carryOn()).toContain("Tap Ⓑ");
    pilot.press("b", "b");
    expect(next()).toContain("Follow the arrow to the next");
    pilot.flyTo(targets[1].x, targets[1].y, DEEPEST);
    expect(next()).toContain("Hold Ⓑ and crank backwards");
    pilot.isDocked = true;
    expect(next()).toContain("Hold Ⓑ and press ←");
  });
});

describe("the shutter", () => {
  it("says what is wrong with a near miss", async () => {
    const { pilot, targets } = await playIslet();
    const [porter, lodger, smuggler] = targets;
    pilot.flyTo(porter.x + 120, porter.y, DEEPEST);
    expect(pilot.shoot()).toContain("further left");
    pilot.flyTo(porter.x, porter.y, DEEPEST);
    pilot.zoomTo(2);
    expect(pilot.shoot()).toContain("Closer");
    pilot.flyTo(lodger.x, lodger.y, DEEPEST);
    expect(pilot.shoot()).toContain("Too bright");
    pilot.flyTo(smuggler.x, smuggler.y, DEEPEST);
    expect(pilot.shoot()).toContain("Too dark");
    pilot.flyTo(5000, 600, DEEPEST);
    expect(pilot.shoot()).toContain("Nothing from the notebook");
  });

  it("marks a find, and keeps only a better picture of it", async () => {
    const { pilot, host, targets } = await playIslet();
    const [{ x, y, key }] = targets;
    const shootFrom = (offset: number) => {
      pilot.flyTo(x + offset, y, DEEPEST);
      const said = pilot.shoot();
      pilot.hold(60);
      return said + pilot.carryOn();
    };
    expect(shootFrom(50)).toContain("☆ Off centre");
    expect(savedIn(host)?.finds[key]).toBe(2);
    expect(shootFrom(0)).toContain("A better picture");
    expect(shootFrom(50)).toContain("already");
    expect(savedIn(host)?.finds[key]).toBe(3);
  });

  it("does not blink when flashing is reduced", async () => {
    for (const reduceFlashing of [false, true]) {
      const { pilot, host } = await playIslet({ reduceFlashing });
      pilot.hold(30);
      pilot.step({ buttons: BUTTONS.a });
      const frames = Array.from({ length: 12 }, () => (pilot.step(), host.frame));
      expect(frames.some(({ pixels }) => pixels.every((byte) => byte === 0))).toBe(!reduceFlashing);
    }
  });
});

describe("the notebook", () => {
  it("gives hints in steps, and then flies near the target", async () => {
    const { pilot, targets } = await playIslet();
    pilot.flyTo(6000, 3600, DEEPEST);
    pilot.press("b", "down", "a");
    expect(pilot.read()).toMatch(/look all round it for the lodger[^]*WHERE/);
    pilot.press("a");
    expect(pilot.read()).not.toMatch(/WHERE|Darken/);
    pilot.press("a");
    expect(pilot.read()).toContain("Darken the view");
    pilot.press("a");
    const [x, y, zoom] = pilot.view;
    expect(pilot.isPlaying).toBe(true);
    expect(Math.max(Math.abs(x - targets[1].x), Math.abs(y - targets[1].y)) >> (DEEPEST - zoom)).toBeLessThan(60);
  });

  it("lists a step on a trail only once the step before is found", async () => {
    const { pilot, bot, targets } = await playIslet();
    expect(pilot.openTab(/Hint/)).not.toContain("postman");
    pilot.press("b");
    bot.find(targets[2]);
    expect(bot.transcript).toContain("A new clue");
    expect(pilot.openTab(/Hint/)).toContain("● A postman");
  });

  it("turns the page at the quota, but not without a required find", async () => {
    const { bot, targets } = await playIslet();
    bot.find(targets[0]);
    expect(bot.transcript).not.toContain("CHAPTER 2");
    bot.find(targets[1]);
    expect(bot.transcript).toContain("CHAPTER 2");
    bot.find(targets[5]);
    bot.find(targets[6]);
    expect(bot.transcript).toContain("Find those marked ◇");
    expect(bot.transcript).not.toContain("THE END");
    bot.find(targets[7]);
    expect(bot.transcript).toContain("THE END");
  });

  it("flies to a district and back to a bookmark", async () => {
    const { pilot } = await playIslet();
    const start = pilot.view;
    pilot.openTab(/BOOKMARKS/);
    pilot.press("up", "a");
    pilot.seek("up", /far grove/);
    pilot.press("a");
    expect(pilot.view[0]).toBeGreaterThan(4000);
    pilot.openTab(/BOOKMARKS/);
    pilot.seek("down", /Bookmark 1/);
    pilot.press("a", "a");
    expect(pilot.view).toEqual(start);
  });

  it("sets a nightly hunt after the ending, by the date alone", async () => {
    const { pilot, host, bot, answers } = await playIslet();
    bot.playAll();
    host.lock();
    const tonight = savedIn(host)!.night.keys;
    for (const key of tonight) bot.find(answers.nightly[0].targets.find((target) => target.key === key)!);
    expect(bot.transcript).toContain("Sleep well");
    expect(pilot.overflows).toEqual(new Set());

    const nightOf = async (date: string) => {
      const later = await launchIslet({ data: copyOf(host.data), date: new Date(`${date}T23:00Z`) });
      later.host.exit();
      const { night, finds } = savedIn(later.host)!;
      return { ...night, found: night.keys.filter((key) => key in finds).length };
    };
    expect(await nightOf("2027-01-01")).toMatchObject({ keys: tonight, found: 3, completed: 1 });
    const week = await Promise.all([2, 3, 4, 5, 6].map((day) => nightOf(`2027-01-0${day}`)));
    expect(week.map(({ found }) => found)).toEqual([0, 0, 0, 0, 0]);
    expect(new Set(week.map(({ keys }) => keys.join())).size).toBeGreaterThan(1);

    host.setDate(new Date("2027-01-02T23:00Z"));
    host.unlock();
    pilot.hold(20);
    expect(pilot.openTab(/Tonight/)).toContain("0 of 3");
  });
});

describe("the album", () => {
  it("exports exactly the pixels of the world, with no interface over them", async () => {
    const { pilot, host } = await playIslet();
    pilot.flyTo(2400, 1300, DEEPEST);
    pilot.shoot();
    pilot.openTab(/Look closer/);
    pilot.press("a", "a", "a");
    pilot.hold(100);
    expect(pilot.read()).toContain("Exported 1 photograph");
    const bare = await launchIslet({ argv: [`view=${pilot.view.join()}`] });
    bare.pilot.hold(60);
    const png = host.data.entries.get("exports/snapshot-1.png")!;
    expect(PNG.sync.read(Buffer.from(png), { checkCRC: true }).depth).toBe(1);
    expect(bitmapFromPng(png)).toEqual(bare.host.frame);
  });

  it("says when a print is spoiled, and when there is no room to export", async () => {
    const { pilot, host } = await playIslet();
    pilot.shoot();
    pilot.openTab(/Look closer/);
    pilot.hold(20);
    host.data.faults = { capacityBytes: 1 };
    pilot.press("a", "a", "a");
    pilot.hold(30);
    expect(pilot.read()).toContain("no room");
    expect([...host.data.entries.keys()].filter((path) => path.endsWith(".png"))).toEqual([]);
    host.data.delete("album/s/s0/3.pdi");
    pilot.press("a");
    pilot.hold(10);
    expect(pilot.read()).toContain("spoiled");
  });
});

describe("the system menu", () => {
  it("swaps the crank's jobs and silences the game", async () => {
    const sounds: SoundEvent[] = [];
    const { pilot, host } = await playIslet({ onSound: (event) => sounds.push(event) });
    const [, , zoom, exposure] = pilot.view;
    expect(sounds.length).toBeGreaterThan(0);
    host.openMenu();
    expect(host.menuImage).toBeDefined();
    host.chooseMenuItem("crank", "light");
    host.chooseMenuItem("sound", false);
    host.closeMenu();
    pilot.hold(200);
    sounds.length = 0;
    pilot.hold(10, { crank: 6 });
    pilot.hold(800);
    expect(pilot.view.slice(2)).toEqual([zoom, exposure + 10]);
    expect(sounds).toEqual([]);
    expect(savedIn(host)?.settings).toMatchObject({ crankSwapped: true, sound: false });
  });
});

describe("the cost of the interface", () => {
  const mean = (frames: { ms: number }[]) => frames.reduce((sum, { ms }) => sum + ms, 0) / frames.length;

  it("is under 1.5 ms a frame, with nothing allocated, and a still view costs under 2 ms in all", async () => {
    const { pilot, bot } = await playIslet();
    bot.playChapter(0);
    pilot.flyTo(1400, 2600, DEEPEST);
    pilot.hold(500);
    const bare = (await launchIslet({ argv: [`view=${pilot.view.join()}`] })).pilot;
    bare.hold(500);
    const [withHud, without] = [pilot, bare].map((each) => {
      const sway = () => [BUTTONS.left, BUTTONS.right].flatMap((buttons) => each.hold(8, { buttons }));
      const sweep = () => [6, -6].flatMap((crank) => each.hold(8, { buttons: BUTTONS.b, crank }));
      for (let round = 0; round < 4; round++) {
        sway();
        sweep();
        each.hold(100);
      }
      return { still: each.hold(50), moving: [...sway(), ...sweep()] };
    });
    expect(Math.max(...withHud.still.map(({ ms }) => ms))).toBeLessThan(2);
    expect(mean(withHud.moving) - mean(without.moving)).toBeLessThan(1.5);
    expect(withHud.moving.filter((frame) => frame.filesOpened === 0 && frame.allocatedBytes > 0)).toEqual([]);
  });
});

describe("random input", () => {
  it("reaches every screen with no error, no overflowing text, no frame over 33 ms and no growth in memory", async () => {
    const { pilot, host, bot } = await playIslet();
    bot.playChapter(0);
    const soak = new Soak(pilot, 1);
    const held = [0, 1, 2, 3].map(() => (soak.play(5000), host.collectGarbage(), host.liveBytes));
    expect([...soak.visited].sort()).toEqual(Object.keys(SCREEN_SIGNS).sort());
    expect(pilot.overflows).toEqual(new Set());
    expect(pilot.slowest.ms, pilot.slowest.during).toBeLessThanOrEqual(33);
    expect(held[3] - held[1]).toBeLessThan(100_000);
  });
});
