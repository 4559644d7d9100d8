import type { View } from "../camera/view";
import { idiv } from "../math/int32";
import type { Rect } from "../math/rect";
import { Budget, Urgency } from "./budget";
import type { Damage } from "./damage";
import type { Darkroom } from "./darkroom";
import { Finisher } from "./finisher";
import { Haste } from "./haste";
import { Outlook } from "./outlook";
import type { Chore, Level } from "./picture";
import { TILE_HEIGHT, TILE_WIDTH } from "./plate-format";
import { Need, type Tile } from "./tile";
import { partOf } from "./wish";
import { WishList } from "./wish-list";

/** How many tiles ahead of composing their files may be. */
const GATHER_AHEAD = 4;
/** What a tile takes, with no frame passing 20 ms: one for a file, and one to draw. */
const FRAMES_A_TILE = 2;
/** The most that drafting the wish list takes. */
const RESTING_LIST_US = 4500;
const MOVING_LIST_US = 1800;

/** Spends each frame's spare time on what the view wants most: tiles on the screen, their prints, then what lies ahead. */
export class Loader {
  readonly budget: Budget = new Budget();
  readonly haste: Haste = new Haste();
  readonly finisher: Finisher;
  readonly chores: Chore[] = [];
  /** Whether every tile on the screen can be shown. */
  hasTiles = false;

  private readonly outlook = new Outlook();
  private readonly wishes: WishList;
  private isListStale = true;
  private nextWish = 0;
  private nextToGather = 0;

  constructor(
    private readonly levels: readonly Level[],
    private readonly darkroom: Darkroom,
    private readonly damage: Damage,
  ) {
    this.wishes = new WishList(levels, this.outlook);
    this.finisher = new Finisher(this.wishes, darkroom, damage, this.budget);
  }

  /** Call when the exposure or the grain has changed. */
  outdatePrints(): void {
    this.finisher.isPrinted = false;
    this.finisher.isLit = false;
    if (this.wishes.holdsSketch) this.isListStale = true;
  }

  /** True when the screen lacks nothing. */
  work(view: View): boolean {
    const { budget, darkroom, finisher, haste, outlook } = this;
    const { heading } = outlook;
    budget.begin();
    darkroom.tick();
    if (outlook.observe(view, this.levels[view.zoom])) this.isListStale = true;
    if (heading.isFast || haste.isOn) {
      const isPossible = view.zoom > 0 && darkroom.isSettled;
      if (haste.observe(heading, isPossible, this.hasTiles, budget.wasLate)) this.isListStale = true;
    }
    if (heading.hasJumped) this.hasTiles = false;
    let hasAll = false;
    if (!this.isListStale || this.draftList(view)) {
      const isFinished = finisher.isPrinted && finisher.isLit && (finisher.isPlated || heading.isScrolling);
      hasAll = isFinished && this.nextWish === this.wishes.missingCount ? this.doChores() : this.doAll(view);
    }
    budget.endFrame();
    return hasAll && !haste.isOn;
  }

  /** False if it must wait for a frame with more time. */
  private draftList(view: View): boolean {
    const { budget, finisher } = this;
    budget.urgency = Urgency.Pressing;
    if (!budget.allows(this.outlook.isResting ? RESTING_LIST_US : MOVING_LIST_US)) return false;
    this.wishes.draft(view, this.darkroom.threshold, this.haste.isOn);
    this.isListStale = false;
    this.nextWish = 0;
    this.nextToGather = 0;
    finisher.isPrinted = false;
    finisher.isPlated = false;
    finisher.isLit = false;
    return true;
  }

  /** While the exposure turns, prints would be wasted, and files that nothing needs yet would make it stutter. */
  private doAll(view: View): boolean {
    const { finisher } = this;
    const isSteady = this.darkroom.isSteady;
    const isScrolling = this.outlook.heading.isScrolling;
    if (isScrolling) {
      // A moving screen draws each tile on every frame, so there a print soon pays for itself.
      if (isSteady) finisher.makePrints(Need.Visible);
      this.gather(Need.Ahead);
    }
    const hasPressing = this.grant(view, Need.Visible);
    this.hasTiles = hasPressing || this.wishes.holdsScreen;
    const hasAll = this.doChores() && this.hasTiles;
    if (hasPressing) {
      if (isSteady) finisher.makePrints(Need.Visible);
      if (!this.haste.isOn) finisher.makeLitPrints(isScrolling);
      if (isScrolling || finisher.makePlates()) this.grant(view, isSteady ? Need.OtherZoom : Need.Ahead);
    }
    if (isSteady) finisher.makePrints(Need.OtherZoom);
    return hasAll;
  }

