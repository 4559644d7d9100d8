import { axis, Button, type Input } from "../../camera/input";
import { SCREEN_WIDTH } from "../../camera/screen";
import { idiv, imod } from "../../math/int32";
import type { Game } from "../game";
import { TUNES } from "../sound/tunes";
import { chalk, ink } from "../ui/pen";
import type { Screen } from "../ui/screen";
import { BLACK, box, footer, pill, WHITE } from "../ui/shapes";
import { isPressed, Stepper } from "../ui/stepper";
import { AlbumPage } from "./album-page";
import { CamerasPage } from "./cameras-page";
import { MapPage } from "./map-page";
import { NotesPage } from "./notes-page";
import type { Page } from "./page";
import { PicturesPage } from "./pictures-page";
import { SettingsPage } from "./settings-page";

const TABS_HEIGHT = 23;
const ARROW_WIDTH = 18;

type TabName = "Notes" | "Map" | "Cameras" | "Pictures" | "Album" | "Settings";

interface Tab {
  readonly name: TabName;
  readonly page: Page;
}

function tabsOf(game: Game): Tab[] {
  const tabs: Tab[] = [];
  const search = game.search;
  if (search !== undefined) {
    tabs.push({ name: "Notes", page: new NotesPage(game, search) }, { name: "Map", page: new MapPage(game, search) });
  }
  if (game.watch.life !== undefined) tabs.push({ name: "Cameras", page: new CamerasPage(game, game.watch.life) });
  if (game.bundle.worlds.length > 1) tabs.push({ name: "Pictures", page: new PicturesPage(game) });
  tabs.push({ name: "Album", page: new AlbumPage(game) }, { name: "Settings", page: new SettingsPage(game) });
  return tabs;
}

/** The notebook: left and right change the tab, and up, down and the crank move within it. */
export class BookScreen implements Screen {
  private readonly tabs: readonly Tab[];
  private readonly stepper = new Stepper();
  private index: number;
  /** Opening a page and painting it take a frame each. */
  private due: "opening" | "painting" | "nothing" = "opening";

  constructor(
    private readonly game: Game,
    first?: TabName,
  ) {
    this.tabs = tabsOf(game);
    this.index = Math.max(
      0,
      this.tabs.findIndex((tab) => tab.name === first),
    );
  }

  enter(): void {
    this.due = "opening";
  }

  update(input: Readonly<Input>): void {
    const { sound, screens } = this.game;
    const page = this.tabs[this.index].page;
    const turn = axis(input.pressed, Button.Left, Button.Right);
    const step = this.stepper.step(input);
    if (isPressed(input, Button.B)) {
      sound.play(TUNES.back);
      screens.pop();
    } else if (turn !== 0) {
      sound.play(TUNES.page);
      this.index = imod(this.index + turn, this.tabs.length);
      this.due = "opening";
    } else if (step !== 0) {
      sound.play(TUNES.move);
      page.move(step);
      this.due = "painting";
    } else if (isPressed(input, Button.A) && page.action() !== "") {
      sound.play(TUNES.choose);
      page.choose();
      this.due = "painting";
    }
  }

  draw(): void {
    const page = this.tabs[this.index].page;
    if (this.due === "nothing") {
      page.idle?.();
    } else if (this.due === "opening") {
      page.open();
      this.due = "painting";
    } else if (page.prepare?.() !== true) {
      playdate.graphics.clear(WHITE);
      page.paint();
      this.paintTabs();
      const action = page.action();
      footer("Ⓑ Close", action === "" ? "" : `Ⓐ ${action}`);
      this.due = "nothing";
    }
  }

  private paintTabs(): void {
    const width = idiv(SCREEN_WIDTH - 2 * ARROW_WIDTH, this.tabs.length);
    box(BLACK, 0, 0, SCREEN_WIDTH, TABS_HEIGHT);
    chalk.write("←", 3, 2);
    chalk.write("→", SCREEN_WIDTH - 13, 2);
    this.tabs.forEach((tab, index) => {
      const left = ARROW_WIDTH + index * width;
      if (index === this.index) {
        pill(WHITE, left, 2, width, TABS_HEIGHT - 4);
        box(WHITE, left, TABS_HEIGHT - 8, width, 8);
      }
      (index === this.index ? ink : chalk).centre(tab.name, left + (width >> 1), 2);
    });
  }
}
