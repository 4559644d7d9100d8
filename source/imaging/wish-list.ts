import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../camera/screen";
import type { View } from "../camera/view";
import { idiv, imod } from "../math/int32";
import { reserved } from "../math/lists";
import { emptyRect, type Rect, setRect } from "../math/rect";
import { Urgency } from "./budget";
import { Footprint } from "./footprint";
import { Heading } from "./heading";
import type { Level } from "./picture";
import { TILE_HEIGHT, TILE_WIDTH } from "./plate-format";
import { Need, type Tile } from "./tile";

/** A pan wants the tiles of the screen as it will be this much further on. A fast pan doubles it. */
const REACH = 96;
/** At rest they are wanted all round. */
const REST_MARGIN = 64;
/** The borders that leave the middle 16 pixels of the screen. */
const CENTRE_X = (SCREEN_WIDTH >> 1) - 8;
const CENTRE_Y = (SCREEN_HEIGHT >> 1) - 8;
/** Backups are this many zooms further out, and reach this far past the screen. */
const BACKUP_STEPS = 2;
const BACKUP_REACH = 384;

/** At rest: 28 tiles round the screen, 15 for each neighbouring zoom, 6 of backup, and 4 for each deeper zoom. */
const NEAR_WISHES = 64;
const WISHES_PER_ZOOM = 4;
/** And the reasons for those. */
const NEAR_REASONS = 6;

/** Why some tiles of one zoom are wanted. */
export interface Reason {
  level: Level;
  need: Need;
  urgency: Urgency;
}

/** A tile that is wanted and not yet whole. */
export interface Wish {
  reason: Reason;
  column: number;
  row: number;
  distance: number;
}

/** The tiles that a view wants, most wanted first. It is made afresh only when the view reaches other tiles. */
export class WishList {
  readonly missing: Wish[] = [];
  missingCount = 0;
  /** Those that are whole. */
  readonly held: Tile[];
  heldCount = 0;

  /** Counts the lists made; tiles on this one are stamped with it. */
  private edition = 0;
  readonly heading: Heading = new Heading();
  private readonly reasons: Reason[] = [];
  private reasonCount = 0;
  private readonly footprint = new Footprint();
  private readonly screen: Rect = emptyRect();
  private readonly around: Rect = emptyRect();
  private readonly other: Rect = emptyRect();
  private isLeaning = false;
  private keyX = -1;
  private keyY = -1;
  private keyMotion: number | undefined;

  constructor(private readonly levels: readonly Level[]) {
    const deeperZooms = Math.max(0, levels.length - 2);
    const capacity = NEAR_WISHES + WISHES_PER_ZOOM * deeperZooms;
    for (const _ of $range(1, NEAR_REASONS + deeperZooms)) {
      this.reasons.push({ level: levels[0], need: Need.Ahead, urgency: Urgency.Idle });
    }
    for (const _ of $range(1, capacity)) this.missing.push({ reason: this.reasons[0], column: 0, row: 0, distance: 0 });
    this.held = reserved(capacity);
  }

  /** Call once a frame. True when the list was made afresh. */
  update(view: View): boolean {
    const { heading, screen, around } = this;
    heading.observe(view);
    const isResting = heading.x === 0 && heading.y === 0;
    const isFast = heading.isFast && !isResting;
    const reach = isFast ? 2 : 1;
    const { originX, originY } = view;
    setRect(screen, originX, originY, originX + SCREEN_WIDTH, originY + SCREEN_HEIGHT);
    const aheadX = originX + heading.x * REACH * reach;
    const aheadY = originY + heading.y * REACH * reach;
    const margin = isResting ? REST_MARGIN : 0;
    setRect(around, aheadX - margin, aheadY - margin, aheadX + SCREEN_WIDTH + margin, aheadY + SCREEN_HEIGHT + margin);
    if (!this.rekey(view, reach)) return false;

    this.edition++;
    this.missingCount = 0;
    this.heldCount = 0;
    this.reasonCount = 0;
    const level = this.levels[view.zoom];
    if (isFast) this.wantBackup(view.zoom, Need.Backup, Urgency.Pressing);
    this.isLeaning = view.zoomLean !== 0;
    // The zoom is about to change, so the centre of the next one is worth more than any of this.
    if (this.isLeaning) this.wantZoom(view, view.zoom + view.zoomLean, true, Need.Backup);
    this.want(level, screen, Need.Visible, Urgency.Pressing);
    if (isResting) {
      this.wantZoom(view, view.zoom + 1, false, Need.OtherZoom);
      this.wantZoom(view, view.zoom - 1, false, Need.OtherZoom);
      this.want(level, around, Need.Ahead, Urgency.Idle);
      this.wantBackup(view.zoom, Need.OtherZoom, Urgency.Idle);
      // A dive through several zooms then lands with its centre sharp.
      for (const zoom of $range(view.zoom + 2, this.levels.length - 1)) this.wantZoom(view, zoom, true, Need.OtherZoom);
    } else {
      this.want(
        level,
        around,
        Need.Ahead,
        isFast || level.source.gather !== undefined ? Urgency.Pressing : Urgency.Soon,
      );
    }
    return true;
  }

