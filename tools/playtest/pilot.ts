/** Steers the view and the menus, by the crank or, while it is docked, by B and the d-pad. */
import { BUTTONS } from "../host";
import { Tester } from "./tester";

/** No steering should take this many frames. */
const PATIENCE = 3000;
const ZOOM_DEGREES_A_FRAME = 10;
const EXPOSURE_DEGREES_A_FRAME = 4;
/** The game ignores the crank for 200 ms after B. */
const CRANK_PAUSE_FRAMES = 12;
/** In screen pixels: near enough to stop, and far enough to zoom out for. */
const ARRIVED = 3;
const FAR = 500;
/** A page that A turns. */
const PAGE = /Ⓐ (Begin the watch|Read on|To the glass|Carry on|Close)/;

export class Pilot extends Tester {
  /** Repeats `act` until `isDone`. */
  until(goal: string, isDone: () => boolean, act: () => void): void {
    const limit = this.frames + PATIENCE;
    while (!isDone()) {
      if (this.frames > limit)
        throw new Error(`could not ${goal}: the view is ${this.view.join()}, and the screen said:\n${this.read()}`);
      act();
    }
  }

  zoomTo(zoom: number): void {
    this.until(
      `zoom to ${zoom}`,
      () => this.view[2] === zoom,
      () => {
        const way = Math.sign(zoom - this.view[2]);
        if (this.isDocked) this.shift(way > 0 ? BUTTONS.up : BUTTONS.down);
        else this.step({ crank: way * ZOOM_DEGREES_A_FRAME });
      },
    );
  }

  exposeTo(exposure: number): void {
    if (this.view[3] === exposure) return;
    // Held for too long to be the tap that opens the notebook.
    this.hold(16, { buttons: BUTTONS.b });
    this.until(
      `expose to ${exposure}`,
      () => this.view[3] === exposure,
      () => {
        const way = Math.sign(exposure - this.view[3]);
        if (this.isDocked) this.shift(way > 0 ? BUTTONS.right : BUTTONS.left);
        else this.step({ buttons: BUTTONS.b, crank: way * EXPOSURE_DEGREES_A_FRAME });
      },
    );
    this.hold(CRANK_PAUSE_FRAMES);
  }

  /** Zooms out as far as the journey needs, then scrolls and zooms in by turns. */
  flyTo(x: number, y: number, deepest: number): void {
    const distance = Math.max(Math.abs(x - this.view[0]), Math.abs(y - this.view[1]), FAR);
    const furthest = Math.max(0, deepest - Math.ceil(Math.log2(distance / FAR)));
    for (let zoom = Math.min(furthest, this.view[2]); zoom <= deepest; zoom++) {
      this.zoomTo(zoom);
      this.scrollTo(x, y, 2 ** (deepest - zoom));
    }
  }

  /** Turns pages and closes cards until the world is back. Gives all that they said. */
  carryOn(): string {
    let said = "";
    this.until(
      "get back to the glass",
      () => this.isPlaying,
      () => {
        this.hold(30);
        said += `${this.read()}\n`;
        if (!this.isPlaying) this.press(PAGE.test(said) ? "a" : "b");
        this.hold(6);
      },
    );
    return said + this.read();
  }

  /** Presses the shutter and waits for the outcome, which it gives. */
  shoot(held: number = 0): string {
    this.read();
    this.step({ buttons: held | BUTTONS.a });
    this.step({ buttons: held });
    let said = "";
    this.until(
      "take a photograph",
      () => this.isPlaying || (said += this.read()).includes("Carry on"),
      () => this.step({ buttons: held }),
    );
    this.step({ buttons: held });
    return said + this.read();
  }

  /** Opens the notebook and turns to the tab whose page has `words` on it. */
  openTab(words: RegExp): string {
    this.read();
    this.press("b");
    return this.seek("right", words);
  }

  /** Presses a button until `words` are on the screen, and gives all that is. */
  seek(button: "right" | "up" | "down", words: RegExp): string {
    let said = this.read();
    this.until(
      `find ${words.source}`,
      () => words.test(said),
      () => {
        this.press(button);
        said = this.read();
      },
    );
    return said;
  }

  private shift(button: number): void {
    this.step({ buttons: BUTTONS.b | button });
    this.step({ buttons: BUTTONS.b });
  }

  /** Lets go whenever the next step would overshoot. An axis that stops moving is at the edge of the world. */
  scrollTo(x: number, y: number, scale: number): void {
    const isStopped = [false, false];
    const ways = (): number[] =>
      [x, y].map((goal, axis) => {
        const gap = (goal - this.view[axis]) / scale;
        return isStopped[axis] || Math.abs(gap) <= ARRIVED ? 0 : Math.sign(gap);
      });
    this.until(
      `scroll to ${x},${y}`,
      () => ways().every((way) => way === 0),
      () => {
        const [before, way] = [this.view, ways()];
        this.step({
          buttons: [BUTTONS.left, 0, BUTTONS.right][way[0] + 1] | [BUTTONS.up, 0, BUTTONS.down][way[1] + 1],
        });
        const moved = [0, 1].map((axis) => Math.abs(this.view[axis] - before[axis]));
        for (const axis of [0, 1]) if (way[axis] !== 0 && moved[axis] === 0) isStopped[axis] = true;
        if ([x, y].some((goal, axis) => moved[axis] > Math.abs(goal - this.view[axis]))) this.step();
      },
    );
    this.step();
  }
}
