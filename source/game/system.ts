/** The game's dealings with the console: its frames, its menu, and being paused, locked or closed. */
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../camera/screen";
import { beginFrame } from "./frame";
import type { Game } from "./game";
import { ControlsScreen } from "./screens/controls-screen";
import { chalk, ink, smallInk } from "./ui/pen";
import { BLACK, box, card, HALF_TONE, shade } from "./ui/shapes";

const gfx = playdate.graphics;
/** The middle of the half that the system menu leaves in view. */
const PAUSE_MIDDLE = SCREEN_WIDTH >> 2;

function paintPauseImage(game: Game): void {
  const search = game.search;
  const isSwapped = game.save.settings.crankSwapped;
  shade(HALF_TONE, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
  card(10, 12, 178, 212);
  box(BLACK, 10, 12, 178, 28);
  chalk.centre(game.bundle.kind === "island" ? "☾ The night watch" : "☾ Nightglass", PAUSE_MIDDLE, 16);
  const controls = ["✛ Scroll", isSwapped ? "↻ Light" : "↻ Zoom", isSwapped ? "Ⓑ + ↻ Zoom" : "Ⓑ + ↻ Light"];
  controls.push("Ⓐ Photograph", "Ⓑ Notebook");
  controls.forEach((line, row) => ink.write(line, 36, 52 + row * 22));
  const [heading, tally] =
    search === undefined
      ? ["PHOTOGRAPHS TAKEN", `${game.save.snapshots}`]
      : ["FOUND SO FAR", `${search.notebook.foundInAll()} of ${search.hunt.index.targets}`];
  shade(HALF_TONE, 22, 172, 154, 1);
  smallInk.centre(heading, PAUSE_MIDDLE, 182);
  ink.centre(tally, PAUSE_MIDDLE, 194);
}

export function connectSystem(game: Game): void {
  const settings = game.save.settings;
  const pauseImage = gfx.image.new(SCREEN_WIDTH, SCREEN_HEIGHT, gfx.kColorBlack);
  const menu = playdate.getSystemMenu();
  const crankItem = menu.addOptionsMenuItem("crank", ["zoom", "light"], "zoom", (option) => {
    settings.crankSwapped = option === "light";
    game.applySettings();
  });
  const soundItem = menu.addCheckmarkMenuItem("sound", settings.sound, (isOn) => {
    settings.sound = isOn;
    game.applySettings();
  });
  menu.addMenuItem("controls", () => {
    if (game.screens.top.isFleeting !== true) game.screens.push(new ControlsScreen(game));
  });

  playdate.update = (): void => game.frame(beginFrame());
  playdate.gameWillPause = (): void => {
    crankItem.setValue(settings.crankSwapped ? "light" : "zoom");
    soundItem.setValue(settings.sound);
    gfx.pushContext(pauseImage);
    paintPauseImage(game);
    gfx.popContext();
    playdate.setMenuImage(pauseImage);
  };
  playdate.gameWillResume = (): void => game.screens.enterAgain();
  // A new day may have brought a new nightly hunt.
  playdate.deviceDidUnlock = (): void => {
    if (game.search !== undefined) game.jobs.add(game.catchUp(game.search.notebook));
  };
  const saveNow = (): void => game.saveNow();
  playdate.gameWillTerminate = saveNow;
  playdate.deviceWillLock = saveNow;
  playdate.deviceWillSleep = saveNow;
}
