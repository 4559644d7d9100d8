/** A creature that is awake. Where it is follows from its record and the time, and from its last fright. */
import { idiv, imod } from "../../math/int32";
import type { Rect } from "../../math/rect";
import { DEGREE, QUARTER_TURN, sine, TURN, turnBetween } from "../../sight/angle";
import type { Entity } from "../../sight/bsp-tree";
import { Habit, HEADER_WORDS, type Kind, REFUGE_WORDS, STOP_WORDS } from "./life-format";

/** A time before any that the game reaches. */
export const LONG_AGO = -1000000;

const BOLT_TICKS = 30;
const HIDE_TICKS = 110;
const RETURN_TICKS = 180;
export const FRIGHT_TICKS = BOLT_TICKS + HIDE_TICKS + RETURN_TICKS;
const BOLT_FRAME_TICKS = 3;

const TURNING_TICKS = 30;
const SWAY = 5 * DEGREE;
/** The angle by which a lantern's sway advances each tick. */
const SWAY_RATE = 12;

/** Sixteen fields and no more: a seventeenth would double its size in Lua. */
export interface Creature extends Entity {
  /** Its record is in `words`, from `at`. */
  words: readonly number[];
  at: number;
  kind: Kind;
  habit: Habit;
  sprite: number;
  /** Where the stop that it last reached is in `words`, when it did, and when it reaches the next. */
  stop: number;
  arrivedAt: number;
  nextArrival: number;
  startledAt: number;
  /** Where the place that it last bolted to is in `words`. */
  refuge: number;
  litAt: number;
  /** How many cells, cameras and followers keep it awake. */
  holds: number;
  isOnStage: boolean;
}

export function newCreature(kind: Kind, words: readonly number[]): Creature {
  return {
    x: 0,
    y: 0,
    neighbours: undefined,
    words,
    at: 0,
    kind,
    habit: Habit.Plain,
    sprite: 0,
    stop: 0,
    arrivedAt: LONG_AGO,
    nextArrival: LONG_AGO,
    startledAt: LONG_AGO,
    refuge: 0,
    litAt: LONG_AGO,
    holds: 0,
    isOnStage: false,
  };
}

/** Makes `creature` the one whose record starts at `at`. */
export function embody(creature: Creature, kinds: readonly Kind[], words: readonly number[], at: number): void {
  creature.words = words;
  creature.at = at;
  creature.kind = kinds[words[at + 1] & 0xff];
  creature.habit = (words[at + 1] >> 8) & 0xf;
  creature.nextArrival = LONG_AGO;
  creature.startledAt = LONG_AGO;
  creature.litAt = LONG_AGO;
}

export function idOf(creature: Creature): number {
  return creature.words[creature.at];
}

export function layerOf(creature: Creature): number {
  return (creature.words[creature.at + 1] >> 12) & 0xf;
}

/** The codes by which lamps brighten it where it is. */
export function lampLightOf(creature: Creature): number {
  return creature.words[creature.stop + 3] & 0xff;
}

function endOfStops(words: readonly number[], at: number): number {
  return at + HEADER_WORDS + (words[at + 1] >> 16) * STOP_WORDS;
}

export function endOfRecord(words: readonly number[], at: number): number {
  const habit: Habit = (words[at + 1] >> 8) & 0xf;
  return endOfStops(words, at) + (habit === Habit.Shy ? REFUGE_WORDS : 0);
}

/** Whether the box of any leg of the record's route meets `area`. */
export function routeMeets(words: readonly number[], at: number, area: Readonly<Rect>): boolean {
  const last = endOfStops(words, at) - STOP_WORDS;
  let fromX = words[last];
  let fromY = words[last + 1];
  for (const stop of $range(at + HEADER_WORDS, last, STOP_WORDS)) {
    const x = words[stop];
    const y = words[stop + 1];
    const across = (x >= area.left || fromX >= area.left) && (x < area.right || fromX < area.right);
    if (across && (y >= area.top || fromY >= area.top) && (y < area.bottom || fromY < area.bottom)) return true;
    fromX = x;
    fromY = y;
  }
  return false;
}

function findStop(creature: Creature, time: number): void {
  const { words, at } = creature;
  const timing = words[at + 2];
  let stop = at + HEADER_WORDS;
  let arrivedAt = time - imod(time + (timing >> 16), timing & 0xffff);
  for (;;) {
    const nextArrival = arrivedAt + (words[stop + 2] & 0xffff) + (words[stop + 2] >> 16);
    if (time < nextArrival) {
      creature.stop = stop;
      creature.arrivedAt = arrivedAt;
      creature.nextArrival = nextArrival;
      return;
    }
    arrivedAt = nextArrival;
    stop += STOP_WORDS;
  }
}

