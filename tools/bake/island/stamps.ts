/** What to draw for a group, at each composed zoom. */
import { type Group, type Member, PLACEMENT_GRID } from "../../../assets/island/kit/types";
import { CLEAR } from "../plates/plate";
import { type Drawable, PLAIN_GROUND, poolArt, propArt } from "./art";
import { aligned, type Box, moved, overlaps, union } from "../../../assets/island/kit/box";
import { inked } from "./crisp";
import { flattened, halvedLayer, shrunkLayer } from "./layer";
import { footOf, poolsOf } from "./members";
import { memoized } from "../../../assets/island/kit/memo";
import { groundOf } from "./patches";
import { drawPicture, filledPicture, type Picture } from "./picture";
import { liftAt, type Pool, poolBox } from "./pools";
import { MERGED_STEPS } from "./zooms";

/** Lamps raise props up to this size, by one of these lifts. Each use of one stores the prop again. */
const LARGEST_LIT = 128;
const LIFTS = [6, 3];
/** Where pools meet, the parts this bright are drawn again, so that one's dim rim does not cut the other's middle. */
const CORE_LIFT = 4;

/** Every group's flat layer is drawn before any group's upright one. */
export const TIERS = ["flat", "upright"] as const;
export type Tier = (typeof TIERS)[number];

/** A picture with its foot at `x`, `y` of the deepest zoom. */
export interface Stamp {
  readonly art: Drawable;
  readonly x: number;
  readonly y: number;
}

function memberStamp(member: Member, pools: readonly Pool[]): Stamp {
  const { prop } = member;
  const takesLight = prop.lamp === undefined && Math.max(prop.width, prop.height) <= LARGEST_LIT;
  const light = takesLight ? Math.max(0, ...pools.map((pool) => liftAt(pool, member.x, member.y))) : 0;
  const lift = LIFTS.find((level) => level <= light) ?? 0;
  return { art: propArt(prop, member.flip, lift), ...footOf(member) };
}

function poolStamps(group: Group, pools: readonly Pool[]): Stamp[] {
  const stamp = ({ size, x, y }: Pool, leastLift: number): Stamp => {
    return { art: poolArt(size, group.ground ?? PLAIN_GROUND, leastLift), x, y };
  };
  const cut = pools.filter((pool, index) => {
    return pools.slice(index + 1).some((later) => overlaps(poolBox(pool), poolBox(later)));
  });
  return [...pools.map((pool) => stamp(pool, 1)), ...cut.map((pool) => stamp(pool, CORE_LIFT))];
}

const separateStamps = memoized((group: Group): Record<Tier, Stamp[]> => {
  const pools = poolsOf(group);
  const flat = group.members.filter(({ prop }) => prop.flat === true);
  const upright = group.members.filter(({ prop }) => prop.flat !== true).sort((a, b) => a.y - b.y);
  return {
    flat: [...poolStamps(group, pools), ...flat.map((member) => memberStamp(member, pools))],
    upright: upright.map((member) => memberStamp(member, pools)),
  };
});

function boxRound(stamps: readonly Stamp[]): Box {
  return aligned(union(stamps.map(({ art, x, y }) => moved(art.at(0), x, y))), PLACEMENT_GRID);
}

function merge(group: Group, stamps: readonly Stamp[]): Stamp[] {
  if (stamps.length === 0) return [];
  const whole = filledPicture(boxRound(stamps), CLEAR);
  for (const { art, x, y } of stamps) drawPicture(whole, art.at(0), x, y);
  const layer = shrunkLayer(whole, MERGED_STEPS);
  const { light, code } = groundOf(group.ground ?? PLAIN_GROUND);
  const pictures = [layer, halvedLayer(layer)].map((shrunk) => inked(flattened(shrunk, light), code));
  const at = (steps: number): Picture => pictures[steps - MERGED_STEPS];
  return [{ art: { name: group.name, account: "group", at }, x: 0, y: 0 }];
}

const mergedStamps = memoized((group: Group): Record<Tier, Stamp[]> => {
  const { flat, upright } = separateStamps(group);
  return { flat: merge(group, flat), upright: merge(group, upright) };
});

/** Back to front, from the group's origin. */
export function stampsOf(group: Group, tier: Tier, steps: number): readonly Stamp[] {
  return (steps < MERGED_STEPS ? separateStamps(group) : mergedStamps(group))[tier];
}

/** All that the group paints, at the deepest zoom. */
export function paintedBoxOf(group: Group): Box {
  const { flat, upright } = separateStamps(group);
  return boxRound([...flat, ...upright]);
}
