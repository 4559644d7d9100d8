import type { Game } from "../game";
import { StillScreen } from "../ui/screen";
import { footer } from "../ui/shapes";

/** Leaves the gallery on the screen while another of its pictures is opened. */
export class OpeningScreen extends StillScreen {
  readonly isFleeting = true;

  constructor(
    private readonly game: Game,
    index: number,
  ) {
    super();
    game.jobs.add(game.open(index));
  }

  update(): void {
    if (this.game.jobs.isIdle) this.game.screens.popToBottom();
  }

  paint(): void {
    footer("", "Opening…");
  }
}
