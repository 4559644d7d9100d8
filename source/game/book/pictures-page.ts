import { imod } from "../../math/int32";
import type { Game } from "../game";
import { OpeningScreen } from "../screens/opening-screen";
import { COVER_HEIGHT, COVER_PATH, COVER_WIDTH } from "../ui/asset-paths";
import { loadImage } from "../ui/images";
import { BLACK, box } from "../ui/shapes";
import { MOUNT_LEFT, MOUNT_TOP, paintMount } from "./mount";
import type { Page } from "./page";

/** The pictures of a gallery, one at a time. */
export class PicturesPage implements Page {
  private index = 0;
  private hasCover = false;

  constructor(private readonly game: Game) {}

  open(): void {
    this.index = this.game.entryIndex;
  }

  move(step: number): void {
    this.index = imod(this.index + step, this.game.bundle.worlds.length);
  }

  action(): string {
    return "Open";
  }

  choose(): void {
    const game = this.game;
    if (this.index === game.entryIndex) game.screens.popToBottom();
    else game.screens.push(new OpeningScreen(game, this.index));
  }

  paint(): void {
    const worlds = this.game.bundle.worlds;
    paintMount(worlds[this.index].title, this.index, worlds.length);
    box(BLACK, MOUNT_LEFT, MOUNT_TOP, COVER_WIDTH, COVER_HEIGHT);
    this.hasCover = false;
  }

  idle(): void {
    if (this.hasCover) return;
    const cover = loadImage(`${this.game.bundle.worlds[this.index].folder}/${COVER_PATH}`);
    const [width, height] = cover.getSize();
    cover.draw(MOUNT_LEFT + ((COVER_WIDTH - width) >> 1), MOUNT_TOP + ((COVER_HEIGHT - height) >> 1));
    this.hasCover = true;
  }
}
