import type { View } from "../camera/view";
import { Budget, Urgency } from "./budget";
import type { Damage } from "./damage";
import type { Darkroom } from "./darkroom";
import type { Chore, Level } from "./picture";
import { TILE_HEIGHT, TILE_WIDTH } from "./plate-format";
import { Need, type Tile } from "./tile";
import { WishList } from "./wish-list";

/** How many tiles ahead of composing their files may be. */
const GATHER_AHEAD = 6;

/** Spends each frame's spare time on what the view wants most: tiles on the screen, their prints, then what lies ahead. */
export class Loader {
  readonly budget: Budget = new Budget();
  readonly chores: Chore[] = [];
  /** Whether every tile on the screen is whole. */
  hasTiles = false;
  /** Whether every print on the wish list is up to date. */
  isPrinted = false;
  /** Whether the lit prints are, that a beam needs. */
  isLit = true;

  private readonly wishes: WishList;
  private nextWish = 0;
  private nextToGather = 0;

  constructor(
    levels: readonly Level[],
    private readonly darkroom: Darkroom,
    private readonly damage: Damage,
  ) {
    this.wishes = new WishList(levels);
  }

  /** True when the screen lacks nothing. */
  work(view: View): boolean {
    const { budget, darkroom, wishes } = this;
    budget.begin();
    if (wishes.update(view)) {
      this.nextWish = 0;
      this.nextToGather = 0;
      this.isPrinted = false;
    }
    // While the exposure turns, prints would be wasted, and files that nothing needs yet would make it stutter.
    const isSteady = darkroom.tick();
    const last = isSteady ? Need.OtherZoom : Need.Ahead;
    if (this.nextWish < wishes.missingCount) {
      this.gather(last);
      // A moving screen draws each tile on every frame, so there a print soon pays for itself.
      if (isSteady && !this.isPrinted && (wishes.heading.x !== 0 || wishes.heading.y !== 0)) this.print(Need.Visible);
    }
    const hasTiles = this.loadTiles(view, Need.Visible);
    this.hasTiles = hasTiles;
    const hasAll = this.doChores() && hasTiles;
    if (hasTiles) {
      if (isSteady && !this.isPrinted) this.print(Need.Visible);
      if (!this.isLit) this.printLit();
      this.loadTiles(view, last);
    }
    if (isSteady && !this.isPrinted && this.print(Need.OtherZoom)) {
      this.isPrinted = true;
      this.isLit = false;
    }
    budget.endFrame();
    return hasAll;
  }

  /** A file takes most of a frame, so it goes first; composing comes in small steps, which fill the rest. */
  private gather(last: Need): void {
    const { budget, wishes } = this;
    this.nextToGather = Math.max(this.nextToGather, this.nextWish);
    while (this.nextToGather < Math.min(wishes.missingCount, this.nextWish + GATHER_AHEAD)) {
      const { reason, column, row } = wishes.missing[this.nextToGather];
      const { level, need, urgency } = reason;
      budget.urgency = urgency;
      if (need > last || level.source.gather?.(level, column, row, budget) !== true) return;
      this.nextToGather++;
    }
  }

  /** Loads the wishes in order, as far as those of `last` need. False if the budget ran out first. */
  private loadTiles(view: View, last: Need): boolean {
    const { budget, wishes } = this;
    while (this.nextWish < wishes.missingCount) {
      const { reason, column, row } = wishes.missing[this.nextWish];
      const { level, need, urgency } = reason;
      if (need > last) return true;
      budget.urgency = urgency;
      let tile = level.tiles[row * level.columns + column];
      if (tile?.isWhole !== true) tile = level.source.load(level, column, row, budget);
      if (tile === undefined) return false;
      tile.isWhole = true;
      wishes.hold(tile, need);
      this.isPrinted = false;
      // A backup is drawn only from its print.
      if (need === Need.Backup && !this.darkroom.print(tile, budget)) return false;
      if (need === Need.Visible) this.show(tile, view);
      this.nextWish++;
    }
    return true;
  }

  private show({ level, column, row }: Tile, view: View): void {
    const { damage } = this;
    if (level.wraps) damage.addAll();
    else damage.add(column * TILE_WIDTH - view.originX, row * TILE_HEIGHT - view.originY, TILE_WIDTH, TILE_HEIGHT);
    damage.isDue = true;
  }

  private doChores(): boolean {
    let areDone = true;
    for (const chore of this.chores) {
      this.budget.urgency = Urgency.Soon;
      if (chore.work(this.budget)) this.damage.isDue = true;
      areDone &&= chore.isDone;
    }
    return areDone;
  }

  /** False if the budget ran out first. */
  private print(last: Need): boolean {
    const { budget, darkroom } = this;
    const { held, heldCount } = this.wishes;
    const threshold = darkroom.threshold;
    budget.urgency = Urgency.Soon;
    for (const index of $range(1, heldCount)) {
      const tile = held[index - 1];
      if (tile.print.threshold !== threshold && tile.need <= last && !darkroom.print(tile, budget)) return false;
    }
    return true;
  }

  private printLit(): void {
    const { budget, darkroom } = this;
    const { held, heldCount } = this.wishes;
    budget.urgency = Urgency.Soon;
    for (const index of $range(1, darkroom.expectsBeam() ? heldCount : 0)) {
      const tile = held[index - 1];
      const isNeeded = tile.need === Need.Visible || tile.need === Need.Ahead;
      if (isNeeded && tile.litPrint?.threshold !== darkroom.litThreshold) {
        if (!darkroom.printLit(tile, budget)) return;
        if (tile.need === Need.Visible) this.damage.isDue = true;
      }
    }
    this.isLit = true;
  }
}
