import { Follow, PADDED_BOX } from "../../camera/follow";
import type { View } from "../../camera/view";
import { Zones } from "../../camera/zones";
import { iadd, idiv, imod, imul } from "../../math/int32";
import { BspTree } from "../../sight/bsp-tree";
import type { Words } from "../../sight/words";
import { Beams } from "./beams";
import { type Creature, FRIGHT_TICKS, isMoving, lampLightOf, moveTo } from "./creature";
import { Habit, LIFE_VERSION, type LifeManifest, TICKS_PER_SECOND } from "./life-format";
import { Population } from "./population";
import { Stage } from "./stage";
import { Surroundings } from "./surroundings";
import { type SavedTrailCamera, TrailCameras } from "./trail-cameras";

const TICK_MS = idiv(1000, TICKS_PER_SECOND);
/** After a long frame the island slows down rather than leaps. */
const MAX_FRAME_MS = 100;
/** The work of reading and dropping cells that one frame may start, in the units of `Population.effort`: about 1 ms. */
const FRAME_EFFORT = 60;
/** About 150 KB. */
const MAX_TREE_NODES = 500;
/** A creature this near the screen's centre can be followed, in screen pixels. */
export const FOLLOW_RADIUS = 24;
/** What shows only in a beam stays for this long after it, which gives time to press the shutter. */
export const AFTERGLOW_TICKS = 40;

/** A creature as the game sees it. One object serves every answer, so copy what must be kept. */
export interface Whereabouts {
  /** Only a named creature has one. */
  name: string | undefined;
  /** Its kind, such as "fox". */
  label: string;
  /** Its middle in world pixels, and its longer side. */
  x: number;
  y: number;
  size: number;
  /** Whether it is being drawn on the screen. */
  isShowing: boolean;
  isInBeam: boolean;
  isMoving: boolean;
  isFleeing: boolean;
  /** The codes by which lamps brighten it. */
  light: number;
}

/** Plain data, for saves. */
export interface SavedLife {
  readonly time: number;
  readonly cameras: readonly SavedTrailCamera[];
}

/** Ticks between steps. Further out, nothing moves by a whole pixel any sooner. */
function stepTicks(scale: number): number {
  return scale <= 2 ? 2 : scale === 4 ? 4 : 6;
}

/** Everything that lives on the island, with no drawing: it runs unchanged in Node and in Lua. */
export class Habitat {
  /** Ticks since the watch began. */
  time = 0;
  readonly zones = new Zones<Creature>();
  readonly tree: BspTree<Creature>;
  readonly population: Population;
  readonly stage: Stage;
  readonly beams: Beams;
  readonly trail: TrailCameras;
  readonly follower = new Follow(PADDED_BOX);
  /** A hash of all that would be drawn, which tells one frame from the next. */
  appearance = 0;

  private readonly surroundings: Surroundings;
  private spareMs = 0;
  /** The time that the screen shows, which moves in steps. */
  private shownTime = -1;
  private shownX = 0;
  private shownY = 0;
  private readonly answer: Whereabouts = {
    name: undefined,
    label: "",
    x: 0,
    y: 0,
    size: 0,
    isShowing: false,
    isInBeam: false,
    isMoving: false,
    isFleeing: false,
    light: 0,
  };

  constructor(manifest: LifeManifest, words: Words) {
    if (manifest.version !== LIFE_VERSION) {
      throw `The island's life is in format ${manifest.version} and this game reads format ${LIFE_VERSION}: build it again`;
    }
    this.tree = new BspTree(words, 0);
    this.population = new Population(manifest, words, this.zones);
    this.surroundings = new Surroundings(this.population);
    this.stage = new Stage(this.population, this.zones, this.tree);
    this.beams = new Beams(manifest.lighthouse, words, this.tree, this.stage);
    this.trail = new TrailCameras(this.population, this.zones, this.tree, this.stage);
  }

  /**
   * One frame. While following, it steers `view`, and `look` is up (-1), down (1) or neither (0). A hasty view
   * is too fast to see anything in, and shows no creatures, like a far zoom. True when something on the screen has moved.
   */
  update(view: View, elapsedMs: number, look: number, isHasty: boolean = false): boolean {
    const ms = this.spareMs + (elapsedMs < MAX_FRAME_MS ? elapsedMs : MAX_FRAME_MS);
    const time = this.time + idiv(ms, TICK_MS);
    this.spareMs = imod(ms, TICK_MS);
    this.time = time;
    // It never runs backwards when a zoom lengthens the step.
    const shownTime = Math.max(this.shownTime, time - imod(time, stepTicks(view.scale)));
    this.trail.time = shownTime;

    const followed = this.stage.favourite;
    if (followed !== undefined) {
      moveTo(followed, shownTime);
      this.follower.step(view, followed.x, followed.y - (followed.kind.height >> 1), look);
    }
    return this.show(view, isHasty ? 0 : view.zoom, shownTime, false);
  }

  /** With no time passing, goes on waking what belongs in a view. True when something on the screen has changed. */
  settle(view: View): boolean {
    return this.show(view, view.zoom, Math.max(0, this.shownTime), this.beams.isWaiting);
  }

  /** Whether every creature near the view has been woken, and every lantern lit. After a jump that takes a few frames. */
  isSettled(): boolean {
    return this.surroundings.isComplete && !this.beams.isWaiting;
  }

