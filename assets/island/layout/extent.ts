import { type Box, boxBetween, moved, union } from "../kit/box";
import { memoized } from "../kit/memo";
import type { Group, Member } from "../kit/types";

/** The room that a group needs, from its origin. */
export interface Extent {
  /** The box of each member's picture. */
  readonly pictures: readonly Box[];
  /** The ground under each member that is not raised. */
  readonly feet: readonly Box[];
  /** The ground that its lamps light most. */
  readonly pools: readonly Box[];
  readonly box: Box;
}

/** Half the depth of ground under something that says nothing of its own. */
const FOOTHOLD = 16;
const POOL = boxBetween(-112, -48, 112, 48);

export function pictureOf({ prop, x, y, raised = 0 }: Member): Box {
  return boxBetween(x - prop.width / 2, y - raised - prop.height, x + prop.width / 2, y - raised);
}

function footOf(member: Member): Box {
  const { prop, x, y } = member;
  if (prop.flat === true) return pictureOf(member);
  const half = Math.max(FOOTHOLD, (prop.solid?.width ?? prop.width) / 2);
  return boxBetween(x - half, y - Math.max(FOOTHOLD, prop.solid?.depth ?? 0), x + half, y + FOOTHOLD);
}

export const extentOf = memoized((group: Group): Extent => {
  // Largest first, as those are the likeliest to be in the way.
  const pictures = group.members.map(pictureOf).sort((a, b) => b.width * b.height - a.width * a.height);
  const feet = group.members.filter((member) => (member.raised ?? 0) === 0).map(footOf);
  const pools = group.members.filter(({ prop }) => prop.lamp !== undefined).map(({ x, y }) => moved(POOL, x, y));
  return { pictures, feet, pools, box: union(pictures) };
});
