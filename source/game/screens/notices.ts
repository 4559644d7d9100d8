/** Pages of plain words. */
import { Button, type Input } from "../../camera/input";
import type { Game } from "../game";
import { TUNES } from "../sound/tunes";
import { ink } from "../ui/pen";
import { StillScreen } from "../ui/screen";
import { footer, sheet } from "../ui/shapes";
import { isPressed } from "../ui/stepper";

export class NoticeScreen extends StillScreen {
  constructor(
    protected readonly game: Game,
    private readonly title: string,
    private readonly lines: readonly string[],
  ) {
    super();
  }

  update(input: Readonly<Input>): void {
    if (!isPressed(input, Button.A) && !isPressed(input, Button.B)) return;
    this.game.sound.play(TUNES.back);
    this.game.screens.pop();
  }

  paint(): void {
    sheet(this.title);
    ink.paragraph(this.lines, 20, 38);
    footer("", "Ⓐ Close");
  }
}

const NEWER = [
  "Your save comes from a newer version of this",
  "game, so it has been left just as it is. Install",
  "that version again to carry on from it.",
  "",
  "You can play now, but nothing will be saved.",
];
const KEPT_ASIDE = [
  "Neither copy of your save could be read, so",
  "this is a new game.",
  "",
  "The old files are kept in the game’s data folder,",
  "in a folder whose name starts “unreadable”.",
];
const NOT_COPIED = [
  "Neither copy of your save could be read, and",
  "there is no room to put the files aside. They",
  "have been left as they are.",
  "",
  "You can play now, but nothing will be saved.",
  "Free some storage, then open the game again.",
];

export function saveTroubleNotice(game: Game): NoticeScreen {
  const { trouble, isWritable } = game.store;
  if (trouble === "newer") return new NoticeScreen(game, "A save from the future", NEWER);
  return new NoticeScreen(game, "A damaged save", isWritable ? KEPT_ASIDE : NOT_COPIED);
}

export function creditsNotice(game: Game): NoticeScreen {
  return new NoticeScreen(game, "Credits", [
    "Nightglass is free software, under the MIT licence.",
    "",
    "Some of the island’s small things are redrawn from",
    "game-icons.net, by Lorc, Delapouite and others",
    "(CC BY 3.0), and from Microsoft’s Fluent Emoji (MIT).",
    "",
    "Written in TypeScript, compiled by TypeScriptToLua.",
    "",
    "Thank you for keeping the watch. ☾",
  ]);
}
