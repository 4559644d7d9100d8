import { Button, type Input } from "../../camera/input";
import type { Album } from "../album/album";
import type { Game } from "../game";
import { TUNES } from "../sound/tunes";
import { StillScreen } from "../ui/screen";
import { footer } from "../ui/shapes";
import { isPressed, Stepper } from "../ui/stepper";
import { ChoiceScreen } from "./choice-screen";
import { ExportScreen } from "./export-screen";

/** The footer gets out of the way after this long. */
const FOOTER_MS = 2500;

/** The album's photographs at full size. */
export class PrintScreen extends StillScreen {
  private readonly stepper = new Stepper();
  private footerMs = 0;

  constructor(
    private readonly game: Game,
    private readonly album: Album,
  ) {
    super();
  }

  override enter(): void {
    this.turn(0);
  }

  update(input: Readonly<Input>): void {
    const { game, album } = this;
    const step = this.stepper.step(input);
    if (step !== 0) {
      game.sound.play(TUNES.page);
      this.turn(step);
    } else if (isPressed(input, Button.B)) {
      game.sound.play(TUNES.back);
      game.screens.pop();
    } else if (isPressed(input, Button.A)) {
      const exporting = (first: number, count: number) => (): void =>
        game.screens.push(new ExportScreen(game, album, first, count));
      game.screens.push(
        new ChoiceScreen(game, [
          { label: "Export this photograph", act: exporting(album.index, 1) },
          { label: "Export the whole album", act: exporting(0, album.count) },
        ]),
      );
    } else if (!game.prints.isDone && game.jobs.isIdle) {
      game.prints.readStrip();
      this.isStale = true;
    } else if (this.footerMs > 0) {
      this.footerMs -= input.elapsedMs;
      this.isStale = this.footerMs <= 0;
    }
  }

  paint(): void {
    const prints = this.game.prints;
    prints.image.draw(0, 0);
    if (this.footerMs > 0) footer(prints.isSpoiled ? "Ⓑ Back    This print is spoiled." : "Ⓑ Back", "Ⓐ Export…");
  }

  private turn(step: number): void {
    this.album.turn(step);
    this.footerMs = FOOTER_MS;
    this.isStale = true;
  }
}
