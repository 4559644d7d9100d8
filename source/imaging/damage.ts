import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../camera/screen";
import { emptyRect, type Rect } from "../math/rect";

const MAX_BOXES = 32;
/** A box costs as much to restore as its area would with these added to its sides, for the calls and the rows. */
const EXTRA_WIDTH = 96;
const EXTRA_HEIGHT = 40;
export const SCREEN_WEIGHT = (SCREEN_WIDTH + EXTRA_WIDTH) * (SCREEN_HEIGHT + EXTRA_HEIGHT);

/** The boxes of the screen that no longer show the picture. */
export class Damage {
  readonly boxes: Rect[] = [];
  count = 0;
  /** What restoring them all would cost, against `SCREEN_WEIGHT`. Boxes overlap, so it can be more. */
  weight = 0;
  isTotal = true;
  /** Whether there is something new to show. Until there is, what was drawn over the picture can stay. */
  isDue = true;

  constructor() {
    for (const _ of $range(1, MAX_BOXES)) this.boxes.push(emptyRect());
  }

  add(x: number, y: number, width: number, height: number): void {
    const right = x + width;
    const bottom = y + height;
    if (this.isTotal || right <= 0 || bottom <= 0 || x >= SCREEN_WIDTH || y >= SCREEN_HEIGHT) return;
    if (this.count === MAX_BOXES) {
      this.isTotal = true;
      return;
    }
    const box = this.boxes[this.count];
    this.count++;
    box.left = x < 0 ? 0 : x;
    box.top = y < 0 ? 0 : y;
    box.right = right > SCREEN_WIDTH ? SCREEN_WIDTH : right;
    box.bottom = bottom > SCREEN_HEIGHT ? SCREEN_HEIGHT : bottom;
    this.weight += (box.right - box.left + EXTRA_WIDTH) * (box.bottom - box.top + EXTRA_HEIGHT);
  }

  addAll(): void {
    this.isTotal = true;
    this.isDue = true;
  }

  clear(): void {
    this.count = 0;
    this.weight = 0;
    this.isTotal = false;
    this.isDue = false;
  }
}
