/** The table of kinds: what the device needs to know to draw each species. */
import { cached } from "../../../assets/island/kit/memo";
import type { Animation } from "../../../assets/island/kit/types";
import type { Species } from "../../../assets/island/life/types";
import { clamp } from "../../../source/math/scalar";
import {
  type Gait,
  type Kind,
  MAX_REACH,
  REPORT_TICKS,
  TICKS_PER_SECOND,
} from "../../../source/world/life/life-format";
import type { SpriteRange } from "../island/sprites";

/** A record has one byte for its kind. */
const MOST_KINDS = 256;
/** A cycle of frames carries a creature about this share of its longer side. */
const STRIDE_SHARE = 0.5;
const FRAME_TICKS = { fastest: 4, slowest: 14, resting: 30 };
/** Longer than the clock will ever run, so that the first frame is held. */
const FOREVER = 1 << 30;
/** The screen may show a time this many ticks before the last report. */
const LAG_TICKS = 6;

export class Kinds {
  readonly table: Kind[] = [];
  private readonly numbers = new Map<Species, number>();

  constructor(private readonly sprites: ReadonlyMap<string, SpriteRange>) {}

  numberOf(species: Species): number {
    return cached(this.numbers, species, () => {
      if (this.table.length === MOST_KINDS)
        throw new Error(`There are over ${MOST_KINDS} species and characters. Drop some.`);
      return this.table.push(this.kindOf(species)) - 1;
    });
  }

  private kindOf({ label, moving, resting, pace }: Species): Kind {
    const frames = [...moving.frames, ...(resting?.frames ?? [])];
    const width = Math.ceil(Math.max(...frames.map((frame) => frame.width)));
    const height = Math.ceil(Math.max(...frames.map((frame) => frame.height)));
    const reach = Math.ceil(Math.max(0.7 * width, height) + (pace * (REPORT_TICKS + LAG_TICKS)) / TICKS_PER_SECOND);
    if (reach > MAX_REACH) {
      throw new Error(
        `A ${label} of ${width} by ${height} px at ${Math.round(pace)} px a second would pop into view. Slow it down.`,
      );
    }
    const cycleTicks = pace === 0 ? Infinity : ((STRIDE_SHARE * Math.max(width, height)) / pace) * TICKS_PER_SECOND;
    const frameTicks = clamp(
      2 * Math.round(cycleTicks / moving.frames.length / 2),
      FRAME_TICKS.fastest,
      FRAME_TICKS.slowest,
    );
    const restTicks = resting === undefined ? FOREVER : resting === moving ? frameTicks : FRAME_TICKS.resting;
    return {
      label,
      width,
      height,
      reach,
      moving: this.gaitOf(moving, frameTicks),
      resting: this.gaitOf(resting ?? moving, restTicks),
    };
  }

  private gaitOf({ name }: Animation, frameTicks: number): Gait {
    const range = this.sprites.get(name);
    if (range === undefined) throw new Error(`The animation "${name}" has no sprites. Bake it with the island.`);
    return { ...range, frameTicks };
  }
}