  /** What lies ahead of a pan becomes pressing when too much is left to do before it reaches the screen. */
  private nextUrgency(): Urgency {
    const { missing, missingCount } = this.wishes;
    const { reason, column, row } = missing[this.nextWish];
    const frames = this.haste.isOn
      ? (missingCount - this.nextWish) >> 1
      : (missingCount - this.nextWish) * FRAMES_A_TILE;
    const isBehind = reason.urgency === Urgency.Soon && this.outlook.reaches(column, row, frames);
    return isBehind ? Urgency.Pressing : reason.urgency;
  }

  /** A file takes most of a frame, so it goes first; composing comes in small steps, which fill the rest. */
  private gather(last: Need): void {
    const { budget, wishes } = this;
    this.nextToGather = Math.max(this.nextToGather, this.nextWish);
    while (this.nextToGather < Math.min(wishes.missingCount, this.nextWish + GATHER_AHEAD)) {
      const wish = wishes.missing[this.nextToGather];
      const need = wish.reason.need;
      const stepsOut = this.isRough(need) ? 1 : 0;
      const level = this.levels[wish.reason.level.zoom - stepsOut];
      const sketcher = level.source.sketcher;
      if (need > last || sketcher === undefined) return;
      const column = idiv(wish.column, 1 << stepsOut);
      const row = idiv(wish.row, 1 << stepsOut);
      budget.urgency = this.nextUrgency();
      const isMade = level.cache.find(level, column, row)?.isShowable(this.darkroom.threshold, false) === true;
      if (!isMade && !sketcher.gather(level, column, row, partOf(wish), budget)) return;
      this.nextToGather++;
    }
  }

  /** Grants the wishes in order, as far as those of `last` need. False if the budget ran out first. */
  private grant(view: View, last: Need): boolean {
    const { budget, finisher, wishes } = this;
    while (this.nextWish < wishes.missingCount) {
      const wish = wishes.missing[this.nextWish];
      const { level, need } = wish.reason;
      if (need > last) return true;
      if (!budget.hasOpenedFile) this.gather(last);
      budget.urgency = this.nextUrgency();
      const tile = wishes.claim(level, wish.column, wish.row, need);
      const part = partOf(wish);
      if (!(this.isRough(need) ? this.makeRough(tile) : this.make(tile, part, need === Need.Backup))) return false;
      if (part === undefined) wishes.hold(tile, need);
      if (tile.hasPlate) finisher.isPrinted = false;
      if (level.zoom === view.zoom && need <= Need.Visible) this.show(tile, view);
      this.nextWish++;
    }
    return true;
  }

  private isRough(need: Need): boolean {
    return this.haste.isOn && need > Need.Backup;
  }

  /** Makes a tile showable, or a part of it. What is to be enlarged needs its print too. */
  private make(tile: Tile, part: Readonly<Rect> | undefined, needsPrint: boolean): boolean {
    const { budget, darkroom } = this;
    // Scrolling with a hand on the exposure, the next turn would outdate a whole screen of sketches.
    const mayBeSketch = this.outlook.heading.isScrolling ? darkroom.isSettled : darkroom.isSteady;
    const isSketch = part !== undefined || (mayBeSketch && tile.level.source.sketcher !== undefined);
    if (!isSketch && !tile.isShowable(darkroom.threshold, false) && !tile.loadPlate(budget)) return false;
    return (tile.hasPlate && !needsPrint) || darkroom.print(tile, part, budget);
  }

  private makeRough(tile: Tile): boolean {
    const coarser = this.wishes.claim(this.levels[tile.level.zoom - 1], tile.column >> 1, tile.row >> 1, Need.Backup);
    return this.make(coarser, undefined, true) && this.darkroom.enlarge(tile, coarser, this.budget);
  }

  private show({ level, column, row }: Tile, view: View): void {
    const { damage, finisher } = this;
    if (level.wraps) damage.addAll();
    else damage.add(column * TILE_WIDTH - view.originX, row * TILE_HEIGHT - view.originY, TILE_WIDTH, TILE_HEIGHT);
    damage.isDue = true;
    finisher.isPlated = false;
    finisher.isLit = false;
  }

  private doChores(): boolean {
    let areDone = true;
    for (const chore of this.chores) {
      this.budget.urgency = Urgency.Soon;
      if (chore.work(this.budget, this.darkroom.isSteady)) this.damage.isDue = true;
      areDone &&= chore.isDone;
    }
    return areDone;
  }
}
