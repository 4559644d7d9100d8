import type { Random } from "../../../source/math/random";
import { cached } from "../kit/memo";
import { seeded } from "../kit/seeded";
import type { Group, Placement } from "../kit/types";

/** Enough of each group's latest places to reach back a row or two. */
const REMEMBERED = 32;

/** Chooses among groups the one whose nearest twin is furthest away, so that no neighbours are alike. */
export class Dealer {
  readonly random: Random;
  private readonly dealt = new Map<Group, Placement[]>();

  constructor(
    name: string,
    /** Twins further apart than this are as good as strangers. */
    private readonly sight: number,
    /** How many of each group's latest places it keeps in mind. */
    private readonly memory = REMEMBERED,
  ) {
    this.random = seeded(name);
  }

  /** The best of `offers` that has no twin within `apart`. */
  choose(offers: readonly Placement[], apart = 0): Placement | undefined {
    let [best, bestWelcome]: [Placement | undefined, number] = [undefined, -1];
    for (const offer of offers) {
      let nearest = this.sight ** 2;
      for (const twin of this.twinsOf(offer))
        nearest = Math.min(nearest, (twin.x - offer.x) ** 2 + (twin.y - offer.y) ** 2);
      const welcome = nearest * this.random.between(40, 100);
      if (nearest >= apart ** 2 && welcome > bestWelcome) [best, bestWelcome] = [offer, welcome];
    }
    if (best !== undefined && this.twinsOf(best).push(best) > this.memory) this.twinsOf(best).shift();
    return best;
  }

  private twinsOf({ group }: Placement): Placement[] {
    return cached(this.dealt, group, () => []);
  }
}
