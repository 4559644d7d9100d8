/**
 * How much of a frame loading may use. It goes by the clock, which the game resets as each frame begins, so a slower
 * device loads less in a frame. Times are microseconds.
 */

const FRAME_US = 20000;
/** The 20 ms of a frame at 50 a second and the 33 ms of one at 30, less a margin for the bookkeeping between steps. */
const SMOOTH_US = 18300;
const LONGEST_US = 30600;
/** A file that takes longer than this fits in no frame that draws anything. */
const UNFITTING_US = 29000;
/** Drawing takes this long only for want of tiles or prints, and then leaves too little time to make them. */
const CROWDING_US = 11000;
/** The longest step at nominal costs still fits a frame that has used this much. */
const OWED_UNTIL_US = 9000;
/** Frames in a row in which work was refused and none was done. */
const STARVED_AFTER = 2;
/** Undrawn frames in a row that had no room either. Life may fill the first few, as it catches up with a zoom. */
const FORCED_AFTER = 3;
const MAX_DEBT_US = 200000;

export const enum Urgency {
  /** On the screen, or about to be: worth a slow frame. */
  Pressing,
  /** Ahead of a pan, and in good time: worth one file a frame. */
  Soon,
  /** Might be wanted: it also waits until slow frames have been made up for. */
  Idle,
}

export function clockUs(): number {
  return Math.floor(playdate.getElapsedTime() * 1000000);
}

/** Learns how long one kind of file takes to load: nearly the longest that it has seen. One stall moves it only a little. */
export class FileTimer {
  private startedAt = 0;

  constructor(public expectedUs: number) {}

  start(): void {
    this.startedAt = clockUs();
  }

  stop(): void {
    const took = clockUs() - this.startedAt;
    const expected = this.expectedUs;
    this.expectedUs =
      took > expected ? Math.min(took, expected + (expected >> 3)) : expected - ((expected - took) >> 7);
  }
}

export class Budget {
  urgency = Urgency.Pressing;
  /** Set when drawing has crowded out pressing work: the next frame should leave the screen as it is. */
  isStarved = false;
  hasOpenedFile = false;
  /** Whether loading took the last frame past its 20 ms. */
  wasLate = false;
  /** How much of this frame had gone when it was drawn. */
  drawingUs = 0;

  private hasWorked = false;
  private wasRefused = false;
  private refusals = 0;
  private undrawnRefusals = 0;
  private debtUs = 0;

  /** Call when the frame has been drawn, before any loading. */
  begin(): void {
    this.drawingUs = clockUs();
  }

  /** Whether a file of this kind may be loaded now. If so, the caller loads it. */
  takeFile(timer: FileTimer): boolean {
    const isFirst = !this.hasOpenedFile;
    const end = clockUs() + timer.expectedUs;
    const limit = this.urgency === Urgency.Pressing || (isFirst && !this.hasWorked) ? LONGEST_US : SMOOTH_US;
    const fits = end <= limit || (isFirst && (timer.expectedUs > UNFITTING_US || this.isOwed()));
    const granted = this.grant(fits && (this.urgency !== Urgency.Idle || this.debtUs === 0));
    if (granted) this.hasOpenedFile = true;
    return granted;
  }

  /** Whether drawing that should take `us` may be done now. If so, the caller does it. */
  takeDrawing(us: number): boolean {
    return this.grant(this.hasRoom(us));
  }

  /** Whether bookkeeping that should take `us` may be done now. It is not counted as progress. */
  allows(us: number): boolean {
    return this.hasRoom(us) || this.grant(false);
  }

  private hasRoom(us: number): boolean {
    // A frame that a pressing file has made slow may as well be used to the full.
    const isSlow = this.hasOpenedFile && this.urgency === Urgency.Pressing;
    return clockUs() + us <= (isSlow ? LONGEST_US : SMOOTH_US) || this.isOwed();
  }

  endFrame(): void {
    const endUs = this.hasWorked || this.debtUs > 0 ? clockUs() : 0;
    this.refusals = this.wasRefused && !this.hasWorked ? this.refusals + 1 : 0;
    this.undrawnRefusals = this.isStarved && this.refusals > 0 ? this.undrawnRefusals + 1 : 0;
    this.isStarved =
      this.refusals >= STARVED_AFTER || (this.wasRefused && this.drawingUs > CROWDING_US && !this.isStarved);
    this.wasLate = this.hasWorked && endUs > FRAME_US;
    if (endUs > 0) {
      const debt = this.debtUs + endUs - LONGEST_US;
      this.debtUs = debt < 0 ? 0 : debt > MAX_DEBT_US ? MAX_DEBT_US : debt;
    }
    this.hasWorked = false;
    this.hasOpenedFile = false;
    this.wasRefused = false;
  }

  /** A frame that was left undrawn takes one step however long; unless something else has filled it, and then soon. */
  private isOwed(): boolean {
    return this.isStarved && !this.hasWorked && (this.undrawnRefusals >= FORCED_AFTER || clockUs() <= OWED_UNTIL_US);
  }

  private grant(isGranted: boolean): boolean {
    if (isGranted) this.hasWorked = true;
    else if (this.urgency === Urgency.Pressing || (this.urgency === Urgency.Soon && this.drawingUs > CROWDING_US)) {
      this.wasRefused = true;
    }
    return isGranted;
  }
}
