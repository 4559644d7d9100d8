import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import type { View } from "../../camera/view";
import { type Listener, tileSpan, type ZoneCamera, type Zones } from "../../camera/zones";
import { idiv } from "../../math/int32";
import { emptyRect, type Rect, setRect } from "../../math/rect";
import type { BspTree } from "../../sight/bsp-tree";
import { type Creature, layerOf, moveTo } from "./creature";
import { MAX_REACH } from "./life-format";
import { EVENT_TILE, type Population } from "./population";

/** The main view as a camera in the zones. It hears of the creatures near the screen, and moves those on it. */
export class Stage implements Listener<Creature> {
  /** The screen, in world pixels. */
  readonly screen: Rect = emptyRect();
  /** The event tiles that it hears from, and the same in world pixels. */
  private readonly tiles = emptyRect();
  private readonly heard = emptyRect();
  /** The creatures on those tiles. */
  readonly cast: Creature[] = [];
  /** Up to `visibleCount`, those of them whose boxes meet the screen, back to front. */
  readonly visible: Creature[] = [];
  visibleCount = 0;
  /** It is drawn even at zooms that leave its layer out. */
  favourite: Creature | undefined;

  private camera: ZoneCamera<Creature> | undefined;
  private zoom = -1;

  constructor(
    private readonly population: Population,
    private readonly zones: Zones<Creature>,
    private readonly tree: BspTree<Creature>,
  ) {}

  hear(creature: Creature): void {
    if (creature.isOnStage || !this.showsLayerOf(creature)) return;
    creature.isOnStage = true;
    this.cast.push(creature);
  }

  /** Whether the view is close enough in, and near enough, to hear of a creature. */
  isNear({ x, y }: Creature): boolean {
    const { left, top, right, bottom } = this.heard;
    return this.camera !== undefined && x >= left && x < right && y >= top && y < bottom;
  }

  /** Takes the view's place, showing the layers of `zoom`. True when it now hears from other tiles. */
  frame(view: View, zoom: number): boolean {
    const { screen, tiles, zones } = this;
    const scale = view.scale;
    const left = view.originX * scale;
    const top = view.originY * scale;
    setRect(screen, left, top, left + SCREEN_WIDTH * scale, top + SCREEN_HEIGHT * scale);
    const column = idiv(left - MAX_REACH, EVENT_TILE);
    const row = idiv(top - MAX_REACH, EVENT_TILE);
    if (zoom === this.zoom && (this.camera === undefined || (column === tiles.left && row === tiles.top))) return false;

    const columns = tileSpan(SCREEN_WIDTH * scale + 2 * MAX_REACH, EVENT_TILE);
    const rows = tileSpan(SCREEN_HEIGHT * scale + 2 * MAX_REACH, EVENT_TILE);
    setRect(tiles, column, row, column + columns, row + rows);
    setRect(this.heard, column * EVENT_TILE, row * EVENT_TILE, tiles.right * EVENT_TILE, tiles.bottom * EVENT_TILE);
    if (zoom === this.zoom && this.camera !== undefined) {
      const [firstColumn, endColumn, firstRow, endRow] = zones.move(this.camera, column, row);
      this.admit(firstColumn, endColumn, firstRow, endRow);
      return true;
    }
    this.zoom = zoom;
    if (this.camera !== undefined) zones.remove(this.camera);
    this.camera = zoom >= this.population.manifest.layers[0].fromZoom ? zones.add(this, tiles) : undefined;
    for (const index of $range(this.cast.length - 1, 0, -1)) {
      if (this.camera === undefined || !this.showsLayerOf(this.cast[index])) this.dismiss(index);
    }
    if (this.camera !== undefined) this.admit(column, tiles.right, row, tiles.bottom);
    return true;
  }

  /** Moves the creatures that may be on the screen to `time`, and lists those that are. */
  step(time: number): void {
    const { cast, visible, heard } = this;
    const { left, top, right, bottom } = this.screen;
    let count = 0;
    for (const index of $range(cast.length - 1, 0, -1)) {
      const creature = cast[index];
      const { kind, x: oldX, y: oldY } = creature;
      const reach = kind.reach;
      if (creature.holds === 0) {
        this.dismiss(index);
      } else if (oldX + reach < left || oldX - reach > right || oldY + reach < top || oldY - reach > bottom) {
        if (oldX < heard.left || oldX >= heard.right || oldY < heard.top || oldY >= heard.bottom) this.dismiss(index);
      } else {
        moveTo(creature, time);
        const { x, y } = creature;
        // Shadows and reflections pass a creature's box by up to a third.
        const half = (kind.width * 11) >> 4;
        if (x + half > left && x - half < right && y + (kind.height >> 1) > top && y - kind.height < bottom) {
          let place = count;
          while (place > 0 && visible[place - 1].y > y) {
            visible[place] = visible[place - 1];
            place--;
          }
          visible[place] = creature;
          count++;
        }
      }
    }
    this.visibleCount = count;
  }

  private showsLayerOf(creature: Creature): boolean {
    return this.zoom >= this.population.manifest.layers[layerOf(creature)].fromZoom || creature === this.favourite;
  }

  /** Takes on the awake creatures last heard of in new columns or rows of tiles, without waiting for their reports. */
  private admit(firstColumn: number, endColumn: number, firstRow: number, endRow: number): void {
    const left = firstColumn * EVENT_TILE;
    const right = endColumn * EVENT_TILE;
    const top = firstRow * EVENT_TILE;
    const bottom = endRow * EVENT_TILE;
    for (const shift of this.population.shifts) {
      for (const creature of shift) {
        const { x, y } = creature;
        if (((x >= left && x < right) || (y >= top && y < bottom)) && this.isNear(creature)) this.hear(creature);
      }
    }
  }

  private dismiss(index: number): void {
    const cast = this.cast;
    const creature = cast[index];
    cast[index] = cast[cast.length - 1];
    cast.pop();
    creature.isOnStage = false;
    this.tree.remove(creature);
    if (creature.holds === 0) this.population.retire(creature);
  }
}
