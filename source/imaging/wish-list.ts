import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../camera/screen";
import type { View } from "../camera/view";
import { idiv } from "../math/int32";
import { reserved } from "../math/lists";
import { emptyRect, type Rect, setRect } from "../math/rect";
import { Urgency } from "./budget";
import { Footprint } from "./footprint";
import { type Outlook, REST_MARGIN } from "./outlook";
import type { Level } from "./picture";
import { TILE_HEIGHT, TILE_WIDTH } from "./plate-format";
import { Need, type Tile } from "./tile";
import { TILE_CAPACITY } from "./tile-capacity";
import type { Reason, Wish } from "./wish";

/** The borders that leave the middle 48 by 32 pixels of the screen. */
const CENTRE_X = (SCREEN_WIDTH >> 1) - 24;
const CENTRE_Y = (SCREEN_HEIGHT >> 1) - 16;
/** Backups are this many zooms further out, and reach this far past the screen. */
const BACKUP_STEPS = 3;
const BACKUP_REACH = 384;

/** At rest: the centre, the screen, its surroundings, each neighbouring zoom and the backup. Each deeper zoom adds one. */
const NEAR_REASONS = 6;

/** Counts the lists made for any world, since worlds share their tiles' places. */
let editions = 0;

/** The tiles that a view wants, most wanted first. */
export class WishList {
  readonly missing: Wish[] = [];
  missingCount = 0;
  /** Those that can be shown. */
  readonly held: Tile[];
  heldCount = 0;
  /** Whether any of them has only a print, which a change of exposure would leave useless. */
  holdsSketch = false;
  /** Whether none of the missing tiles is on the screen. */
  holdsScreen = false;

  /** The tiles on this list are stamped with it. */
  private edition = 0;
  private threshold = 0;
  private mayBeRough = false;
  private readonly reasons: Reason[] = [];
  private reasonCount = 0;
  private readonly footprint = new Footprint();
  private readonly other: Rect = emptyRect();

  constructor(
    private readonly levels: readonly Level[],
    private readonly outlook: Outlook,
  ) {
    const deeperZooms = Math.max(0, levels.length - 2);
    for (const _ of $range(1, NEAR_REASONS + deeperZooms)) {
      this.reasons.push({
        level: levels[0],
        need: Need.Ahead,
        urgency: Urgency.Idle,
        area: emptyRect(),
        isGlimpse: false,
      });
    }
    for (const _ of $range(1, TILE_CAPACITY))
      this.missing.push({ reason: this.reasons[0], column: 0, row: 0, distance: 0 });
    this.held = reserved(TILE_CAPACITY);
  }

  /** Makes the list afresh. */
  draft(view: View, threshold: number, mayBeRough: boolean): void {
    const { heading, screen, around, isResting, isFast } = this.outlook;
    this.threshold = threshold;
    this.mayBeRough = mayBeRough;
    this.edition = ++editions;
    this.missingCount = 0;
    this.heldCount = 0;
    this.reasonCount = 0;
    this.holdsSketch = false;
    const level = this.levels[view.zoom];
    const isComposed = level.source.sketcher !== undefined;
    // When the zoom is about to change, the centre of the next one is worth more than any of this.
    if (view.zoomLean !== 0 || (isComposed && !heading.isScrolling)) {
      this.wantZoom(view, view.zoom + view.zoomLean, true, Need.Centre);
    }
    if (isFast || (isComposed && heading.isScrolling)) this.wantBackup(view.zoom, Need.Backup, Urgency.Pressing);
    const missingBefore = this.missingCount;
    this.want(level, screen, Need.Visible, Urgency.Pressing, false);
    this.holdsScreen = this.missingCount === missingBefore;
    if (!isResting) {
      this.want(level, around, Need.Ahead, Urgency.Soon, false);
      return;
    }
    this.wantZoom(view, view.zoom + 1, false, Need.OtherZoom);
    this.wantZoom(view, view.zoom - 1, false, Need.OtherZoom);
    this.want(level, around, Need.Ahead, Urgency.Idle, false);
    this.wantBackup(view.zoom, Need.OtherZoom, Urgency.Idle);
    // A dive through several zooms then lands with its centre sharp.
    for (const zoom of $range(view.zoom + 2, this.levels.length - 1)) this.wantZoom(view, zoom, true, Need.OtherZoom);
  }

  /** A tile's place in the cache, which it keeps for as long as this list lasts. */
  claim(level: Level, column: number, row: number, need: Need): Tile {
    const tile = level.cache.find(level, column, row) ?? level.cache.claim(level, column, row);
    if (tile.heldAt !== this.edition) tile.need = need;
    tile.usedAt = this.edition;
    return tile;
  }

  hold(tile: Tile, need: Need): void {
    // The centre is wanted again with the rest of its screen.
    if (tile.heldAt === this.edition || need === Need.Centre) return;
    if (!tile.hasPlate) this.holdsSketch = true;
    tile.need = need;
    tile.heldAt = this.edition;
    this.held[this.heldCount] = tile;
    this.heldCount++;
  }

