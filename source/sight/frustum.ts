import { idiv } from "../math/int32";
import type { Rect } from "../math/rect";
import { cosine, DEGREE, HALF_TURN, sine } from "./angle";
import { MAX_RANGE } from "./tree-format";

/**
 * What a viewer could see with no walls: the triangle of its position and the two points at its range, half its field
 * to either side. Edges count as inside. Read its fields; change them through `aim`.
 */
export class Frustum {
  x = 0;
  y = 0;
  angle = 0;
  /** The far corners from the viewer's position: the first at the lesser angle, and the last at the greater. */
  firstX = 0;
  firstY = 0;
  lastX = 0;
  lastY = 0;
  /** The box round the triangle, edges included. */
  minX = 0;
  minY = 0;
  maxX = 0;
  maxY = 0;

  constructor(
    readonly field: number,
    readonly range: number,
  ) {
    if (field < 0 || field >= HALF_TURN) {
      throw `A field of view of ${idiv(field, DEGREE)} degrees makes no triangle: use from 0 to under 180`;
    }
    if (range < 0 || range > MAX_RANGE) throw `A range of ${range} px is out of reach: use from 0 to ${MAX_RANGE}`;
    this.aim(0, 0, 0);
  }

  aim(x: number, y: number, angle: number): void {
    const range = this.range;
    const half = this.field >> 1;
    const firstX = cosine(range, angle - half);
    const firstY = sine(range, angle - half);
    const lastX = cosine(range, angle + half);
    const lastY = sine(range, angle + half);
    this.x = x;
    this.y = y;
    this.angle = angle;
    this.firstX = firstX;
    this.firstY = firstY;
    this.lastX = lastX;
    this.lastY = lastY;
    this.minX = x + Math.min(0, firstX, lastX);
    this.minY = y + Math.min(0, firstY, lastY);
    this.maxX = x + Math.max(0, firstX, lastX);
    this.maxY = y + Math.max(0, firstY, lastY);
  }

  contains(worldX: number, worldY: number): boolean {
    if (worldX < this.minX || worldX > this.maxX || worldY < this.minY || worldY > this.maxY) return false;
    const { firstX, firstY, lastX, lastY } = this;
    const x = worldX - this.x;
    const y = worldY - this.y;
    return (
      firstX * y >= firstY * x &&
      lastY * x >= lastX * y &&
      (lastX - firstX) * (y - firstY) >= (lastY - firstY) * (x - firstX)
    );
  }

  /** Whether the triangle shares a point with the box round a rectangle's pixels. */
  overlaps(rect: Readonly<Rect>): boolean {
    if (rect.right <= this.minX || rect.left > this.maxX || rect.bottom <= this.minY || rect.top > this.maxY)
      return false;
    const { firstX, firstY, lastX, lastY } = this;
    const left = Math.max(rect.left, this.minX) - this.x;
    const top = Math.max(rect.top, this.minY) - this.y;
    const right = Math.min(rect.right - 1, this.maxX) - this.x;
    const bottom = Math.min(rect.bottom - 1, this.maxY) - this.y;
    const farX = lastX - firstX;
    const farY = lastY - firstY;
    // Each edge is tested with the corner that lies furthest inside it.
    return (
      firstX * (firstX > 0 ? bottom : top) >= firstY * (firstY > 0 ? left : right) &&
      lastY * (lastY > 0 ? right : left) >= lastX * (lastX > 0 ? top : bottom) &&
      farX * ((farX > 0 ? bottom : top) - firstY) >= farY * ((farY > 0 ? left : right) - firstX)
    );
  }

  /**
   * Whether a segment shares a point with the triangle. Its ends are given from the viewer's position, and its box must
   * meet the triangle's, which keeps the products small.
   */
  meets(x1: number, y1: number, x2: number, y2: number): boolean {
    const { firstX, firstY, lastX, lastY } = this;
    if (firstX * y1 < firstY * x1 && firstX * y2 < firstY * x2) return false;
    if (lastY * x1 < lastX * y1 && lastY * x2 < lastX * y2) return false;
    const farX = lastX - firstX;
    const farY = lastY - firstY;
    if (farX * (y1 - firstY) < farY * (x1 - firstX) && farX * (y2 - firstY) < farY * (x2 - firstX)) return false;
    // No edge parts them, so only the segment's own line can.
    const dx = x2 - x1;
    const dy = y2 - y1;
    const line = dx * y1 - dy * x1;
    const first = dx * firstY - dy * firstX;
    const last = dx * lastY - dy * lastX;
    return !((line > 0 && line > first && line > last) || (line < 0 && line < first && line < last));
  }
}
