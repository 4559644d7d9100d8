import { idiv, imod } from "../../math/int32";
import { emptyRect, setRect } from "../../math/rect";
import { cosine, DEGREE, HALF_TURN, sine, TURN } from "../../sight/angle";
import { BspTree } from "../../sight/bsp-tree";
import { LitPolygon } from "../../sight/lit-polygon";
import { Viewer } from "../../sight/viewer";
import type { Words } from "../../sight/words";
import { type Creature, lanternAngle, moveTo, startle } from "./creature";
import { Habit, type Lighthouse, TICKS_PER_SECOND } from "./life-format";
import type { Stage } from "./stage";

export const LIGHTHOUSE_FIELD = 22 * DEGREE;
export const LIGHTHOUSE_RANGE = 6400;
/** It has two beams, back to back, so each place is lit twice in a turn. */
export const LIGHTHOUSE_TURN_TICKS = 24 * TICKS_PER_SECOND;

export const LANTERN_FIELD = 40 * DEGREE;
export const LANTERN_RANGE = 340;
/** A lantern is held this far above its watchman's foot, and this far out from him. */
export const LANTERN_HEIGHT = 28;
const LANTERN_ARM = 16;
/** More than this on one screen would cost more than they show. */
const MAX_LANTERNS = 3;
/** A node takes about 0.4 ms to read. A lantern that needs more than this comes on a few steps late. */
const NODES_A_STEP = 5;

/** A viewer whose outline is drawn. */
export class Beam extends Viewer {
  readonly outline: LitPolygon = new LitPolygon(this);

  constructor(
    field: number,
    range: number,
    readonly tree: BspTree<Creature>,
  ) {
    super(field, range);
  }
}

/** The beams that reach the screen. The others light nothing that anyone sees, and cost nothing. */
export class Beams {
  /** Up to `count`. */
  readonly shining: Beam[] = [];
  count = 0;
  /** Whether a lantern was left out, for want of its walls. */
  isWaiting = false;

  private readonly lighthouse: Beam[] = [];
  private readonly lanterns: Beam[] = [];
  private readonly lit: Creature[] = [];
  private readonly box = emptyRect();
  private nodeLimit = 0;

  constructor(
    private readonly lamp: Lighthouse | undefined,
    words: Words,
    private readonly walls: BspTree<Creature>,
    private readonly stage: Stage,
  ) {
    for (const _ of $range(1, MAX_LANTERNS)) this.lanterns.push(new Beam(LANTERN_FIELD, LANTERN_RANGE, walls));
    if (lamp === undefined) return;
    const skyline = new BspTree<Creature>(words, lamp.tree);
    for (const _ of $range(1, 2)) this.lighthouse.push(new Beam(LIGHTHOUSE_FIELD, LIGHTHOUSE_RANGE, skyline));
  }

  /** Aims the beams for `time`, traces them, and marks the creatures that they reach. */
  step(time: number): void {
    this.count = 0;
    this.isWaiting = false;
    this.nodeLimit = this.walls.nodesRead + NODES_A_STEP;
    this.aimLighthouse(time);
    this.aimLanterns(time);
    const { stage, lit } = this;
    for (const index of $range(0, this.count - 1)) {
      const beam = this.shining[index];
      const { tree, minX, minY, maxX, maxY } = beam;
      // Filing the others could read parts of the tree that no beam needs.
      for (const place of $range(0, stage.visibleCount - 1)) {
        const creature = stage.visible[place];
        if (creature.x >= minX && creature.x <= maxX && creature.y >= minY && creature.y <= maxY) tree.place(creature);
      }
      for (const found of $range(0, beam.lookForEntities(tree, lit) - 1)) {
        const creature = lit[found];
        creature.litAt = time;
        if (creature.habit === Habit.Shy) startle(creature, time, beam.x, beam.y);
      }
      beam.outline.trace();
    }
  }

  /** Whether a beam on the screen reaches a world pixel. */
  reach(x: number, y: number): boolean {
    for (const index of $range(0, this.count - 1)) if (this.shining[index].sees(x, y)) return true;
    return false;
  }

  private aimLighthouse(time: number): void {
    const lamp = this.lamp;
    if (lamp === undefined) return;
    const { left, top, right, bottom } = this.stage.screen;
    const range = LIGHTHOUSE_RANGE;
    if (lamp.x + range < left || lamp.x - range > right || lamp.y + range < top || lamp.y - range > bottom) return;
    const angle = idiv(imod(time, LIGHTHOUSE_TURN_TICKS) * TURN, LIGHTHOUSE_TURN_TICKS);
    this.offer(this.lighthouse[0], lamp.x, lamp.y, angle);
    this.offer(this.lighthouse[1], lamp.x, lamp.y, angle + HALF_TURN);
  }

  private aimLanterns(time: number): void {
    const first = this.count;
    const { left, top, right, bottom } = this.stage.screen;
    for (const creature of this.stage.cast) {
      if (creature.habit !== Habit.Watchman) continue;
      const reach = LANTERN_RANGE + creature.kind.reach;
      const { x, y } = creature;
      if (x + reach < left || x - reach > right || y + reach < top || y - reach > bottom) continue;
      moveTo(creature, time);
      const angle = lanternAngle(creature, time);
      const handX = creature.x + cosine(LANTERN_ARM, angle);
      const handY = creature.y - LANTERN_HEIGHT + sine(LANTERN_ARM >> 1, angle);
      this.offer(this.lanterns[this.count - first], handX, handY, angle);
      if (this.count - first === MAX_LANTERNS) return;
    }
  }

  private offer(beam: Beam, x: number, y: number, angle: number): void {
    beam.aim(x, y, angle);
    if (!beam.overlaps(this.stage.screen)) return;
    setRect(this.box, beam.minX, beam.minY, beam.maxX, beam.maxY);
    if (beam.tree === this.walls && !beam.tree.prepare(this.box, this.nodeLimit)) {
      this.isWaiting = true;
      return;
    }
    this.shining[this.count] = beam;
    this.count++;
  }
}
