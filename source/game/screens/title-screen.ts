import { Button, type Input } from "../../camera/input";
import { idiv, imod } from "../../math/int32";
import type { Game } from "../game";
import { TUNES } from "../sound/tunes";
import { BALLOON_PATH, BALLOON_X, BALLOON_Y, TITLE_PATH } from "../ui/asset-paths";
import { loadImage } from "../ui/images";
import { chalk } from "../ui/pen";
import { StillScreen } from "../ui/screen";
import { BLACK, box, MIDDLE_X } from "../ui/shapes";
import { isPressed } from "../ui/stepper";

/** Even, because a dither that moves by one pixel flashes. */
const BOB = [0, -2, -4, -4, -2, 0, 2, 2];
const BOB_MS = 380;

export class TitleScreen extends StillScreen {
  private readonly night = loadImage(TITLE_PATH);
  private readonly balloon = loadImage(BALLOON_PATH);
  private ageMs = 0;
  private lift = 0;

  constructor(private readonly game: Game) {
    super();
    game.sound.play(TUNES.theme);
  }

  update(input: Readonly<Input>): void {
    this.ageMs = imod(this.ageMs + input.elapsedMs, BOB_MS * BOB.length);
    const lift = BOB[idiv(this.ageMs, BOB_MS)];
    if (lift !== this.lift) this.isStale = true;
    this.lift = lift;
    if (!isPressed(input, Button.A)) return;
    this.game.sound.play(TUNES.choose);
    this.game.screens.pop();
  }

  paint(): void {
    this.night.draw(0, 0);
    this.balloon.draw(BALLOON_X, BALLOON_Y + this.lift);
    box(BLACK, MIDDLE_X - 84, 212, 168, 24);
    chalk.centre("Ⓐ Begin the watch", MIDDLE_X, 214);
  }

  /** The harbour loads behind the title. */
  work(): void {
    const { renderer, view } = this.game.watch;
    renderer.work(view);
  }
}
