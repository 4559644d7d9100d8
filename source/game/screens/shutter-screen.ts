import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import type { Game } from "../game";
import type { Screen } from "../ui/screen";
import { BLACK, box } from "../ui/shapes";

/** The longest wait for tiles that are still loading. */
const MAX_FOCUS_FRAMES = 100;
const BLINK_FRAMES = 3;
const BLADE_STEP = 40;

/** The living part of a photograph. */
export interface Sitter {
  /** Called on each frame of a sharp picture, until it is true. */
  isPosed(): boolean;
  draw(): void;
}

/** Holds the world still until it is sharp, with nothing drawn over it, and hands on a copy. */
export class ShutterScreen implements Screen {
  readonly isFleeting = true;

  private photograph: PlaydateImage | undefined;
  private frames = 0;

  constructor(
    private readonly game: Game,
    private readonly sitter: Sitter,
    private readonly onTaken: (photograph: PlaydateImage) => void,
  ) {}

  enter(): void {
    if (this.photograph === undefined) this.game.watch.renderer.invalidate();
  }

  update(): void {
    const { watch, jobs, screens } = this.game;
    this.frames++;
    if (this.photograph !== undefined) {
      if (this.frames < BLINK_FRAMES) return;
      screens.pop();
      this.onTaken(this.photograph);
      // Waiting for the last photograph to be written keeps all but one out of memory.
    } else if (jobs.isIdle && ((watch.renderer.isSharp && this.sitter.isPosed()) || this.frames > MAX_FOCUS_FRAMES)) {
      this.photograph = playdate.graphics.getWorkingImage();
      this.frames = 0;
    }
  }

  draw(): void {
    if (this.photograph === undefined) {
      const { renderer, view } = this.game.watch;
      if (renderer.draw(view, false)) this.sitter.draw();
    } else if (!playdate.getReduceFlashing()) {
      const depth = (this.frames + 1) * BLADE_STEP;
      box(BLACK, 0, 0, SCREEN_WIDTH, depth);
      box(BLACK, 0, SCREEN_HEIGHT - depth, SCREEN_WIDTH, depth);
    }
  }

  work(): void {
    const { renderer, view } = this.game.watch;
    if (this.photograph === undefined) renderer.work(view);
  }
}