  /** What the screen would show at a zoom, or only its centre. */
  private wantZoom(view: View, zoom: number, isCentre: boolean, need: Need): void {
    if (zoom < 0 || zoom >= this.levels.length) return;
    const camera = view.cameraAt(zoom);
    const borderX = isCentre ? CENTRE_X : 0;
    const borderY = isCentre ? CENTRE_Y : 0;
    const left = camera.x & ~1;
    const top = camera.y & ~1;
    setRect(this.other, left + borderX, top + borderY, left + SCREEN_WIDTH - borderX, top + SCREEN_HEIGHT - borderY);
    const level = this.levels[zoom];
    const urgency = need === Need.OtherZoom ? Urgency.Idle : Urgency.Pressing;
    this.want(level, this.other, need, urgency, isCentre && level.source.sketcher !== undefined);
  }

  private wantBackup(viewZoom: number, need: Need, urgency: Urgency): void {
    if (viewZoom === 0) return;
    let zoom = Math.max(0, viewZoom - BACKUP_STEPS);
    // Composed tiles are too dear to be had in time.
    while (this.levels[zoom].source.sketcher !== undefined) zoom--;
    const { heading, screen } = this.outlook;
    const left = screen.left - (heading.x < 0 ? BACKUP_REACH : REST_MARGIN);
    const top = screen.top - (heading.y < 0 ? BACKUP_REACH : REST_MARGIN);
    const right = screen.right + (heading.x > 0 ? BACKUP_REACH : REST_MARGIN);
    const bottom = screen.bottom + (heading.y > 0 ? BACKUP_REACH : REST_MARGIN);
    const scale = 1 << (viewZoom - zoom);
    setRect(this.other, idiv(left, scale), idiv(top, scale), idiv(right, scale) + 1, idiv(bottom, scale) + 1);
    this.want(this.levels[zoom], this.other, need, urgency, false);
  }

  /** Adds the tiles under `area`, by their nearest points to its middle; around the screen, to the screen's. */
  private want(level: Level, area: Rect, need: Need, urgency: Urgency, isGlimpse: boolean): void {
    const { footprint, edition, threshold } = this;
    const { cells, columns, lefts } = footprint;
    const isAround = area === this.outlook.around;
    const focus = isAround ? this.outlook.screen : area;
    const middleX = ((focus.left + focus.right) >> 1) - (TILE_WIDTH >> 1);
    const middleY = ((focus.top + focus.bottom) >> 1) - (TILE_HEIGHT >> 1);
    const reason = this.reasons[this.reasonCount++];
    reason.level = level;
    reason.need = need;
    reason.urgency = urgency;
    reason.isGlimpse = isGlimpse;
    if (isGlimpse) setRect(reason.area, area.left, area.top, area.right, area.bottom);
    const first = this.missingCount;
    const mayRepeat = isAround || level.wraps;
    const mayBeRough = this.mayBeRough && need > Need.Backup;
    footprint.cover(level, area.left, area.top, area.right, area.bottom);
    if (first + this.heldCount + footprint.count * (cells.bottom - cells.top) > TILE_CAPACITY) return;
    for (const row of $range(cells.top, cells.bottom - 1)) {
      for (const index of $range(1, footprint.count)) {
        const column = columns[index - 1];
        const tile = level.cache.find(level, column, row);
        if (tile !== undefined) {
          if (tile.heldAt === edition) continue;
          tile.usedAt = edition;
        }
        if (tile !== undefined && tile.isShowable(threshold, mayBeRough)) {
          this.hold(tile, need);
        } else if (!mayRepeat || !this.isListed(level, column, row)) {
          const dx = Math.max(0, Math.abs(lefts[index - 1] - middleX) - (TILE_WIDTH >> 1));
          const dy = Math.max(0, Math.abs(row * TILE_HEIGHT - middleY) - (TILE_HEIGHT >> 1));
          const wish = this.insert(first, dx * dx + dy * dy);
          wish.reason = reason;
          wish.column = column;
          wish.row = row;
        }
      }
    }
  }

  private isListed(level: Level, column: number, row: number): boolean {
    const missing = this.missing;
    for (const index of $range(1, this.missingCount)) {
      const { reason, column: itsColumn, row: itsRow } = missing[index - 1];
      if (itsRow === row && itsColumn === column && reason.level === level && reason.need !== Need.Centre) return true;
    }
    return false;
  }

  /** Opens a place among the wishes from `first` on, which are in order of distance. */
  private insert(first: number, distance: number): Wish {
    const missing = this.missing;
    let place = this.missingCount++;
    const wish = missing[place];
    while (place > first && missing[place - 1].distance > distance) {
      missing[place] = missing[place - 1];
      place--;
    }
    missing[place] = wish;
    wish.distance = distance;
    return wish;
  }
}
