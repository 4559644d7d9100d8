import { cull } from "../../camera/camera";
import { type Listener, tileSpan, type ZoneCamera, type Zones } from "../../camera/zones";
import { idiv, imod } from "../../math/int32";
import { emptyRect, type Rect } from "../../math/rect";
import { DEGREE } from "../../sight/angle";
import type { BspTree } from "../../sight/bsp-tree";
import { Beam } from "./beams";
import { type Creature, idOf } from "./creature";
import { Habit, TICKS_PER_SECOND } from "./life-format";
import { EVENT_TILE, type Population } from "./population";
import { type Shot, shotOf } from "./shot";
import type { Stage } from "./stage";
import { gridOf } from "./surroundings";

export const MAX_TRAIL_CAMERAS = 8;
export const TRAIL_FIELD = 70 * DEGREE;
export const TRAIL_RANGE = 400;
/** One passer-by's shot stays for at least this long, from its taking or from a launch, before another's replaces it. */
const REWIND_TICKS = 20 * TICKS_PER_SECOND;

const enum Worth {
  PasserBy,
  Named,
  Wanted,
}

export interface SavedTrailCamera {
  readonly x: number;
  readonly y: number;
  readonly degrees: number;
  readonly shot?: Shot;
}

export class TrailCamera implements Listener<Creature> {
  /** 0 is east, and 90 south. */
  degrees = 0;
  /** Set it to nothing once the player has taken the picture out. */
  shot: Shot | undefined;
  /** Who is in the shot. It is not saved, because each bake numbers the creatures anew. */
  caughtId: number | undefined;
  readonly cone: Beam;

  /** The square that its cone can sweep, so that aiming changes neither its zone nor whom it keeps awake. */
  readonly area: Rect;
  readonly held: Creature[] = [];
  readonly zoneCamera: ZoneCamera<Creature>;
  /** How many layers' creatures it has woken. */
  layersHeld = 0;

  constructor(
    readonly x: number,
    readonly y: number,
    private readonly owner: TrailCameras,
  ) {
    this.cone = new Beam(TRAIL_FIELD, TRAIL_RANGE, owner.tree);
    this.area = { left: x - TRAIL_RANGE, top: y - TRAIL_RANGE, right: x + TRAIL_RANGE, bottom: y + TRAIL_RANGE };
    const left = idiv(this.area.left, EVENT_TILE);
    const top = idiv(this.area.top, EVENT_TILE);
    const span = tileSpan(2 * TRAIL_RANGE, EVENT_TILE);
    this.zoneCamera = owner.zones.add(this, { left, top, right: left + span, bottom: top + span });
  }

  hear(creature: Creature): void {
    if (this.cone.sees(creature.x, creature.y)) this.owner.trigger(this, creature);
  }
}

/** The cameras that the player leaves about the island. */
export class TrailCameras {
  readonly cameras: TrailCamera[] = [];
  /** The one whose cone shows. It does not fire while it is being aimed. */
  aiming: TrailCamera | undefined;
  /** Counts the changes that show on the screen. */
  edition = 0;
  time = 0;
  /** Whether `gather` may have work to do. */
  isGathering = false;

  private wanted: readonly string[] = [];
  private restoredAt = 0;
  private fired: TrailCamera | undefined;
  private readonly range = emptyRect();

  constructor(
    private readonly population: Population,
    readonly zones: Zones<Creature>,
    readonly tree: BspTree<Creature>,
    private readonly stage: Stage,
  ) {}

  /** Sets a camera down at a world pixel. Gives nothing when all are in use. */
  place(x: number, y: number, degrees: number): TrailCamera | undefined {
    if (this.cameras.length === MAX_TRAIL_CAMERAS) return undefined;
    const camera = new TrailCamera(x, y, this);
    this.cameras.push(camera);
    this.isGathering = true;
    this.aim(camera, degrees);
    return camera;
  }

  aim(camera: TrailCamera, degrees: number): void {
    camera.degrees = imod(degrees, 360);
    camera.cone.aim(camera.x, camera.y, camera.degrees * DEGREE);
    camera.cone.look(this.tree);
    if (camera === this.aiming) camera.cone.outline.trace();
    this.edition++;
  }

  /** Shows one camera's cone, or none. */
  showCone(camera: TrailCamera | undefined): void {
    this.aiming = camera;
    camera?.cone.outline.trace();
    this.edition++;
  }

  pickUp(camera: TrailCamera): void {
    const index = this.cameras.indexOf(camera);
    if (index < 0) return;
    this.cameras.splice(index, 1);
    this.zones.remove(camera.zoneCamera);
    this.population.releaseAll(camera.held);
    if (this.aiming === camera) this.aiming = undefined;
    if (this.fired === camera) this.fired = undefined;
    this.edition++;
  }

  /** The names of the creatures whose shots nothing may replace. */
  setWanted(names: readonly string[]): void {
    this.wanted = names;
  }

  isWanted(shot: Shot): boolean {
    return this.worthOf(shot.name) === Worth.Wanted;
  }

  /** The camera that has fired since this was last called; of several, the one with the best shot. */
  takeFired(): TrailCamera | undefined {
    const fired = this.fired;
    this.fired = undefined;
    return fired;
  }

  save(): SavedTrailCamera[] {
    return this.cameras.map(({ x, y, degrees, shot }) => ({ x, y, degrees, shot }));
  }

  restore(saved: readonly SavedTrailCamera[], time: number): void {
    this.restoredAt = time;
    while (this.cameras.length > 0) this.pickUp(this.cameras[0]);
    for (const { x, y, degrees, shot } of saved) {
      const camera = this.place(x, y, degrees);
      if (camera !== undefined) camera.shot = shot;
    }
  }

  /** Wakes those who may pass a new camera, a layer at a time. */
  gather(): void {
    const { population, range } = this;
    const layers = population.manifest.layers;
    for (const camera of this.cameras) {
      if (camera.layersHeld === layers.length) continue;
      const layer = layers[camera.layersHeld];
      camera.layersHeld++;
      cull(gridOf(layer), camera.area, range);
      for (const row of $range(range.top, range.bottom - 1)) {
        for (const column of $range(range.left, range.right - 1)) {
          population.holdCell(layer, row * layer.columns + column, this.time, camera.held, camera.area);
        }
      }
      return;
    }
    this.isGathering = false;
  }

  /** Fires a camera at a creature in its sight, unless that would spoil a better shot. */
  trigger(camera: TrailCamera, creature: Creature): void {
    const habit = creature.habit;
    if (camera === this.aiming || habit === Habit.Glimmering) return;
    if (habit === Habit.Wary && this.stage.isNear(creature)) return;
    const name = this.population.nameOf(creature);
    const worth = this.worthOf(name);
    const old = camera.shot;
    if (old !== undefined && worth <= this.worthOf(old.name)) {
      const age = this.time - Math.max(old.time, this.restoredAt);
      if (old.name !== undefined || camera.caughtId === idOf(creature) || age < REWIND_TICKS) return;
    }
    camera.shot = shotOf(creature, name, this.time);
    camera.caughtId = idOf(creature);
    if (worth >= this.worthOf(this.fired?.shot?.name)) this.fired = camera;
    this.edition++;
  }

  private worthOf(name: string | undefined): Worth {
    if (name === undefined) return Worth.PasserBy;
    return this.wanted.includes(name) ? Worth.Wanted : Worth.Named;
  }
}
