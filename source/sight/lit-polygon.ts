/**
 * The outline of what a viewer sees, for drawing.
 *
 * Rays run from the viewer to `RAYS + 1` evenly spaced points of the far edge. Each wall stops a run of them, and the
 * nearest wall can change only where a run starts or ends, or where two walls cross; so only those rays are cast.
 */
import { idiv } from "../math/int32";
import { WALL_WORDS } from "./tree-format";
import type { Viewer } from "./viewer";

const RAYS = 1024;
/** Depths are in these parts of a ray's length. */
const FULL_DEPTH = 4096;
/** Stands for the far edge where a wall's index is expected. */
const NO_WALL = -1;

/** `part / whole` in `FULL_DEPTH`ths, up to 1, for a positive part. Large operands lose low bits, not high ones. */
function fraction(part: number, whole: number): number {
  if (part >= whole) return FULL_DEPTH;
  if (whole < 1 << 19) return idiv(part * FULL_DEPTH, whole);
  if (whole < 1 << 25) return idiv(idiv(part, 64) * FULL_DEPTH, idiv(whole, 64));
  return idiv(part, idiv(whole, FULL_DEPTH));
}

export class LitPolygon {
  /** x and y in world pixels for each corner, starting with the viewer, up to `size`. */
  readonly points: number[] = [];
  size = 0;

  /** For each wall that faces the viewer: the rays that it stops, its direction, and its cross product. */
  private readonly firstRays: number[] = [];
  private readonly lastRays: number[] = [];
  private readonly alongX: number[] = [];
  private readonly alongY: number[] = [];
  private readonly areas: number[] = [];
  private wallCount = 0;
  /** Of the wall that `nearest` last gave. */
  private nearestDepth = 0;

  constructor(private readonly viewer: Viewer) {}

  /** Works from the walls that the viewer last looked at. */
  trace(): void {
    this.projectWalls();
    const { firstRays, lastRays, points, viewer } = this;
    points[0] = viewer.x;
    points[1] = viewer.y;
    this.size = 2;
    let current = this.nearest(0);
    this.addCorner(0, this.nearestDepth);
    let ray = 0;
    while (ray < RAYS) {
      // The same walls stop every ray from `ray` to `end`.
      let end = RAYS;
      for (const wall of $range(0, this.wallCount - 1)) {
        const last = firstRays[wall] > ray ? firstRays[wall] - 1 : lastRays[wall];
        if (last >= ray && last < end) end = last;
      }
      const change = end > ray && this.nearest(end) !== current ? this.firstChange(ray, end, current) : end + 1;
      if (change > RAYS) break;
      ray = change;
      const next = this.nearest(ray);
      if (next !== current) {
        this.addCorner(ray - 1, this.depthOf(current, ray - 1));
        this.addCorner(ray, this.nearestDepth);
        current = next;
      }
    }
    this.addCorner(RAYS, this.depthOf(current, RAYS));
  }

  private projectWalls(): void {
    const { walls, wallWords } = this.viewer;
    let count = 0;
    for (const at of $range(0, wallWords - 1, WALL_WORDS)) {
      const turn = walls[at] * walls[at + 3] - walls[at + 1] * walls[at + 2];
      if (turn === 0) continue;
      const start = turn > 0 ? at : at + 2;
      const end = turn > 0 ? at + 2 : at;
      this.firstRays[count] = this.rayThrough(walls[start], walls[start + 1], 0);
      this.lastRays[count] = this.rayThrough(walls[end], walls[end + 1], RAYS);
      this.alongX[count] = walls[end] - walls[start];
      this.alongY[count] = walls[end + 1] - walls[start + 1];
      this.areas[count] = turn > 0 ? turn : -turn;
      count++;
    }
    this.wallCount = count;
  }

  private rayThrough(x: number, y: number, outside: number): number {
    const viewer = this.viewer;
    const pastFirst = viewer.firstX * y - viewer.firstY * x;
    const beforeLast = viewer.lastY * x - viewer.lastX * y;
    if (pastFirst < 0 || beforeLast < 0) return outside;
    return idiv(fraction(pastFirst, pastFirst + beforeLast), idiv(FULL_DEPTH, RAYS));
  }

  private depthOf(wall: number, ray: number): number {
    if (wall === NO_WALL) return FULL_DEPTH;
    const { firstX, firstY, lastX, lastY } = this.viewer;
    const x = firstX + idiv((lastX - firstX) * ray, RAYS);
    const y = firstY + idiv((lastY - firstY) * ray, RAYS);
    return fraction(this.areas[wall], x * this.alongY[wall] - y * this.alongX[wall]);
  }

  private nearest(ray: number): number {
    const { firstRays, lastRays } = this;
    let nearest = NO_WALL;
    let least = FULL_DEPTH;
    for (const wall of $range(0, this.wallCount - 1)) {
      if (firstRays[wall] > ray || lastRays[wall] < ray) continue;
      const depth = this.depthOf(wall, ray);
      if (depth < least) {
        nearest = wall;
        least = depth;
      }
    }
    this.nearestDepth = least;
    return nearest;
  }

  /** The first ray after `from`, and at most `to`, that `wall` no longer stops first. */
  private firstChange(from: number, to: number, wall: number): number {
    let low = from;
    let high = to;
    while (high - low > 1) {
      const middle = idiv(low + high, 2);
      if (this.nearest(middle) === wall) low = middle;
      else high = middle;
    }
    return high;
  }

  private addCorner(ray: number, depth: number): void {
    const { x, y, firstX, firstY, lastX, lastY } = this.viewer;
    this.points[this.size] = x + idiv((firstX + idiv((lastX - firstX) * ray, RAYS)) * depth, FULL_DEPTH);
    this.points[this.size + 1] = y + idiv((firstY + idiv((lastY - firstY) * ray, RAYS)) * depth, FULL_DEPTH);
    this.size += 2;
  }
}
