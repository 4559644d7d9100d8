/**
 * How much of a frame loading may use. It goes by the clock, which the game resets as each frame begins, so a slower
 * device loads less in a frame. Times are microseconds.
 */

/** The 20 ms of a frame at 50 a second and the 33 ms of one at 30, less a margin. */
const SMOOTH_US = 19500;
const LONGEST_US = 31400;
/** A file that takes longer than this fits in no frame that draws anything. */
const UNFITTING_US = 29000;
/** Drawing takes this long only for want of tiles or prints, and then leaves too little time to make them. */
const CROWDING_US = 11000;
/** Frames in a row in which work was refused and none was done. */
const STARVED_AFTER = 2;
const MAX_DEBT_US = 200000;

export const enum Urgency {
  /** On the screen, or about to be: worth a slow frame. */
  Pressing,
  /** Ahead of a gentle pan: worth one file a frame. */
  Soon,
  /** Might be wanted: it also waits until slow frames have been made up for. */
  Idle,
}

export function clockUs(): number {
  return Math.floor(playdate.getElapsedTime() * 1000000);
}

/** Learns how long one kind of file takes to load: nearly the longest that it has seen. */
export class FileTimer {
  private startedAt = 0;

  constructor(public expectedUs: number) {}

  start(): void {
    this.startedAt = clockUs();
  }

  stop(): void {
    const took = clockUs() - this.startedAt;
    const expected = this.expectedUs;
    this.expectedUs = took > expected ? took : expected - ((expected - took) >> 7);
  }
}

export class Budget {
  urgency = Urgency.Pressing;
  /** Set when drawing has crowded out pressing work: the next frame should leave the screen as it is. */
  isStarved = false;

  private hasWorked = false;
  private hasOpenedFile = false;
  private wasRefused = false;
  private refusals = 0;
  private debtUs = 0;
  private drawingUs = 0;

  /** Call when the frame has been drawn, before any loading. */
  begin(): void {
    this.drawingUs = clockUs();
  }

  /** Whether a file of this kind may be loaded now. If so, the caller loads it. */
  takeFile(timer: FileTimer): boolean {
    const isFirst = !this.hasOpenedFile;
    const end = clockUs() + timer.expectedUs;
    const limit = isFirst || this.urgency === Urgency.Pressing ? LONGEST_US : SMOOTH_US;
    const fits = end <= limit || (isFirst && (timer.expectedUs > UNFITTING_US || this.isOwed()));
    const granted = this.grant(fits && (this.urgency !== Urgency.Idle || this.debtUs === 0));
    if (granted) this.hasOpenedFile = true;
    return granted;
  }

  /** Whether drawing that should take `us` may be done now. If so, the caller does it. */
  takeDrawing(us: number): boolean {
    return this.grant(this.hasRoom(us));
  }

  hasRoom(us: number): boolean {
    const now = clockUs();
    // A frame that a file has made slow may as well be used to the full.
    const isSlow = this.hasOpenedFile && (this.urgency === Urgency.Pressing || now > SMOOTH_US);
    return now + us <= (isSlow ? LONGEST_US : SMOOTH_US) || this.isOwed();
  }

  endFrame(): void {
    this.refusals = this.wasRefused && !this.hasWorked ? this.refusals + 1 : 0;
    this.isStarved =
      this.refusals >= STARVED_AFTER || (this.wasRefused && this.drawingUs > CROWDING_US && !this.isStarved);
    if (this.hasWorked || this.debtUs > 0) {
      const debt = this.debtUs + clockUs() - LONGEST_US;
      this.debtUs = debt < 0 ? 0 : debt > MAX_DEBT_US ? MAX_DEBT_US : debt;
    }
    this.hasWorked = false;
    this.hasOpenedFile = false;
    this.wasRefused = false;
  }

  /** A frame that was left undrawn takes one step however long; unless something else has filled it, and then soon. */
  private isOwed(): boolean {
    return this.isStarved && !this.hasWorked && (this.drawingUs <= CROWDING_US || this.refusals > STARVED_AFTER);
  }

  private grant(isGranted: boolean): boolean {
    if (isGranted) this.hasWorked = true;
    else if (this.urgency === Urgency.Pressing || (this.urgency === Urgency.Soon && this.drawingUs > CROWDING_US)) {
      this.wasRefused = true;
    }
    return isGranted;
  }
}