  hold(tile: Tile, need: Need): void {
    if (tile.usedAt === this.edition) return;
    tile.need = need;
    tile.usedAt = this.edition;
    this.held[this.heldCount] = tile;
    this.heldCount++;
  }

  /** Whether an edge of the screen or of the area round it has crossed into another tile, or the motion has changed. */
  private rekey(view: View, reach: number): boolean {
    const { heading, screen, around } = this;
    const level = this.levels[view.zoom];
    // Each edge can only move the way that the view does, so a sum of them changes whenever one of them does.
    let keyX = idiv(screen.left, TILE_WIDTH) + idiv(screen.right - 1, TILE_WIDTH);
    keyX += idiv(around.left, TILE_WIDTH) + idiv(around.right - 1, TILE_WIDTH);
    if (level.wraps && (around.left < 0 || around.right > level.width)) keyX = imod(screen.left, level.width) + 0x10000;
    let keyY = idiv(screen.top, TILE_HEIGHT) + idiv(screen.bottom - 1, TILE_HEIGHT);
    keyY += idiv(around.top, TILE_HEIGHT) + idiv(around.bottom - 1, TILE_HEIGHT);
    const keyMotion = (((view.zoom * 3 + view.zoomLean) * 3 + heading.x) * 3 + heading.y) * 2 + reach;
    if (keyX === this.keyX && keyY === this.keyY && keyMotion === this.keyMotion) return false;
    this.keyX = keyX;
    this.keyY = keyY;
    this.keyMotion = keyMotion;
    return true;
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
    this.want(this.levels[zoom], this.other, need, need === Need.OtherZoom ? Urgency.Idle : Urgency.Pressing);
  }

  private wantBackup(viewZoom: number, need: Need, urgency: Urgency): void {
    // Past the first composed zoom, tiles are too dear to be had in time.
    const zoom =
      viewZoom - BACKUP_STEPS - (this.levels[viewZoom - BACKUP_STEPS - 1]?.source.gather === undefined ? 0 : 1);
    if (zoom < 0) return;
    const { heading, screen } = this;
    const left = screen.left - (heading.x < 0 ? BACKUP_REACH : REST_MARGIN);
    const top = screen.top - (heading.y < 0 ? BACKUP_REACH : REST_MARGIN);
    const right = screen.right + (heading.x > 0 ? BACKUP_REACH : REST_MARGIN);
    const bottom = screen.bottom + (heading.y > 0 ? BACKUP_REACH : REST_MARGIN);
    const scale = 1 << (viewZoom - zoom);
    setRect(this.other, idiv(left, scale), idiv(top, scale), idiv(right, scale) + 1, idiv(bottom, scale) + 1);
    this.want(this.levels[zoom], this.other, need, urgency);
  }

  /** Adds the tiles under `area`, by their nearest points to its middle; around the screen, to the screen's. */
  private want(level: Level, area: Rect, need: Need, urgency: Urgency): void {
    const { footprint } = this;
    const { cells, columns, lefts } = footprint;
    const tiles = level.tiles;
    const focus = area === this.around ? this.screen : area;
    const middleX = ((focus.left + focus.right) >> 1) - (TILE_WIDTH >> 1);
    const middleY = ((focus.top + focus.bottom) >> 1) - (TILE_HEIGHT >> 1);
    const reason = this.reasons[this.reasonCount++];
    reason.level = level;
    reason.need = need;
    reason.urgency = urgency;
    const first = this.missingCount;
    const mayRepeat = area === this.around || level.wraps || this.isLeaning;
    footprint.cover(level, area.left, area.top, area.right, area.bottom);
    for (const row of $range(cells.top, cells.bottom - 1)) {
      for (const index of $range(1, footprint.count)) {
        const column = columns[index - 1];
        const tile = tiles[row * level.columns + column];
        if (tile?.isWhole === true) {
          this.hold(tile, need);
        } else if (!mayRepeat || !this.isListed(level, column, row)) {
          const dx = Math.max(0, Math.abs(lefts[index - 1] - middleX) - (TILE_WIDTH >> 1));
          const dy = Math.max(0, Math.abs(row * TILE_HEIGHT - middleY) - (TILE_HEIGHT >> 1));
          // A tile that is half done goes first, or the work on it would be lost.
          const wish = this.insert(first, tile === undefined ? dx * dx + dy * dy : -1);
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
      const wish = missing[index - 1];
      if (wish.row === row && wish.column === column && wish.reason.level === level) return true;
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
