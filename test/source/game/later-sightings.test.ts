import { describe, expect, it } from "vitest";
import { BUTTONS } from "../../../tools/host";
import { savedIn } from "../../../tools/playtest/tester";
import { isletHaunts } from "../../fixtures/islet-game";
import { playIslet } from "../../support/islet-play";

const DEEPEST = 4;
const ROUND_FRAMES = 1000;

async function secondChapter() {
  const game = await playIslet();
  game.bot.playChapter(0);
  const [badger, lookout] = game.targets.slice(6);
  return { ...game, badger, lookout };
}

describe("a trail camera", () => {
  /** Sets one facing east, at an offset from the badger's feet. */
  async function setCamera(dx: number, dy: number) {
    const { pilot, badger } = await secondChapter();
    pilot.flyTo(badger.x + dx, badger.y + (badger.size >> 1) + dy, DEEPEST);
    pilot.openTab(/Set a camera/);
    pilot.press("a", "a");
    const said = pilot.read();
    const clicks = () => {
      pilot.zoomTo(0);
      pilot.hold(ROUND_FRAMES);
      return pilot.read().includes("Click!");
    };
    return { pilot, said, clicks };
  }

  it.each([
    [-100, 0, /faces fresh tracks/, true],
    [300, 0, /to the west, but[^]*Aim it again/, false],
    [-500, 500, /to the north-east, but[^]*Move it closer/, false],
    [-2000, 0, /No tracks/, false],
  ])("set at %i,%i from the path says at once whether it will click", async (dx, dy, advice, willClick) => {
    const { pilot, said, clicks } = await setCamera(dx, dy);
    expect(said).toMatch(advice);
    expect(clicks()).toBe(willClick);
    expect(pilot.overflows).toEqual(new Set());
  });

  it("repeats its advice in the notebook, and clicks once that is taken", async () => {
    const { pilot, clicks } = await setCamera(0, -200);
    pilot.openTab(/Set a camera/);
    pilot.press("down");
    expect(pilot.read()).toContain("to the south, but");
    pilot.press("a", "a");
    pilot.hold(9, { crank: 10 });
    pilot.press("a");
    expect(pilot.read()).toContain("faces fresh tracks");
    expect(clicks()).toBe(true);
  });
});

describe("a pair", () => {
  async function followEscort() {
    const game = await secondChapter();
    const { pilot } = game;
    pilot.flyTo(...isletHaunts.get("escort")!, DEEPEST);
    const catchHold = () =>
      pilot.until(
        "follow the escort",
        () => pilot.read().includes("Following"),
        () => (pilot.hold(20), pilot.hold(24, { buttons: BUTTONS.a })),
      );
    return { ...game, catchHold };
  }

  it("answers a picture of either half with the next step", async () => {
    const { pilot, lookout, catchHold } = await followEscort();
    expect(pilot.shoot()).toMatch(/Aim at the \w+ and hold Ⓐ/);
    catchHold();
    pilot.step();
    expect(pilot.shoot()).toContain("Hold ↑ to get the other in too");
    pilot.press("left");
    pilot.flyTo(lookout.x, lookout.y - 60, DEEPEST);
    expect(pilot.shoot()).toContain("Aim at what moves below it");
    expect(pilot.overflows).toEqual(new Set());
  });

  it("shows each half in turn on its card", async () => {
    const { pilot, catchHold } = await followEscort();
    catchHold();
    pilot.hold(45, { buttons: BUTTONS.up });
    pilot.until(
      "find the pair",
      () => pilot.shoot(BUTTONS.up).includes("Carry on"),
      () => pilot.hold(12, { buttons: BUTTONS.up }),
    );
    // By then the marks are in, and the print has slid to the target. It is back 1.6 s later.
    const [target, creature, targetAgain] = [100, 80, 80].map((frames) => pilot.hold(frames).at(-1)!.hash);
    expect(creature).not.toBe(target);
    expect(targetAgain).toBe(target);
  });
});

describe("the tip for a kind of sighting", () => {
  it("comes back until it has stayed for long enough to be read", async () => {
    const { pilot, host } = await secondChapter();
    pilot.press("b");
    pilot.seek("down", /● A badger/);
    const reopen = () => (pilot.read(), pilot.press("b", "b"), pilot.read());
    pilot.press("b");
    expect(reopen()).toContain("hides while you watch");
    pilot.hold(200);
    expect(reopen()).not.toContain("hides while you watch");
    host.lock();
    expect(savedIn(host)?.tips.trail).toBe(true);
  });
});
