import { describe, expect, it } from "vitest";
import { parseScript, type SoundEvent } from "../../../tools/host";
import { openHost } from "../../../tools/host/node/open-host";
import { bundleEntry } from "../../../tools/pack/bundle";
import { evaluate, launch } from "./lua-bundle";

describe("input", () => {
  it("reports held, pressed and released buttons", () => {
    const host = launch("function playdate.update() print(playdate.getButtonState()) end");
    host.play("2 a left\n1 left");
    expect(host.printed).toEqual(["33\t33\t0", "33\t0\t0", "1\t0\t32"]);
  });

  it("reports the crank's angle, its change and its docking", () => {
    const host = launch(
      "function playdate.update() print(playdate.getCrankPosition(), playdate.getCrankChange(), playdate.isCrankDocked()) end",
    );
    host.play("1 crank=-6\n1 crank=7.5\n1 docked");
    expect(host.printed).toEqual(["354.0\t-6.0\tfalse", "1.5\t7.5\tfalse", "1.5\t0.0\ttrue"]);
  });
});

describe("the system", () => {
  it("runs menu callbacks when the menu closes, before resuming", () => {
    const host = launch(`playdate.getSystemMenu():addOptionsMenuItem("crank", {"zoom", "light"}, "zoom", print)
      function playdate.gameWillPause() print("pause") end function playdate.gameWillResume() print("resume") end`);
    host.openMenu();
    host.chooseMenuItem("crank");
    expect(host.printed).toEqual(["pause"]);
    host.closeMenu();
    expect(host.printed).toEqual(["pause", "light", "resume"]);
  });

  it("announces locking, sleep and exit", () => {
    const names = ["deviceWillLock", "deviceDidUnlock", "deviceWillSleep", "gameWillTerminate"];
    const host = launch(names.map((name) => `function playdate.${name}() print("${name}") end`).join(" "));
    for (const event of ["lock", "unlock", "sleep", "exit"] as const) host[event]();
    expect(host.printed).toEqual(names);
  });

  it("counts the date from the year 2000, in local time", () => {
    const options = { date: new Date("2000-01-02T23:30:00Z"), utcOffsetMinutes: 60 };
    expect(evaluate("return playdate.getSecondsSinceEpoch(), playdate.getTime()", {}, options)).toMatchObject([
      47.5 * 3600,
      { year: 2000, month: 1, day: 3, weekday: 1, hour: 0, minute: 30 },
    ]);
  });

  it("passes notes on", () => {
    const heard: SoundEvent[] = [];
    const source =
      "local s = playdate.sound.synth.new(playdate.sound.kWaveSine) s:setADSR(0, 1, 0.5, 2) s:playNote(440, 0.25)";
    launch(source, {}, { onSound: (event) => heard.push(event) });
    expect(heard).toMatchObject([{ note: { waveform: "Sine", hertz: 440, volume: 0.25, envelope: { release: 2 } } }]);
  });
});

describe("a TypeScript program", () => {
  const entry = "source/trial.ts";
  const text = `function dear(): void {
  for (const _ of $range(1, 10)) playdate.graphics.clear(0);
}
function outer(): void {
  dear();
  const [held] = playdate.getButtonState();
  if (held === 1) playdate.graphics.fillRect(0, 0, -1, 1);
  if (held === 2) throw "lost";
}
playdate.update = outer;
export {};
`;
  const open = async () => openHost(await bundleEntry(entry, { [entry]: text }), { profile: true });

  it.each([
    ["left", /^source\/trial\.ts:7\b.*fillRect: argument 3/],
    ["right", /^source\/trial\.ts:8\b.*lost/],
  ])("has its file and line named in an error (%s)", async (button, message) => {
    const host = await open();
    expect(() => host.play(`1 ${button}`)).toThrow(message);
  });

  it("is profiled by function, and the shares add up to the frames", async () => {
    const host = await open();
    host.takeProfile();
    const gameMs = host.play("5").reduce((sum, { ms }) => sum + ms - 1, 0);
    const [dear, outer] = host.takeProfile();
    expect([dear, outer]).toMatchObject([
      { name: "dear", file: entry, line: 1, calls: 5 },
      { name: "outer", calls: 5 },
    ]);
    expect(dear.selfMs + outer.selfMs).toBeCloseTo(gameMs, 1);
    expect(outer.totalMs).toBeCloseTo(gameMs, 1);
  });
});

describe("a script", () => {
  it("allows comments, blank lines, tabs, capitals and any line ending", () => {
    expect(parseScript("# go\r\n\r\n30\tRight  DOWN \r10 b crank = -6 # darker\n")).toMatchObject([
      { frames: 30, input: { buttons: 10 } },
      { frames: 10, input: { buttons: 16, crank: -6 } },
    ]);
  });

  it.each([
    ["1\nright", 'line 2: a step starts with a whole count of frames, not "right"'],
    ["1 jump", '"jump" is not one of'],
    ["1 constructor", '"constructor" is not one of'],
    ["1 crank=1,5", '"crank=1,5" needs a number'],
    ["1 crank=200", "under 180"],
    ["1 docked crank=3", "docked crank cannot turn"],
    ["# nothing", "has no frames"],
    ["1000001", "the limit is 1000000"],
  ])("is refused for %j", (text, message) => {
    expect(() => parseScript(text)).toThrow(message);
  });
});
