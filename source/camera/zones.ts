/**
 * Tells the cameras that can see a tile about an event on it, without looking at the others.
 *
 * The map is cut into zones the size of a camera's view, and each camera is filed under the zone of its top left tile.
 * Whoever sees a tile is then in that tile's zone, or in the one to the left, above, or above left.
 */
import { idiv } from "../math/int32";
import type { Rect } from "../math/rect";

/** Zone keys are `row * ZONE_STRIDE + column`, so a map is at most half this many tiles wide. */
const ZONE_STRIDE = 1 << 14;

export interface Listener<Event> {
  hear(event: Event): void;
}

/** Two half-open ranges, either of which may be empty. */
export type NewTiles = [firstColumn: number, endColumn: number, firstRow: number, endRow: number];

/** The zones for one size of view. Each holds a linked list, so that re-filing allocates nothing. */
export interface ZoneGrid<Event> {
  readonly columns: number;
  readonly rows: number;
  readonly firsts: Record<number, ZoneCamera<Event> | undefined>;
  cameras: number;
}

/** A camera's place in the zones. Its fields belong to `Zones`. */
export interface ZoneCamera<Event> {
  readonly listener: Listener<Event>;
  /** Its top left tile. */
  column: number;
  row: number;
  zone: number;
  /** Absent once it is removed. */
  grid: ZoneGrid<Event> | undefined;
  previous: ZoneCamera<Event> | undefined;
  next: ZoneCamera<Event> | undefined;
}

/** The most tiles that a view of `length` pixels touches along one axis, when it is not aligned with them. */
export function tileSpan(length: number, tile: number): number {
  return idiv(length + tile - 2, tile) + 1;
}

function file<Event>(grid: ZoneGrid<Event>, camera: ZoneCamera<Event>, zone: number): void {
  const first = grid.firsts[zone];
  if (first !== undefined) first.previous = camera;
  camera.zone = zone;
  camera.previous = undefined;
  camera.next = first;
  grid.firsts[zone] = camera;
}

function unfile<Event>(grid: ZoneGrid<Event>, camera: ZoneCamera<Event>): void {
  const { previous, next } = camera;
  if (next !== undefined) next.previous = previous;
  if (previous !== undefined) previous.next = next;
  else grid.firsts[camera.zone] = next;
}

export class Zones<Event> {
  /** One for each size of view in use. */
  readonly grids: ZoneGrid<Event>[] = [];

  /** Those still to hear, as a stack, because a listener may itself deliver. */
  private readonly audience: ZoneCamera<Event>[] = [];
  private audienceSize = 0;

  /** Adds a camera that sees the tiles of `view`. */
  add(listener: Listener<Event>, view: Readonly<Rect>): ZoneCamera<Event> {
    const { left: column, top: row } = view;
    const grid = this.gridFor(view.right - column, view.bottom - row);
    const camera = { listener, column, row, zone: 0, grid, previous: undefined, next: undefined };
    grid.cameras++;
    file(grid, camera, idiv(row, grid.rows) * ZONE_STRIDE + idiv(column, grid.columns));
    return camera;
  }

  /** Safe to call twice, and from a listener. */
  remove(camera: ZoneCamera<Event>): void {
    const grid = camera.grid;
    if (grid === undefined) return;
    unfile(grid, camera);
    camera.grid = undefined;
    grid.cameras--;
    if (grid.cameras === 0) this.grids.splice(this.grids.indexOf(grid), 1);
  }

  /** Moves a camera's top left tile. The newly visible tiles are those of its view in the columns or the rows given. */
  move(camera: ZoneCamera<Event>, column: number, row: number): LuaMultiReturn<NewTiles> {
    const { grid, column: oldColumn, row: oldRow } = camera;
    if (grid === undefined) throw "This camera was removed from its zones: add it again before moving it";
    const { columns, rows } = grid;
    const zone = idiv(row, rows) * ZONE_STRIDE + idiv(column, columns);
    if (zone !== camera.zone) {
      unfile(grid, camera);
      file(grid, camera, zone);
    }
    camera.column = column;
    camera.row = row;

    let firstColumn = column;
    let endColumn = column + columns;
    if (column <= oldColumn) {
      if (oldColumn < endColumn) endColumn = oldColumn;
    } else if (column < oldColumn + columns) firstColumn = oldColumn + columns;
    let firstRow = row;
    let endRow = row + rows;
    if (row <= oldRow) {
      if (oldRow < endRow) endRow = oldRow;
    } else if (row < oldRow + rows) firstRow = oldRow + rows;
    return $multi(firstColumn, endColumn, firstRow, endRow);
  }

  /** Every camera that sees the tile hears the event once, and no other. Gives the number of zones looked in. */
  deliver(column: number, row: number, event: Event): number {
    const audience = this.audience;
    const start = this.audienceSize;
    let size = start;
    let zonesVisited = 0;
    for (const grid of this.grids) {
      const { columns, rows, firsts } = grid;
      // The top left tile of a camera that sees this one lies from here to the tile itself.
      const left = column - columns + 1;
      const top = row - rows + 1;
      for (const zoneRow of $range(idiv(top, rows), idiv(row, rows))) {
        for (const zoneColumn of $range(idiv(left, columns), idiv(column, columns))) {
          zonesVisited++;
          let camera = firsts[zoneRow * ZONE_STRIDE + zoneColumn];
          while (camera !== undefined) {
            const { column: itsColumn, row: itsRow } = camera;
            if (itsColumn >= left && itsColumn <= column && itsRow >= top && itsRow <= row) {
              audience[size] = camera;
              size++;
            }
            camera = camera.next;
          }
        }
      }
    }
    this.audienceSize = size;
    for (const index of $range(start, size - 1)) {
      const camera = audience[index];
      if (camera.grid !== undefined) camera.listener.hear(event);
    }
    this.audienceSize = start;
    return zonesVisited;
  }

  private gridFor(columns: number, rows: number): ZoneGrid<Event> {
    if (columns < 1 || rows < 1) throw `A camera must see at least one tile, not ${columns} by ${rows}`;
    for (const grid of this.grids) if (grid.columns === columns && grid.rows === rows) return grid;
    const grid = { columns, rows, firsts: {}, cameras: 0 };
    this.grids.push(grid);
    return grid;
  }
}
