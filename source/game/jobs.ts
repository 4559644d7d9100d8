import { clockUs } from "../imaging/budget";

/** Slow work, cut by `yield` into steps that each open one file at most and take 16 ms at most. */
export type Job = Generator<undefined, void, undefined>;

/** A step starts only in a frame that has used less than this, so that one with no file ends within 20 ms. */
const LATEST_START_US = 10000;
/** After this many frames, it settles for ending within 33 ms. */
const PATIENT_FRAMES = 12;
const LATEST_OVERDUE_START_US = 16500;
/** After this many it starts regardless, so that a slow console still saves. */
const MAX_WAITING_FRAMES = 50;

/** Runs jobs in order, a step to a frame. */
export class Jobs {
  isIdle = true;

  private readonly queue: Job[] = [];
  private waitingFrames = 0;

  add(job: Job): void {
    this.queue.push(job);
    this.isIdle = false;
  }

  /** True if it took a step, which leaves the frame no time for other work. */
  work(): boolean {
    this.waitingFrames++;
    const latestUs = this.waitingFrames > PATIENT_FRAMES ? LATEST_OVERDUE_START_US : LATEST_START_US;
    if (clockUs() >= latestUs && this.waitingFrames <= MAX_WAITING_FRAMES) return false;
    this.step();
    return true;
  }

  /** For when no more frames may come. */
  finish(): void {
    while (!this.isIdle) this.step();
  }

  private step(): void {
    this.waitingFrames = 0;
    if (this.queue[0].next().done === true) this.queue.shift();
    this.isIdle = this.queue.length === 0;
  }
}
