/** Plays the game for the README's GIF: a dive from the whole island to a lit window, and what its glare hides. */
import "../pack/lua-shims";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ISLAND_FOLDER } from "../../source/world/bundle-format";
import { BUTTONS, type FrameInput, type FrameStats } from "../host";
import { GifWriter } from "../host/gif";
import { buildGame } from "../pack/bundle";
import type { Bitmap } from "../pack/formats";
import { PROJECT_ROOT } from "../pack/project";
import { answersIn, Bot } from "./bot";
import { Pilot } from "./pilot";

const GIF_PATH = join(PROJECT_ROOT, "docs", "demo.gif");
/** Dithered frames hardly compress, so the GIF keeps about twelve a second. */
const LEAST_FRAME_MS = 80;
const LOOK_FRAMES = 32;

class FilmedPilot extends Pilot {
  gif: GifWriter | undefined;
  private shown: { frame: Bitmap; hash: string; ms: number } | undefined;

  override step(input?: FrameInput): FrameStats {
    const stats = super.step(input);
    if (this.gif === undefined) return stats;
    if (this.shown !== undefined && this.shown.ms >= LEAST_FRAME_MS && this.shown.hash !== stats.hash) this.cut();
    this.shown ??= { frame: this.host.frame, hash: stats.hash, ms: 0 };
    this.shown.ms += Math.max(stats.ms, this.host.framePeriodMs);
    return stats;
  }

  cut(): void {
    if (this.shown !== undefined) this.gif?.add(this.shown.frame, this.shown.ms);
    this.shown = undefined;
  }
}

const game = await buildGame();
const answers = answersIn(game, ISLAND_FOLDER);
const { exposure, zooms } = answers.world;
const pilot = new FilmedPilot(game);
const bot = new Bot(pilot, answers);
// The first chapter gets the lessons out of the way.
bot.playChapter(0);
const target = answers.chapters[1].targets.find(({ method, brightest }) => method === "still" && brightest < exposure);
if (target === undefined) throw new Error("the second chapter has nothing hidden in a glare to film");

pilot.exposeTo(exposure);
let bar = "";
pilot.until(
  `name "${target.wanted}" in the bar`,
  () => bar.includes(target.wanted),
  () => {
    pilot.press("b", "up");
    pilot.read();
    pilot.press("b");
    bar = pilot.read();
  },
);
pilot.zoomTo(0);
pilot.hold(4 * LOOK_FRAMES);

const gif = (pilot.gif = new GifWriter());
for (let zoom = 0; zoom < zooms; zoom++) {
  pilot.zoomTo(zoom);
  pilot.scrollTo(target.x, target.y, 2 ** (zooms - 1 - zoom));
  pilot.hold(zoom === 0 ? 2 * LOOK_FRAMES : LOOK_FRAMES);
}
while (pilot.view[3] > target.exposure) pilot.step({ buttons: BUTTONS.b, crank: -2 });
pilot.hold(2 * LOOK_FRAMES);
pilot.shoot();
pilot.hold(5 * LOOK_FRAMES);
pilot.cut();
writeFileSync(GIF_PATH, gif.finish());
console.log(`Wrote ${GIF_PATH}`);
