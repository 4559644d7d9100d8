import { imod } from "../../math/int32";
import type { Game } from "../game";
import type { Target } from "../hunt/hunt-format";
import { starsText } from "../ui/shapes";
import { ROLL_LENGTH, snapshotKey } from "./prints";

/** A photograph in the album: of a `target`, or else the `snapshot`th that found nothing, from 0. */
export interface Print {
  readonly key: string;
  readonly target?: Target;
  readonly snapshot?: number;
}

/** The album's photographs are counted here and looked up one at a time, because listing them all takes a frame. */
export class Album {
  readonly count: number;
  /** The one that is being looked at. */
  index: number;

  private readonly finds: Target[] = [];

  /** Opens at the photograph with the key, or else at the last. */
  constructor(
    private readonly game: Game,
    key: string,
  ) {
    const notebook = game.search?.notebook;
    const stars = game.save.finds;
    for (const chapter of notebook?.chapters ?? []) {
      for (const target of chapter.targets) if (stars[target.key] !== undefined) this.finds.push(target);
    }
    this.count = this.finds.length + Math.min(game.save.snapshots, ROLL_LENGTH);
    const index = this.finds.findIndex((target) => target.key === key);
    this.index = index >= 0 ? index : this.count - 1;
  }

  /** Moves on by `step`, and starts reading the photograph there. */
  turn(step: number): void {
    if (this.count === 0) return;
    this.index = imod(this.index + step, this.count);
    this.game.prints.start(this.print(this.index).key);
  }

  /** Finds in the notebook's order, then snapshots from the oldest. */
  print(index: number): Print {
    const target = this.finds[index];
    if (target !== undefined) return { key: target.key, target };
    const snapshot = this.game.save.snapshots - this.count + index;
    return { key: snapshotKey(snapshot), snapshot };
  }

  title(index: number): string {
    const { target, snapshot = 0 } = this.print(index);
    if (target === undefined) return `Snapshot ${snapshot + 1}`;
    return `${target.name}  ${starsText(this.game.save.finds[target.key] ?? 0)}`;
  }
}
