/** Three ways to tell cameras about events on tiles, compiled to Lua for `tools/bench/zones.ts` to time. */
import { type Listener, tileSpan, type ZoneCamera, Zones } from "../../../source/camera/zones";
import { imod } from "../../../source/math/int32";
import { Random } from "../../../source/math/random";

const MAP_COLUMNS = 400;
const MAP_ROWS = 240;
const TILE = 16;
const COLUMNS = tileSpan(16 * TILE, TILE);
const ROWS = tileSpan(9 * TILE, TILE);
const OPERATIONS = 2000;

class Counter implements Listener<number> {
  heard = 0;

  hear(): void {
    this.heard++;
  }
}

interface Scheme<Camera> {
  place(listener: Listener<number>, column: number, row: number): Camera;
  move(camera: Camera, column: number, row: number): void;
  deliver(column: number, row: number, event: number): void;
}

class ZoneScheme extends Zones<number> {
  place(listener: Listener<number>, left: number, top: number): ZoneCamera<number> {
    return this.add(listener, { left, top, right: left + COLUMNS, bottom: top + ROWS });
  }
}

interface Attached {
  readonly listener: Listener<number>;
  column: number;
  row: number;
}

/** Each tile has the set of cameras that see it, and a move updates the difference. */
class DifferenceScheme {
  private readonly tiles: Record<number, LuaSet<Attached> | undefined> = {};

  place(listener: Listener<number>, column: number, row: number): Attached {
    const camera = { listener, column, row };
    for (const each of $range(row, row + ROWS - 1)) this.attach(camera, column, each, column + COLUMNS - 1, each);
    return camera;
  }

  /** By one tile along one axis. */
  move(camera: Attached, column: number, row: number): void {
    const { column: oldColumn, row: oldRow } = camera;
    camera.column = column;
    camera.row = row;
    if (column !== oldColumn) {
      const lost = column > oldColumn ? oldColumn : column + COLUMNS;
      const gained = column > oldColumn ? oldColumn + COLUMNS : column;
      this.detach(camera, lost, row, lost, row + ROWS - 1);
      this.attach(camera, gained, row, gained, row + ROWS - 1);
    } else {
      const lost = row > oldRow ? oldRow : row + ROWS;
      const gained = row > oldRow ? oldRow + ROWS : row;
      this.detach(camera, column, lost, column + COLUMNS - 1, lost);
      this.attach(camera, column, gained, column + COLUMNS - 1, gained);
    }
  }

  deliver(column: number, row: number, event: number): void {
    const cameras = this.tiles[row * MAP_COLUMNS + column];
    if (cameras !== undefined) for (const camera of cameras) camera.listener.hear(event);
  }

  /** To part of one row or of one column. */
  private attach(camera: Attached, left: number, top: number, right: number, bottom: number): void {
    const tiles = this.tiles;
    for (const tile of $range(
      top * MAP_COLUMNS + left,
      bottom * MAP_COLUMNS + right,
      left === right ? MAP_COLUMNS : 1,
    )) {
      const cameras = tiles[tile];
      if (cameras !== undefined) cameras.add(camera);
      else this.start(tile, camera);
    }
  }

  private start(tile: number, camera: Attached): void {
    const cameras = new LuaSet<Attached>();
    cameras.add(camera);
    this.tiles[tile] = cameras;
  }

  private detach(camera: Attached, left: number, top: number, right: number, bottom: number): void {
    const tiles = this.tiles as Record<number, LuaSet<Attached>>;
    for (const tile of $range(
      top * MAP_COLUMNS + left,
      bottom * MAP_COLUMNS + right,
      left === right ? MAP_COLUMNS : 1,
    )) {
      tiles[tile].delete(camera);
    }
  }
}

interface Handle {
  /** Absent once it is revoked. */
  listener: Listener<number> | undefined;
}

/** A camera attaches one handle to every tile in view; a move revokes it and attaches another. Events sweep up. */
class HandleScheme {
  private readonly tiles: Record<number, Handle[] | undefined> = {};

  place(listener: Listener<number>, column: number, row: number): { handle: Handle } {
    const camera = { handle: { listener } };
    this.move(camera, column, row);
    return camera;
  }

  move(camera: { handle: Handle }, column: number, row: number): void {
    const handle = { listener: camera.handle.listener };
    const tiles = this.tiles;
    camera.handle.listener = undefined;
    camera.handle = handle;
    for (const start of $range(row * MAP_COLUMNS + column, (row + ROWS - 1) * MAP_COLUMNS + column, MAP_COLUMNS)) {
      for (const tile of $range(start, start + COLUMNS - 1)) {
        const handles = tiles[tile];
        if (handles === undefined) tiles[tile] = [handle];
        else handles.push(handle);
      }
    }
  }

  deliver(column: number, row: number, event: number): void {
    const handles = this.tiles[row * MAP_COLUMNS + column];
    if (handles === undefined) return;
    for (const index of $range(handles.length - 1, 0, -1)) {
      const listener = handles[index].listener;
      if (listener !== undefined) {
        listener.hear(event);
      } else {
        handles[index] = handles[handles.length - 1];
        handles.pop();
      }
    }
  }
}

const enum Stage {
  SetUp,
  Moves,
  Events,
}

function run<Camera>(scheme: Scheme<Camera>, count: number, stage: Stage): number[] {
  const random = new Random(count);
  const counter = new Counter();
  const places: number[][] = [];
  for (const index of $range(0, count - 1)) {
    places[index] = [random.between(1, MAP_COLUMNS - COLUMNS - 1), random.between(1, MAP_ROWS - ROWS - 1)];
  }
  collectgarbage("collect");
  const before = collectgarbage("count");
  const cameras = places.map(([column, row]) => scheme.place(counter, column, row));
  collectgarbage("collect");
  const kilobytes = collectgarbage("count") - before;

  // Each camera goes round a small square. A first round makes the tiles' tables, so that no scheme is timed for that.
  const movers: Camera[] = [];
  const columns: number[] = [];
  const rows: number[] = [];
  for (const step of $range(0, 4 * Math.max(count, OPERATIONS >> 2) - 1)) {
    const index = imod(step >> 2, count);
    const corner = (step + 1) & 3;
    movers.push(cameras[index]);
    columns.push(places[index][0] + (corner === 1 || corner === 2 ? 1 : 0));
    rows.push(places[index][1] + (corner >> 1));
  }
  for (const step of $range(0, 4 * count - 1)) scheme.move(movers[step], columns[step], rows[step]);
  const events: number[] = [];
  for (const event of $range(0, OPERATIONS - 1)) {
    events[2 * event] = random.below(MAP_COLUMNS);
    events[2 * event + 1] = random.below(MAP_ROWS);
  }

  if (stage >= Stage.Moves)
    for (const step of $range(0, OPERATIONS - 1)) scheme.move(movers[step], columns[step], rows[step]);
  if (stage >= Stage.Events)
    for (const at of $range(0, events.length - 1, 2)) scheme.deliver(events[at], events[at + 1], at);
  return [OPERATIONS, kilobytes, counter.heard];
}

/** Each runs its stages up to `stage`, and gives the operations in a stage, the kilobytes held, and the hearings. */
export function zones(cameras: number, stage: number): number[] {
  return run(new ZoneScheme(), cameras, stage);
}

export function difference(cameras: number, stage: number): number[] {
  return run(new DifferenceScheme(), cameras, stage);
}

export function handles(cameras: number, stage: number): number[] {
  return run(new HandleScheme(), cameras, stage);
}
