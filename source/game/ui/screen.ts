import type { Input } from "../../camera/input";
import { clockUs } from "../../imaging/budget";

/** A frame that has used more than this leaves a new screen, which takes up to 14 ms to paint, to the next. */
const LATEST_ENTRY_US = 4000;

/** Each frame the top screen is updated, and then whichever is on top is drawn. */
export interface Screen {
  /** Nothing may be opened over it. */
  readonly isFleeting?: boolean;
  /** It has come to the top, for the first time or again, and the display holds something else. */
  enter(): void;
  update(input: Readonly<Input>): void;
  draw(): void;
  /** Uses what is left of the frame. */
  work?(): void;
}

/** A screen that is painted only when it changes. */
export abstract class StillScreen implements Screen {
  protected isStale = true;

  enter(): void {
    this.isStale = true;
  }

  draw(): void {
    if (!this.isStale) return;
    this.isStale = false;
    this.paint();
  }

  abstract update(input: Readonly<Input>): void;
  abstract paint(): void;
}

/** The screens that are open. A screen is entered when it is first drawn on top, so passing over one costs nothing. */
export class ScreenStack {
  top: Screen;

  private readonly below: Screen[] = [];
  private entered: Screen | undefined;
  private hasWaited = false;

  constructor(readonly bottom: Screen) {
    this.top = bottom;
  }

  push(screen: Screen): void {
    this.below.push(this.top);
    this.top = screen;
  }

  pop(): void {
    this.top = this.below.pop() ?? this.top;
  }

  replace(screen: Screen): void {
    this.top = screen;
  }

  popToBottom(): void {
    while (this.below.length > 0) this.pop();
  }

  /** For when what it shows may have changed behind its back. */
  enterAgain(): void {
    this.entered = undefined;
  }

  /** Runs a frame, but for its `work`. */
  run(input: Readonly<Input>): void {
    if (this.top === this.entered) this.top.update(input);
    while (this.top !== this.entered) {
      if (clockUs() > LATEST_ENTRY_US && !this.hasWaited) {
        this.hasWaited = true;
        return;
      }
      this.entered = this.top;
      this.top.enter();
    }
    this.hasWaited = false;
    this.top.draw();
  }
}
