import { clockUs } from "../imaging/budget";

/** Slow work, cut by `yield` into steps that each open one file at most and take 16 ms at most. */
export type Job = Generator<undefined, void, undefined>;

/** A step starts only in a frame that has used less than this, or after being put off for many frames. */
const LATEST_START_US = 12000;
const MAX_WAITING_FRAMES = 25;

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
    if (clockUs() >= LATEST_START_US && this.waitingFrames <= MAX_WAITING_FRAMES) return false;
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
