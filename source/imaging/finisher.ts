import { type Budget, Urgency } from "./budget";
import type { Damage } from "./damage";
import type { Darkroom } from "./darkroom";
import { Need } from "./tile";
import type { WishList } from "./wish-list";

/**
 * Gives the tiles that can already be shown what they still lack: a print for a plate, a plate for a sketch, and a lit
 * print for a beam. Each method is false if the budget ran out first.
 */
export class Finisher {
  /** Each is cleared by whatever may have made more work of its kind. */
  isPrinted = false;
  isPlated = false;
  isLit = true;

  constructor(
    private readonly wishes: WishList,
    private readonly darkroom: Darkroom,
    private readonly damage: Damage,
    private readonly budget: Budget,
  ) {}

  /** For the tiles of `last` need, and more pressing ones. */
  makePrints(last: Need): boolean {
    if (this.isPrinted) return true;
    const { budget, darkroom } = this;
    const { held, heldCount } = this.wishes;
    const threshold = darkroom.threshold;
    let areAllDone = true;
    budget.urgency = Urgency.Soon;
    for (const index of $range(1, heldCount)) {
      const tile = held[index - 1];
      if (tile.print.threshold === threshold || !tile.hasPlate) continue;
      if (tile.need > last) areAllDone = false;
      else if (!darkroom.print(tile, undefined, budget)) return false;
    }
    this.isPrinted = areAllDone;
    return true;
  }

  /** Readies the screen for the exposure to turn. */
  makePlates(): boolean {
    if (this.isPlated) return true;
    const { held, heldCount } = this.wishes;
    this.budget.urgency = Urgency.Soon;
    for (const index of $range(1, heldCount)) {
      const tile = held[index - 1];
      if (tile.need === Need.Visible && !tile.loadPlate(this.budget)) return false;
    }
    this.isPlated = true;
    return true;
  }

  /** A scroll has time only for the tiles that a beam has touched. */
  makeLitPrints(isScrolling: boolean): boolean {
    const { budget, darkroom } = this;
    const { held, heldCount } = this.wishes;
    budget.urgency = Urgency.Soon;
    for (const index of $range(1, this.isLit || !darkroom.expectsBeam() ? 0 : heldCount)) {
      const tile = held[index - 1];
      const isNeeded = tile.need === Need.Visible && (tile.isInBeam || !isScrolling);
      if (isNeeded && tile.litPrint?.threshold !== darkroom.litThreshold) {
        if (!darkroom.printLit(tile, budget)) return false;
        if (tile.isInBeam) this.damage.isDue = true;
      }
    }
    this.isLit = true;
    return true;
  }
}
