import { Button, type Input } from "../../camera/input";
import type { Game, Search } from "../game";
import type { Chapter, Pages } from "../hunt/hunt-format";
import { TUNES } from "../sound/tunes";
import { FRIEZE_PATH } from "../ui/asset-paths";
import { loadImage } from "../ui/images";
import { ink, largeChalk, LINE_HEIGHT, smallChalk } from "../ui/pen";
import { StillScreen } from "../ui/screen";
import { footer, FOOTER_TOP, MIDDLE_X, WHITE } from "../ui/shapes";
import { isPressed } from "../ui/stepper";

const TEXT_LEFT = 28;
const TEXT_TOP = 88;

let frieze: PlaydateImage | undefined;

/** The pages that open a chapter, or end the story. */
export class StoryScreen extends StillScreen {
  private readonly chapter: Chapter;
  private readonly pages: Pages;
  private page = 0;

  constructor(
    private readonly game: Game,
    private readonly search: Search,
    private readonly number: number,
  ) {
    super();
    this.chapter = search.notebook.chapters[number];
    this.pages = search.hunt.pages(this.chapter);
    if (number > 0) game.sound.play(TUNES.theme);
  }

  update(input: Readonly<Input>): void {
    const isNext = isPressed(input, Button.A) || isPressed(input, Button.Right);
    const isBack = isPressed(input, Button.B) || isPressed(input, Button.Left);
    if (!isNext && !(isBack && this.page > 0)) return;
    this.page += isNext ? 1 : -1;
    this.isStale = true;
    this.game.sound.play(TUNES.page);
    if (this.page === this.pages.length) this.close();
  }

  paint(): void {
    const { chapter, page, pages } = this;
    const lines = pages[page];
    frieze ??= loadImage(FRIEZE_PATH);
    playdate.graphics.clear(WHITE);
    frieze.draw(0, 0);
    smallChalk.centre(
      chapter.targets.length === 0 ? "THE END OF THE WATCH" : `CHAPTER ${this.number + 1}`,
      MIDDLE_X,
      5,
    );
    largeChalk.centre(chapter.title, MIDDLE_X, 10);
    ink.paragraph(lines, TEXT_LEFT, (TEXT_TOP + FOOTER_TOP - lines.length * LINE_HEIGHT - 2) >> 1);
    footer(page > 0 ? "Ⓑ Back" : "", page + 1 < pages.length ? "Ⓐ Read on" : "Ⓐ To the glass");
    smallChalk.centre(`${page + 1} / ${pages.length}`, MIDDLE_X, FOOTER_TOP + 7);
  }

  private close(): void {
    const { game, chapter } = this;
    const notebook = this.search.notebook;
    game.screens.pop();
    if (this.number < game.save.storiesRead) return;
    game.save.storiesRead = this.number + 1;
    if (chapter.targets.length === 0) {
      game.banner.say(["The notebook has a new hunt for you every night."]);
    } else {
      notebook.pin(undefined);
      notebook.restorePin();
    }
    game.saveSoon();
  }
}
