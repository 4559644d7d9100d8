import { idiv, imod } from "../../math/int32";
import type { Rect } from "../../math/rect";
import type { Zones } from "../../camera/zones";
import type { Words } from "../../sight/words";
import { type Creature, embody, endOfRecord, idOf, moveTo, newCreature, routeMeets } from "./creature";
import { type Layer, type LifeManifest, REPORT_TICKS } from "./life-format";

/** The side of the tiles on which creatures report to the cameras, in world pixels. */
export const EVENT_TILE = 256;

/** Made in advance, so that the first crowded view does not pay for them. */
const FIRST_SPARES = 192;
/** Finding a cell, and waking or releasing a creature, cost about as much as reading this many words. */
const CELL_EFFORT = 10;
const WAKING_EFFORT = 10;
const RELEASE_EFFORT = 3;

/** The creatures that are awake: those near a camera. All the others are only records in a file. */
export class Population {
  awake = 0;
  /** Grows with the work of reading cells, in words read, so that callers can spread that over frames. */
  effort = 0;
  /** The awake creatures, by the tick of the round on which they report. */
  readonly shifts: Creature[][] = [];

  /** The named creatures that have been read, by id. They are kept, as the game asks after them. */
  private readonly characters: Record<number, Creature | undefined> = {};
  private readonly idsByName: Record<string, number | undefined> = {};
  private readonly spares: Creature[] = [];

  constructor(
    readonly manifest: LifeManifest,
    private readonly words: Words,
    private readonly zones: Zones<Creature>,
  ) {
    const noWords: number[] = [];
    for (const shift of $range(0, REPORT_TICKS - 1)) this.shifts[shift] = [];
    for (const spare of $range(0, FIRST_SPARES - 1)) this.spares[spare] = newCreature(manifest.kinds[0], noWords);
    for (const id of $range(0, manifest.named.length - 1)) this.idsByName[manifest.named[id].name] = id;
  }

  /** Wakes a cell's creatures, or those whose routes meet `area`, and adds them to `held` until it is released. */
  holdCell(layer: Layer, cell: number, time: number, held: Creature[], area?: Readonly<Rect>): void {
    const [start, end] = this.words.read(layer.index + cell, 2);
    this.effort += CELL_EFFORT + end - start;
    if (start === end) return;
    const words = this.words.read(start, end - start);
    let at = 0;
    while (at < words.length) {
      if (area === undefined || routeMeets(words, at, area)) {
        const creature = this.find(words[at]) ?? this.create(words, at);
        held.push(creature);
        this.hold(creature);
        if (creature.holds === 1) this.report(creature, time);
      }
      at = endOfRecord(words, at);
    }
  }

  hold(creature: Creature): void {
    creature.holds++;
    if (creature.holds > 1) return;
    this.awake++;
    this.shifts[imod(idOf(creature), REPORT_TICKS)].push(creature);
  }

  /** Releases every creature in `held`, and empties it. */
  releaseAll(held: Creature[]): void {
    this.effort += RELEASE_EFFORT * held.length;
    for (const index of $range(held.length - 1, 0, -1)) {
      this.release(held[index]);
      held.pop();
    }
  }

  release(creature: Creature): void {
    creature.holds--;
    if (creature.holds > 0) return;
    this.awake--;
    const id = idOf(creature);
    const shift = this.shifts[imod(id, REPORT_TICKS)];
    shift[shift.indexOf(creature)] = shift[shift.length - 1];
    shift.pop();
    if (!creature.isOnStage) this.retire(creature);
  }

  /** Reuses a creature that is neither held nor on the stage. */
  retire(creature: Creature): void {
    if (idOf(creature) >= this.manifest.named.length) this.spares.push(creature);
  }

  /** A named creature, awake or not. */
  named(name: string): Creature | undefined {
    const id = this.idsByName[name];
    if (id === undefined) return undefined;
    const { offset, length } = this.manifest.named[id];
    return this.characters[id] ?? this.create(this.words.read(offset, length), 0);
  }

  nameOf(creature: Creature): string | undefined {
    const named = this.manifest.named;
    const id = idOf(creature);
    return id < named.length ? named[id].name : undefined;
  }

  /** Has each creature whose turn fell after `before`, and up to `time`, tell the cameras where it is then. */
  reportSince(before: number, time: number): void {
    for (const tick of $range(Math.max(before + 1, time - REPORT_TICKS + 1), time)) {
      for (const creature of this.shifts[imod(tick, REPORT_TICKS)]) this.report(creature, time);
    }
  }

  private report(creature: Creature, time: number): void {
    moveTo(creature, time);
    this.zones.deliver(idiv(creature.x, EVENT_TILE), idiv(creature.y, EVENT_TILE), creature);
  }

  /** A shift is short. A table by id would be rebuilt every so often as creatures came and went, which takes milliseconds. */
  private find(id: number): Creature | undefined {
    for (const creature of this.shifts[imod(id, REPORT_TICKS)]) if (creature.words[creature.at] === id) return creature;
    return this.characters[id];
  }

  private create(words: readonly number[], at: number): Creature {
    const kinds = this.manifest.kinds;
    const creature = this.spares.pop() ?? newCreature(kinds[0], words);
    embody(creature, kinds, words, at);
    if (words[at] < this.manifest.named.length) this.characters[words[at]] = creature;
    this.effort += WAKING_EFFORT;
    return creature;
  }
}
