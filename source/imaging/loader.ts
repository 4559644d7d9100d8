import type { View } from "../camera/view";
import { Budget, Urgency } from "./budget";
import type { Damage } from "./damage";
import type { Darkroom } from "./darkroom";
import type { Chore, Level } from "./picture";
import { TILE_HEIGHT, TILE_WIDTH } from "./plate-format";
import { WishList } from "./wish-list";

/** Spends each frame's spare time on what the view wants most: tiles on the screen, their prints, then what lies ahead. */
export class Loader {
  readonly budget: Budget = new Budget();
  readonly chores: Chore[] = [];
  /** Whether every print on the wish list is up to date. */
  isPrinted = false;
  /** Whether those that a beam on the screen needs are. */
  isLit = true;

  private readonly wishes: WishList;
  private nextWish = 0;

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
    if (wishes.update(view)) {
      this.nextWish = 0;
      this.isPrinted = false;
    }
    const mayPrint = darkroom.tick();
    let hasAll = this.loadTiles(view, true);
    if (hasAll) {
      hasAll = this.doChores();
      budget.urgency = Urgency.Soon;
      if (mayPrint && !this.isPrinted) darkroom.print(wishes.held, 0, wishes.visibleCount, budget);
      if (!this.isLit) this.printLit(view);
      // Files for what might be wanted would make an exposure sweep stutter.
      if (mayPrint || wishes.missing[this.nextWish].urgency !== Urgency.Idle) this.loadTiles(view, false);
    }
    if (mayPrint && !this.isPrinted) {
      budget.urgency = Urgency.Soon;
      this.isPrinted = darkroom.print(wishes.held, 0, wishes.heldCount, budget);
      this.isLit = this.isLit && !this.isPrinted;
    }
    budget.endFrame();
    return hasAll;
  }

  /** Loads the wishes in order, or only those on the screen. False if the budget ran out first. */
  private loadTiles(view: View, visibleOnly: boolean): boolean {
    const { budget, wishes } = this;
    while (this.nextWish < wishes.missingCount) {
      const { level, column, row, urgency, isVisible } = wishes.missing[this.nextWish];
      if (visibleOnly && !isVisible) return true;
      budget.urgency = urgency;
      const tile = level.source.load(level, column, row, budget);
      if (tile === undefined) return false;
      tile.isWhole = true;
      wishes.hold(tile);
      this.nextWish++;
      this.isPrinted = false;
      if (isVisible) {
        wishes.visibleCount++;
        if (level.wraps) this.damage.addAll();
        else
          this.damage.add(
            column * TILE_WIDTH - view.originX,
            row * TILE_HEIGHT - view.originY,
            TILE_WIDTH,
            TILE_HEIGHT,
          );
        this.damage.isDue = true;
      }
    }
    return true;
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

  private printLit(view: View): void {
    const { held, heldCount } = this.wishes;
    for (const index of $range(1, heldCount)) {
      const tile = held[index - 1];
      const made = tile.level.zoom === view.zoom ? this.darkroom.printLit(tile, this.budget) : 0;
      if (made < 0) return;
      if (made > 0) this.damage.isDue = true;
    }
    this.isLit = true;
  }
}
