import { idiv, imod } from "../math/int32";
import type { Rect } from "../math/rect";
import { clamp } from "../math/scalar";

/** A viewport on a map, which never leaves the map's bounds. */
export class Camera {
  /** The map pixel at the viewport's top left corner. */
  x = 0;
  y = 0;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly bounds: Readonly<Rect>,
    /** Whether the map's right edge joins its left, which must then be 0. */
    readonly wraps: boolean = false,
  ) {
    this.moveTo(0, 0);
  }

  moveTo(x: number, y: number): void {
    const bounds = this.bounds;
    this.x = this.wraps ? imod(x, bounds.right) : clamp(x, bounds.left, bounds.right - this.width);
    this.y = clamp(y, bounds.top, bounds.bottom - this.height);
  }

  moveBy(dx: number, dy: number): void {
    this.moveTo(this.x + dx, this.y + dy);
  }

  centreOn(x: number, y: number): void {
    this.moveTo(x - (this.width >> 1), y - (this.height >> 1));
  }

  toScreen(mapX: number, mapY: number): LuaMultiReturn<[x: number, y: number]> {
    return $multi(mapX - this.x, mapY - this.y);
  }

  toMap(screenX: number, screenY: number): LuaMultiReturn<[x: number, y: number]> {
    return $multi(screenX + this.x, screenY + this.y);
  }
}

/** A map cut into equal cells. */
export interface Grid {
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly columns: number;
  readonly rows: number;
}

/** Sets `cells` to the columns and rows that `area` touches, cut to the map. */
export function cull(grid: Grid, area: Readonly<Rect>, cells: Rect): void {
  const { cellWidth, cellHeight, columns, rows } = grid;
  cells.left = Math.max(0, Math.min(columns, idiv(area.left, cellWidth)));
  cells.top = Math.max(0, Math.min(rows, idiv(area.top, cellHeight)));
  cells.right = Math.max(0, Math.min(columns, idiv(area.right + cellWidth - 1, cellWidth)));
  cells.bottom = Math.max(0, Math.min(rows, idiv(area.bottom + cellHeight - 1, cellHeight)));
}
