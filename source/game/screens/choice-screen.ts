import { Button, type Input } from "../../camera/input";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import { imod } from "../../math/int32";
import type { Game } from "../game";
import { TUNES } from "../sound/tunes";
import { ROW_HEIGHT } from "../ui/list";
import { chalk, ink } from "../ui/pen";
import { StillScreen } from "../ui/screen";
import { BLACK, card, footer, MIDDLE_X, MIDDLE_Y, pill, shade, VEIL } from "../ui/shapes";
import { isPressed, Stepper } from "../ui/stepper";

const WIDTH = 220;
const PADDING = 8;

export interface Choice {
  readonly label: string;
  /** Runs once the menu has closed. */
  readonly act: (this: void) => void;
}

/** A small menu over whatever is on the screen. */
export class ChoiceScreen extends StillScreen {
  readonly isFleeting = true;

  private readonly stepper = new Stepper();
  private index = 0;

  constructor(
    private readonly game: Game,
    private readonly choices: readonly Choice[],
  ) {
    super();
  }

  update(input: Readonly<Input>): void {
    const { screens, sound } = this.game;
    const step = this.stepper.step(input);
    if (step !== 0) {
      this.index = imod(this.index + step, this.choices.length);
      this.isStale = true;
      sound.play(TUNES.move);
    } else if (isPressed(input, Button.A)) {
      sound.play(TUNES.choose);
      screens.pop();
      this.choices[this.index].act();
    } else if (isPressed(input, Button.B)) {
      sound.play(TUNES.back);
      screens.pop();
    }
  }

  paint(): void {
    const height = this.choices.length * ROW_HEIGHT + 2 * PADDING;
    const left = MIDDLE_X - (WIDTH >> 1);
    const top = MIDDLE_Y - (height >> 1);
    shade(VEIL, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    card(left, top, WIDTH, height);
    this.choices.forEach((choice, row) => {
      const y = top + PADDING + row * ROW_HEIGHT;
      if (row === this.index) pill(BLACK, left + PADDING, y, WIDTH - 2 * PADDING, ROW_HEIGHT);
      (row === this.index ? chalk : ink).centre(choice.label, MIDDLE_X, y);
    });
    footer("Ⓑ Back", "Ⓐ Choose");
  }
}