/** Puts it where it is at `time`, in the right frame. */
export function moveTo(creature: Creature, time: number): void {
  if (time >= creature.nextArrival || time < creature.arrivedAt) findStop(creature, time);
  const { words, stop } = creature;
  const ticks = words[stop + 2];
  const travelled = time - creature.arrivedAt - (ticks & 0xffff);
  let x = words[stop];
  let y = words[stop + 1];
  let gait = creature.kind.resting;
  let facing = (words[stop + 3] >> 8) & 0xfff;
  if (travelled >= 0) {
    const first = creature.at + HEADER_WORDS;
    const next = stop + STOP_WORDS < first + (words[creature.at + 1] >> 16) * STOP_WORDS ? stop + STOP_WORDS : first;
    const travel = ticks >> 16;
    x += idiv((words[next] - x) * travelled, travel);
    y += idiv((words[next + 1] - y) * travelled, travel);
    gait = creature.kind.moving;
    facing = words[stop + 3] >> 20;
  }
  creature.x = x;
  creature.y = y;
  if (time - creature.startledAt < FRIGHT_TICKS) {
    bolt(creature, Math.max(0, time - creature.startledAt));
    return;
  }
  const frame = imod(idiv(time + words[creature.at], gait.frameTicks), gait.frames);
  creature.sprite = gait.first + frame + (facing > QUARTER_TURN && facing < TURN - QUARTER_TURN ? gait.frames : 0);
}

/** Pulls it from its route towards its refuge: quickly there, a wait, and slowly back. */
function bolt(creature: Creature, ticks: number): void {
  const { words, refuge, kind } = creature;
  const dx = words[refuge] - creature.x;
  const dy = words[refuge + 1] - creature.y;
  const isBolting = ticks < BOLT_TICKS;
  const isHiding = !isBolting && ticks < BOLT_TICKS + HIDE_TICKS;
  const share = isBolting ? ticks : isHiding ? 1 : FRIGHT_TICKS - ticks;
  const whole = isBolting ? BOLT_TICKS : isHiding ? 1 : RETURN_TICKS;
  creature.x += idiv(dx * share, whole);
  creature.y += idiv(dy * share, whole);
  const gait = isHiding ? kind.resting : kind.moving;
  const frame = imod(idiv(ticks, isBolting ? BOLT_FRAME_TICKS : gait.frameTicks), gait.frames);
  // Once it has stopped, it looks back the way that it came.
  creature.sprite = gait.first + frame + (dx < 0 === isBolting ? gait.frames : 0);
}

/** Sends a shy creature to whichever of its refuges lies more nearly away from a light. */
export function startle(creature: Creature, time: number, lightX: number, lightY: number): void {
  const since = time - creature.startledAt;
  if (since < BOLT_TICKS + HIDE_TICKS) return;
  if (since < FRIGHT_TICKS) {
    // Caught creeping back: it bolts again from where it has got to.
    creature.startledAt = time - idiv((FRIGHT_TICKS - since) * BOLT_TICKS, RETURN_TICKS);
    return;
  }
  const words = creature.words;
  const first = endOfStops(words, creature.at);
  const towardsSecond =
    (words[first + 2] - words[first]) * (creature.x - lightX) +
    (words[first + 3] - words[first + 1]) * (creature.y - lightY);
  creature.refuge = towardsSecond > 0 ? first + 2 : first;
  creature.startledAt = time;
}

export function isMoving(creature: Creature, time: number): boolean {
  const since = time - creature.startledAt;
  if (since < FRIGHT_TICKS) return since < BOLT_TICKS || since >= BOLT_TICKS + HIDE_TICKS;
  return time - creature.arrivedAt >= (creature.words[creature.stop + 2] & 0xffff);
}

/** Where a watchman who has been moved to `time` points his lantern. It swings round as he stops and starts. */
export function lanternAngle(creature: Creature, time: number): number {
  const { words, at, stop } = creature;
  const rest = words[stop + 2] & 0xffff;
  const gaze = (words[stop + 3] >> 8) & 0xfff;
  const elapsed = time - creature.arrivedAt;
  const isResting = elapsed < rest;
  const previous = (stop === at + HEADER_WORDS ? endOfStops(words, at) : stop) - STOP_WORDS;
  const from = isResting ? words[previous + 3] >> 20 : gaze;
  const to = isResting ? gaze : words[stop + 3] >> 20;
  const turning = Math.max(1, Math.min(TURNING_TICKS, isResting ? rest : words[stop + 2] >> 16));
  const turned = Math.min(turning, isResting ? elapsed : elapsed - rest);
  return from + idiv(turnBetween(from, to) * turned, turning) + sine(SWAY, imod(time, TURN) * SWAY_RATE);
}