  /** Whether a creature on the screen is drawn. */
  isOut(creature: Creature): boolean {
    const habit = creature.habit;
    return habit === Habit.Glimmering ? this.shownTime - creature.litAt <= AFTERGLOW_TICKS : habit !== Habit.Wary;
  }

  isLit(creature: Creature): boolean {
    return creature.litAt === this.shownTime;
  }

  /** A named creature, wherever it is. */
  locate(name: string): Readonly<Whereabouts> | undefined {
    const creature = this.population.named(name);
    return creature === undefined ? undefined : this.describe(creature);
  }

  /** The creature on the screen whose box is nearest the centre, if that is within `radius` screen pixels. */
  nearest(view: View, radius: number): Readonly<Whereabouts> | undefined {
    const creature = this.findNearest(view, radius);
    return creature === undefined ? undefined : this.describe(creature);
  }

  /** Locks the view to the creature at its centre. False when there is none. */
  follow(view: View): boolean {
    const creature = this.findNearest(view, FOLLOW_RADIUS);
    if (creature === undefined) return false;
    this.population.hold(creature);
    this.release();
    this.stage.favourite = creature;
    this.follower.start(view);
    return true;
  }

  release(): void {
    const creature = this.stage.favourite;
    if (creature === undefined) return;
    this.stage.favourite = undefined;
    this.follower.shift.offset = 0;
    this.population.release(creature);
  }

  followed(): Readonly<Whereabouts> | undefined {
    const creature = this.stage.favourite;
    return creature === undefined ? undefined : this.describe(creature);
  }

  save(): SavedLife {
    return { time: this.time, cameras: this.trail.save() };
  }

  /** Call before the first update. */
  restore(saved: SavedLife): void {
    this.time = saved.time;
    this.trail.restore(saved.cameras, saved.time);
  }

  private show(view: View, zoom: number, shownTime: number, mustStep: boolean): boolean {
    const { stage, population, surroundings, trail } = this;
    population.effort = 0;
    const isElsewhere = stage.frame(view, zoom);
    if (isElsewhere) surroundings.follow();
    if (!surroundings.isTidy) surroundings.tidy(stage.screen, zoom, FRAME_EFFORT >> 1);
    if (!surroundings.isComplete) surroundings.gather(stage.screen, zoom, shownTime, FRAME_EFFORT);
    else if (trail.isGathering) trail.gather();
    population.reportSince(this.shownTime, shownTime);

    const isNewStep = mustStep || isElsewhere || shownTime !== this.shownTime || population.effort > 0;
    if (!isNewStep && view.originX === this.shownX && view.originY === this.shownY) return false;
    this.shownTime = shownTime;
    this.shownX = view.originX;
    this.shownY = view.originY;
    stage.step(shownTime);
    if (isNewStep) {
      if (this.tree.nodesRead > MAX_TREE_NODES && this.beams.count === 0) this.tree.forget();
      this.beams.step(shownTime);
    }
    const appearance = this.hashAppearance(view.scale);
    const hasChanged = appearance !== this.appearance;
    this.appearance = appearance;
    return hasChanged;
  }

  private findNearest(view: View, radius: number): Creature | undefined {
    const { visible, visibleCount } = this.stage;
    const reach = radius * view.scale;
    let nearest: Creature | undefined;
    let least = 0;
    for (const index of $range(0, visibleCount - 1)) {
      const creature = visible[index];
      const { width, height } = creature.kind;
      const dx = Math.abs(creature.x - view.centreX);
      const dy = Math.abs(creature.y - (height >> 1) - view.centreY);
      const gapX = Math.max(0, dx - (width >> 1));
      const gapY = Math.max(0, dy - (height >> 1));
      if (gapX * gapX + gapY * gapY > reach * reach || !this.isOut(creature)) continue;
      if (nearest === undefined || dx + dy < least) {
        nearest = creature;
        least = dx + dy;
      }
    }
    return nearest;
  }

  private describe(creature: Creature): Whereabouts {
    const { answer, stage } = this;
    const time = Math.max(0, this.shownTime);
    const { label, width, height } = creature.kind;
    moveTo(creature, time);
    let isOnScreen = false;
    for (const index of $range(0, stage.visibleCount - 1)) if (stage.visible[index] === creature) isOnScreen = true;
    answer.name = this.population.nameOf(creature);
    answer.label = label;
    answer.x = creature.x;
    answer.y = creature.y - (height >> 1);
    answer.size = Math.max(width, height);
    answer.isShowing = isOnScreen && this.isOut(creature);
    answer.isInBeam = time - creature.litAt <= AFTERGLOW_TICKS;
    answer.isMoving = isMoving(creature, time);
    answer.isFleeing = time - creature.startledAt < FRIGHT_TICKS;
    answer.light = lampLightOf(creature);
    return answer;
  }

  private hashAppearance(scale: number): number {
    const { visible, visibleCount } = this.stage;
    // Sprites are drawn on even pixels.
    const grain = 2 * scale;
    let hash = this.beams.count === 0 ? 0 : iadd(imul(this.shownTime, 8), this.beams.count);
    for (const index of $range(0, visibleCount - 1)) {
      const creature = visible[index];
      if (creature.habit !== Habit.Plain && !this.isOut(creature)) continue;
      hash = iadd(imul(hash, 92821), idiv(creature.x, grain));
      hash = iadd(imul(hash, 92821), idiv(creature.y, grain));
      hash = iadd(imul(hash, 92821), creature.sprite);
    }
    return hash;
  }
}
