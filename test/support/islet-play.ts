import { ISLAND_FOLDER } from "../../source/world/bundle-format";
import { DataFolder, type HostOptions } from "../../tools/host";
import { answersIn, Bot } from "../../tools/playtest/bot";
import { Pilot } from "../../tools/playtest/pilot";
import { isletGame, isletHaunts } from "../fixtures/islet-game";

/** Launches the islet's game. `targets` are in the story's order. */
export async function launchIslet(options: HostOptions = {}) {
  const files = await isletGame();
  const answers = answersIn(files, ISLAND_FOLDER);
  const pilot = new Pilot(files, options);
  const targets = answers.chapters.flatMap((chapter) => chapter.targets);
  return { pilot, host: pilot.host, bot: new Bot(pilot, answers, isletHaunts), answers, targets };
}

/** Launches it, and goes through the title and the first story. */
export async function playIslet(options: HostOptions = {}) {
  const game = await launchIslet(options);
  game.pilot.carryOn();
  return game;
}

export function copyOf(data: DataFolder) {
  return new DataFolder(data.entries);
}
