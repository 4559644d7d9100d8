/** What a trail camera records. It is saved, so it holds names and never a number that the baker gave out. */
import { imod } from "../../math/int32";
import { type Creature, lampLightOf } from "./creature";
import type { Kind } from "./life-format";
import type { Population } from "./population";

export interface Pose {
  readonly gait: "moving" | "resting";
  readonly frame: number;
  readonly facesLeft: boolean;
}

/** The moment at which a camera fired: all that is needed to compose its picture later. */
export interface Shot {
  readonly time: number;
  /** Only a named creature has one. */
  readonly name?: string;
  /** Its kind, such as "fox". */
  readonly label: string;
  /** The creature's middle in world pixels, and its longer side. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly footY: number;
  readonly pose: Pose;
  readonly light: number;
}

function sizeOf(kind: Kind): number {
  return Math.max(kind.width, kind.height);
}

function poseOf({ kind, sprite }: Creature): Pose {
  const gait =
    sprite >= kind.moving.first && sprite < kind.moving.first + 2 * kind.moving.frames ? "moving" : "resting";
  const { first, frames } = kind[gait];
  return { gait, frame: imod(sprite - first, frames), facesLeft: sprite - first >= frames };
}

export function shotOf(creature: Creature, name: string | undefined, time: number): Shot {
  const { kind, x, y } = creature;
  return {
    time,
    name,
    label: kind.label,
    x,
    y: y - (kind.height >> 1),
    size: sizeOf(kind),
    footY: y,
    pose: poseOf(creature),
    light: lampLightOf(creature),
  };
}

/**
 * Kinds can share a label, as an engine and its carriages do, so the nearest in size is taken. Of equals it is the last,
 * because the named creatures' kinds come first.
 */
function kindLike({ label, size }: Shot, kinds: readonly Kind[]): Kind | undefined {
  let best: Kind | undefined;
  for (const kind of kinds) {
    if (kind.label !== label) continue;
    if (best === undefined || Math.abs(sizeOf(kind) - size) <= Math.abs(sizeOf(best) - size)) best = kind;
  }
  return best;
}

/** The sprite that shows a shot in this release. Nothing when the island no longer has such a creature. */
export function spriteOf(shot: Shot, population: Population): number | undefined {
  const character = shot.name === undefined ? undefined : population.named(shot.name);
  const kind = character?.kind ?? kindLike(shot, population.manifest.kinds);
  if (kind === undefined) return undefined;
  const { gait, frame, facesLeft } = shot.pose;
  const { first, frames } = kind[gait];
  return first + imod(frame, frames) + (facesLeft ? frames : 0);
}
