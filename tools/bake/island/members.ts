/** Where a group's members and pools of light lie, which needs no painting. */
import { type Group, type Member, MEMBER_GRID } from "../../../assets/island/kit/types";
import { snap } from "../../../assets/island/kit/box";
import type { Pool } from "./pools";

/** Where a member's foot is drawn, from its group's origin. */
export function footOf(member: Member): { x: number; y: number } {
  return { x: snap(member.x, MEMBER_GRID), y: snap(member.y, MEMBER_GRID) - snap(member.raised ?? 0, MEMBER_GRID) };
}

export function poolsOf(group: Group): Pool[] {
  return group.members.flatMap(({ prop: { lamp }, x, y, flip }) => {
    if (lamp === undefined) return [];
    const offset = (lamp.x ?? 0) * (flip === true ? -1 : 1);
    return [{ size: lamp.size, x: snap(x + offset, MEMBER_GRID), y: snap(y, MEMBER_GRID) }];
  });
}
