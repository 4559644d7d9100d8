import { SCREEN_WIDTH } from "../../camera/screen";
import { idiv, imod } from "../../math/int32";
import { CRANK_PATH } from "../ui/asset-paths";
import { loadImageTable } from "../ui/images";
import { chalk, LINE_HEIGHT } from "../ui/pen";
import { BLACK, box, WHITE } from "../ui/shapes";

const gfx = playdate.graphics;

const TOP = 4;
const PADDING = 10;
const CRANK_SIZE = 48;
const HEIGHT_WITH_CRANK = CRANK_SIZE + 8;
const CRANK_FRAME_MS = 110;
const MESSAGE_MS = 3200;
const WARNING_MS = 7000;
/** Two lines have been read once they have shown for this long. */
const READING_MS = 3000;

export interface Message {
  /** One or two. */
  readonly lines: readonly string[];
  /** Shows the crank turning: 1 forwards, -1 backwards. */
  readonly crank?: number;
}

/** The words at the top of the play screen: a passing message if there is one, or else the standing one. */
export class Banner {
  standing: Message | undefined;
  /** Set by `update` when the banner has changed size or gone, so that the picture under it must be drawn again. */
  hasChanged = false;
  /** Set by `update` when it must be drawn again. */
  isStale = false;

  private readonly image = gfx.image.new(SCREEN_WIDTH, HEIGHT_WITH_CRANK, gfx.kColorBlack);
  private readonly crankImages = loadImageTable(CRANK_PATH);
  private readonly crankFrames = this.crankImages.getLength();
  private passing: Message | undefined;
  private onRead: (() => void) | undefined;
  private shownMs = 0;
  private isWarning = false;
  private remainingMs = 0;
  private shown: Message | undefined;
  private width = 0;
  private height = 0;
  private crankMs = 0;
  private crankFrame = 0;

  say(lines: readonly string[], lastingMs: number = MESSAGE_MS): void {
    if (this.isWarning) return;
    this.passing = { lines };
    this.remainingMs = lastingMs;
    this.shownMs = 0;
    this.onRead = undefined;
  }

  /** Says it unless something else is being said, and calls `onRead` if it stays for long enough to be read. */
  offer(lines: readonly string[], lastingMs: number, onRead: () => void): void {
    if (this.passing !== undefined) return;
    this.say(lines, lastingMs);
    this.onRead = onRead;
  }

  /** Lasts longer, and nothing replaces it. */
  warn(lines: readonly string[]): void {
    this.say(lines, WARNING_MS);
    this.isWarning = true;
  }

  dismiss(): void {
    if (!this.isWarning) this.passing = undefined;
  }

  update(elapsedMs: number): void {
    if (this.passing !== undefined) {
      this.remainingMs -= elapsedMs;
      this.shownMs += elapsedMs;
      if (this.onRead !== undefined && this.shownMs >= READING_MS) {
        this.onRead();
        this.onRead = undefined;
      }
      if (this.remainingMs <= 0) {
        this.passing = undefined;
        this.isWarning = false;
      }
    }
    const message = this.passing ?? this.standing;
    this.hasChanged = this.isStale = message !== this.shown;
    this.shown = message;
    if (message === undefined) return;
    if (this.hasChanged) this.compose(message);
    if (message.crank === undefined) return;
    this.crankMs = imod(this.crankMs + elapsedMs, CRANK_FRAME_MS * this.crankFrames);
    const frame = idiv(this.crankMs, CRANK_FRAME_MS);
    if (frame !== this.crankFrame) this.isStale = true;
    this.crankFrame = frame;
  }

  isShowing(): boolean {
    return this.shown !== undefined;
  }

  draw(): void {
    const { shown, width } = this;
    if (shown === undefined) return;
    const left = (SCREEN_WIDTH - width) >> 1;
    this.image.draw(left, TOP, gfx.kImageUnflipped, 0, 0, width, this.height);
    if (shown.crank === undefined) return;
    const flip = shown.crank > 0 ? gfx.kImageUnflipped : gfx.kImageFlippedX;
    this.crankImages.getImage(this.crankFrame + 1)?.draw(left + 6, TOP + 4, flip);
  }

  private compose({ lines, crank }: Message): void {
    const indent = crank === undefined ? PADDING : PADDING + CRANK_SIZE + 2;
    const textHeight = lines.length * LINE_HEIGHT;
    const textWidth = lines.reduce((widest, line) => Math.max(widest, chalk.width(line)), 0);
    this.width = indent + textWidth + PADDING;
    this.height = crank === undefined ? textHeight + 12 : HEIGHT_WITH_CRANK;
    gfx.pushContext(this.image);
    box(BLACK, 0, 0, this.width, this.height);
    box(WHITE, 1, 1, this.width - 2, this.height - 2);
    box(BLACK, 3, 3, this.width - 6, this.height - 6);
    chalk.paragraph(lines, indent, ((this.height - textHeight) >> 1) - 2);
    gfx.popContext();
  }
}
