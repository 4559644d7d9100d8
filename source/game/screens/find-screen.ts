import { Button, type Input } from "../../camera/input";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import { idiv, imod } from "../../math/int32";
import { clamp } from "../../math/scalar";
import type { Game, Search } from "../game";
import type { Grade, Spot } from "../hunt/grading";
import type { Target } from "../hunt/hunt-format";
import { TUNES } from "../sound/tunes";
import { ink, smallInk } from "../ui/pen";
import { StillScreen } from "../ui/screen";
import { card, footer, sheet } from "../ui/shapes";
import { isPressed } from "../ui/stepper";

const gfx = playdate.graphics;

const PRINT = { left: 22, top: 38, width: 192, height: 108 };
const MARKS_LEFT = 240;
const MARK_HEIGHT = 38;
const MARK_LABELS = ["FRAMING", "SIZE", "LIGHT"];
/** The marks come one by one, after the tune. */
const FIRST_MARK_MS = 500;
const MARK_MS = 220;
/** A pair does not fit in the print, which rests on each half in turn and slides between them. */
const REST_MS = 900;
const SLIDE_MS = 700;
const SWING_MS = REST_MS + SLIDE_MS;

export interface Find {
  readonly target: Target;
  readonly grade: Grade;
  readonly photograph: PlaydateImage;
  /** Where the target is in the photograph. */
  readonly x: number;
  readonly y: number;
  /** Where the other half of a pair is. */
  readonly partner?: Spot;
  /** Or else it is a better picture of an old find. */
  readonly isNew: boolean;
}

/** The card for a find: its name, its picture, its marks and its caption. */
export class FindScreen extends StillScreen {
  private marksShown = 0;
  private untilMarkMs = FIRST_MARK_MS;
  private swingMs = 0;
  /** How far the print has slid from the partner to the target, out of `SLIDE_MS`. */
  private slid = 0;

  constructor(
    private readonly game: Game,
    private readonly search: Search,
    private readonly find: Find,
  ) {
    super();
    game.sound.play(TUNES.find);
  }

  update(input: Readonly<Input>): void {
    const hasAllMarks = this.marksShown === MARK_LABELS.length;
    if (isPressed(input, Button.A) || isPressed(input, Button.B)) {
      // An eager second press of the shutter must not throw the card away unread.
      if (this.marksShown > 0) this.game.screens.popToBottom();
    }
    if (this.find.partner !== undefined) this.slide(input.elapsedMs);
    this.untilMarkMs -= hasAllMarks ? 0 : input.elapsedMs;
    if (this.untilMarkMs > 0) return;
    this.untilMarkMs = MARK_MS;
    if (this.paintMark(this.marksShown)) this.game.sound.play(TUNES.star);
    this.marksShown++;
  }

  paint(): void {
    const { target, isNew } = this.find;
    const { left, top, width, height } = PRINT;
    sheet(`★  ${target.name}  ★`);
    card(left - 4, top - 4, width + 8, height + 8);
    this.paintPrint();
    for (const index of $range(0, this.marksShown - 1)) this.paintMark(index);
    ink.paragraph(this.search.hunt.words(target).caption, 16, 159);
    footer(isNew ? this.progress() : "A better picture!", "Ⓐ Carry on");
  }

  private slide(elapsedMs: number): void {
    this.swingMs = imod(this.swingMs + elapsedMs, 2 * SWING_MS);
    const progress = Math.max(0, imod(this.swingMs, SWING_MS) - REST_MS);
    const slid = this.swingMs < SWING_MS ? progress : SLIDE_MS - progress;
    if (slid === this.slid) return;
    this.slid = slid;
    this.paintPrint();
  }

  private paintPrint(): void {
    const { photograph, x, y, partner = this.find } = this.find;
    const { left, top, width, height } = PRINT;
    // By even steps, or the dither would flicker.
    const between = (from: number, to: number): number => (from + idiv((to - from) * this.slid, SLIDE_MS)) & ~1;
    const sourceX = clamp(between(partner.x, x) - (width >> 1), 0, SCREEN_WIDTH - width);
    const sourceY = clamp(between(partner.y, y) - (height >> 1), 0, SCREEN_HEIGHT - height);
    photograph.draw(left, top, gfx.kImageUnflipped, sourceX, sourceY, width, height);
  }

  /** True if it has a star. */
  private paintMark(index: number): boolean {
    const { framing, size, light } = this.find.grade;
    const { hasStar, remark } = [framing, size, light][index];
    const top = PRINT.top + index * MARK_HEIGHT;
    smallInk.write(MARK_LABELS[index], MARKS_LEFT, top);
    ink.write(`${hasStar ? "★" : "☆"} ${remark}`, MARKS_LEFT, top + 9);
    return hasStar;
  }

  private progress(): string {
    const { notebook, hunt } = this.search;
    const tonight = notebook.tonight;
    if (tonight !== undefined && notebook.isNightly(this.find.target)) {
      const left = tonight.quota - notebook.foundIn(tonight);
      return left === 0 ? "That is all for tonight. Sleep well!" : `${left} more tonight`;
    }
    if (notebook.hasAllChapters()) {
      const found = notebook.foundInAll();
      return found === hunt.index.targets ? "You have found every one!" : `${found} of ${hunt.index.targets} found`;
    }
    const toGo = notebook.findsToGo();
    if (toGo === 0) return "The story goes on…";
    if (notebook.stepAfter(this.find.target) !== undefined) return "A new clue is in the notebook";
    return notebook.waitsForRequired() ? "Find those marked ◇ to go on" : `${toGo} more to turn the page`;
  }
}
