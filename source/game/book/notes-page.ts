import { Album } from "../album/album";
import type { Game, Search } from "../game";
import type { Chapter, Method, Target } from "../hunt/hunt-format";
import { HintScreen } from "../screens/hint-screen";
import { PrintScreen } from "../screens/print-screen";
import { StoryScreen } from "../screens/story-screen";
import { List, paintRow, ROW_HEIGHT } from "../ui/list";
import { ink, smallChalk, smallInk } from "../ui/pen";
import { BLACK, box, dottedRule, MARGIN, starsText } from "../ui/shapes";
import { type Page, PAGE_TOP } from "./page";

const ROWS = 5;
const RULE_Y = PAGE_TOP + ROWS * ROW_HEIGHT + 4;
const TAG_RIGHT = 380;
const METHOD_TAGS: Record<Method, string> = {
  still: "",
  moving: "ON THE MOVE",
  beam: "IN A BEAM",
  trail: "TRAIL CAMERA",
  pair: "TWO IN ONE",
};

function isChapter(row: Chapter | Target): row is Chapter {
  return "targets" in row;
}

/** The chapters and their sightings. Resting the cursor on one that is still to find pins it. */
export class NotesPage implements Page {
  private readonly list = new List(PAGE_TOP, ROWS);
  private rows: (Chapter | Target)[] = [];

  constructor(
    private readonly game: Game,
    private readonly search: Search,
  ) {}

  open(): void {
    const notebook = this.search.notebook;
    const selected = this.rows[this.list.index] ?? notebook.pinned;
    const rows: (Chapter | Target)[] = [];
    for (const chapter of notebook.sections()) {
      rows.push(chapter);
      const found: Target[] = [];
      for (const target of chapter.targets) {
        if (notebook.isFound(target)) found.push(target);
        else if (notebook.isListed(target)) rows.push(target);
      }
      for (const target of found) rows.push(target);
    }
    this.rows = rows;
    this.list.reset(rows.length, rows.indexOf(selected));
  }

  move(step: number): void {
    this.list.move(step);
    const row = this.rows[this.list.index];
    if (!isChapter(row) && !this.search.notebook.isFound(row)) this.search.notebook.pin(row);
  }

  action(): string {
    const row = this.rows[this.list.index];
    const notebook = this.search.notebook;
    if (isChapter(row)) return row.story === undefined ? "" : "Read again";
    if (!notebook.isFound(row)) return "Hint";
    return notebook.isNightly(row) ? "" : "See the picture";
  }

  choose(): void {
    const { game, search } = this;
    const row = this.rows[this.list.index];
    if (isChapter(row)) game.screens.push(new StoryScreen(game, search, search.notebook.chapters.indexOf(row)));
    else if (search.notebook.isFound(row)) game.screens.push(new PrintScreen(game, new Album(game, row.key)));
    else game.screens.push(new HintScreen(game, search, row));
  }

  paint(): void {
    this.list.paint((index, top, isSelected) => {
      const row = this.rows[index];
      if (isChapter(row)) this.paintHeading(row, top, isSelected);
      else this.paintTarget(row, top, isSelected);
    });
    dottedRule(RULE_Y);
    ink.paragraph(this.details(this.rows[this.list.index]), MARGIN, RULE_Y + 4);
  }

  private paintHeading(chapter: Chapter, top: number, isSelected: boolean): void {
    const notebook = this.search.notebook;
    const count = chapter.targets.length;
    const isNumbered = chapter.story !== undefined && count > 0;
    const title = isNumbered ? `${notebook.chapters.indexOf(chapter) + 1}. ${chapter.title}` : chapter.title;
    paintRow(title, count === 0 ? "" : `${notebook.foundIn(chapter)} of ${count}`, top, isSelected);
    box(BLACK, MARGIN, top + ROW_HEIGHT - 2, TAG_RIGHT - MARGIN, 2);
  }

  private paintTarget(target: Target, top: number, isSelected: boolean): void {
    const notebook = this.search.notebook;
    const stars = notebook.starsOf(target);
    if (stars !== undefined) {
      paintRow(`✓ ${target.name}`, starsText(stars), top, isSelected);
      return;
    }
    const bullets = target.required === true ? ["◇", "◆"] : ["○", "●"];
    paintRow(`${bullets[target === notebook.pinned ? 1 : 0]} ${target.wanted}`, "", top, isSelected);
    (isSelected ? smallChalk : smallInk).alignRight(METHOD_TAGS[target.method], TAG_RIGHT, top + 7);
  }

  private details(row: Chapter | Target): readonly string[] {
    const { notebook, hunt } = this.search;
    if (!isChapter(row)) return notebook.isFound(row) ? hunt.words(row).caption : hunt.words(row).clue;
    if (row === notebook.tonight) {
      return ["A new hunt is set every day.", `Nights completed: ${this.game.save.night.completed}`];
    }
    const lines = [`Found in all: ${notebook.foundInAll()} of ${hunt.index.targets}.`];
    if (!notebook.hasAllChapters())
      lines.push(`Find ${notebook.findsToGo()} more in the newest chapter to turn the page.`);
    if (row.targets.some((target) => !notebook.isListed(target)))
      lines.push("Some clues here come only from other finds.");
    if (row.targets.some((target) => target.required === true && !notebook.isFound(target))) {
      lines.push("The story cannot end without those marked ◇.");
    }
    return lines;
  }
}
