import { SCREEN_HEIGHT } from "../../camera/screen";
import { Album } from "../album/album";
import type { Game } from "../game";
import { PrintScreen } from "../screens/print-screen";
import { COVER_HEIGHT, COVER_WIDTH } from "../ui/asset-paths";
import { ink } from "../ui/pen";
import { MIDDLE_X } from "../ui/shapes";
import { MOUNT_LEFT, MOUNT_TOP, paintMount } from "./mount";
import type { Page } from "./page";

/** Shows the middle of one photograph at a time, starting from the latest. */
export class AlbumPage implements Page {
  private album: Album | undefined;

  constructor(private readonly game: Game) {}

  open(): void {
    this.album ??= new Album(this.game, this.game.latestPrint);
    this.album.turn(0);
  }

  move(step: number): void {
    this.album?.turn(step);
  }

  action(): string {
    return this.album?.count === 0 ? "" : "Look closer";
  }

  choose(): void {
    if (this.album !== undefined) this.game.screens.push(new PrintScreen(this.game, this.album));
  }

  paint(): void {
    const album = this.album;
    if (album === undefined || album.count === 0) {
      ink.centre("No photographs yet.", MIDDLE_X, 96);
      ink.centre("Press Ⓐ at the glass to take one.", MIDDLE_X, 118);
    } else {
      paintMount(album.title(album.index), album.index, album.count);
    }
  }

  idle(): void {
    const { prints, jobs } = this.game;
    if (prints.isDone || !jobs.isIdle) return;
    prints.readStrip();
    const top = (SCREEN_HEIGHT - COVER_HEIGHT) >> 1;
    prints.image.draw(
      MOUNT_LEFT,
      MOUNT_TOP,
      playdate.graphics.kImageUnflipped,
      MOUNT_LEFT,
      top,
      COVER_WIDTH,
      COVER_HEIGHT,
    );
  }
}
