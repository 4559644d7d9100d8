import { SCREEN_WIDTH } from "../../camera/screen";
import { idiv, imod } from "../../math/int32";
import { clamp } from "../../math/scalar";
import { chalk, ink } from "./pen";
import { BLACK, box, HALF_TONE, MARGIN, pill, shade } from "./shapes";

export const ROW_HEIGHT = 21;

const ROW_LEFT = 6;
const ROW_WIDTH = SCREEN_WIDTH - 20;
const BAR_LEFT = SCREEN_WIDTH - 9;
const LEAST_THUMB = 8;

/** A cursor in a list that scrolls and wraps round. */
export class List {
  index = 0;
  count = 0;

  private first = 0;

  constructor(
    private readonly top: number,
    private readonly visibleRows: number,
  ) {}

  reset(count: number, index: number): void {
    this.count = count;
    this.index = clamp(index, 0, count - 1);
  }

  move(step: number): void {
    if (this.count > 0) this.index = imod(this.index + step, this.count);
  }

  /** Calls `paintRow` for each row in view, and keeps a row in view on either side of the cursor. */
  paint(paintRow: (index: number, top: number, isSelected: boolean) => void): void {
    const { index, count, visibleRows, top } = this;
    this.first = clamp(clamp(this.first, index + 2 - visibleRows, index - 1), 0, count - visibleRows);
    for (const row of $range(this.first, Math.min(count, this.first + visibleRows) - 1)) {
      paintRow(row, top + (row - this.first) * ROW_HEIGHT, row === index);
    }
    if (count <= visibleRows) return;
    const height = visibleRows * ROW_HEIGHT;
    const thumb = Math.max(LEAST_THUMB, idiv(height * visibleRows, count));
    shade(HALF_TONE, BAR_LEFT + 1, top, 2, height);
    box(BLACK, BAR_LEFT, top + idiv((height - thumb) * this.first, count - visibleRows), 4, thumb);
  }
}

/** A row with words at its left and, if `detail` is not empty, at its right. */
export function paintRow(text: string, detail: string, top: number, isSelected: boolean): void {
  if (isSelected) pill(BLACK, ROW_LEFT, top, ROW_WIDTH, ROW_HEIGHT);
  const pen = isSelected ? chalk : ink;
  pen.write(text, MARGIN, top);
  if (detail !== "") pen.alignRight(detail, ROW_LEFT + ROW_WIDTH - 6, top);
}
