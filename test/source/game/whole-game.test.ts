import { beforeAll, describe, expect, it } from "vitest";
import { buildIsland } from "../../../assets/island";
import { CHARACTERS } from "../../../assets/island/life/characters";
import { ISLAND_FOLDER } from "../../../source/world/bundle-format";
import { DataFolder } from "../../../tools/host";
import type { BundleFiles } from "../../../tools/pack/formats";
import { type Answers, answersIn, Bot } from "../../../tools/playtest/bot";
import { hauntsOf } from "../../../tools/playtest/haunts";
import { Pilot } from "../../../tools/playtest/pilot";
import { savedIn } from "../../../tools/playtest/tester";
import { builtGame } from "../../support/game";

let game: BundleFiles;
let answers: Answers;
let haunts: ReturnType<typeof hauntsOf>;

beforeAll(async () => {
  game = await builtGame();
  answers = answersIn(game, ISLAND_FOLDER);
  haunts = hauntsOf(buildIsland(), CHARACTERS);
});

const keysOf = (chapters: Answers["chapters"]) =>
  chapters.flatMap(({ targets }) => targets.map(({ key }) => key)).sort();

function foundBy({ host }: Pilot) {
  host.lock();
  return Object.keys(savedIn(host)?.finds ?? {}).sort();
}

describe("the island's game", () => {
  it("can be finished with buttons and crank alone, with no text overflowing and no frame over 33 ms, in under 8 MB", () => {
    const pilot = new Pilot(game);
    const bot = new Bot(pilot, answers, haunts);
    bot.playAll();
    expect(bot.transcript).toContain("THE END OF THE WATCH");
    expect(foundBy(pilot)).toEqual(expect.arrayContaining(keysOf(answers.chapters)));
    expect(pilot.overflows).toEqual(new Set());
    expect(pilot.stalls).toEqual(new Set());
    expect(pilot.host.peakBytes).toBeLessThan(8_000_000);

    const resumed = new Pilot(game, { data: new DataFolder(pilot.host.data.entries) });
    expect(resumed.host.startUp.ms + resumed.hold(3).reduce((sum, { ms }) => sum + ms, 0)).toBeLessThan(2000);
  });

  it("can have its first chapter finished with the crank docked", () => {
    const pilot = new Pilot(game);
    pilot.isDocked = true;
    new Bot(pilot, answers, haunts).playChapter(0);
    expect(foundBy(pilot)).toEqual(expect.arrayContaining(keysOf(answers.chapters.slice(0, 1))));
  });
});
