/** Makes groups out of props, so that a crowded screen is a few draws. */
import { snap } from "../kit/box";
import { memoized } from "../kit/memo";
import { seeded } from "../kit/seeded";
import type { Point } from "../kit/shapes";
import { type Group, type Material, type Member, MEMBER_GRID, type Prop } from "../kit/types";

export interface Recipe {
  /** The ground that the members' feet are spread over. */
  readonly size: Point;
  /** How many members each group has. */
  readonly members: number;
  /** Dealt out in turn, so that each group has a different mixture. */
  readonly of: readonly Prop[];
  /** Each group has one of these, and there are as many groups as that needs; or a number of groups with none. */
  readonly each: readonly Prop[] | number;
  readonly ground?: Material;
}

const CANDIDATES = 24;

function member(prop: Prop, x: number, y: number): Member {
  return { prop, x: snap(x, MEMBER_GRID), y: snap(y, MEMBER_GRID) };
}

/** The clear space between two members' pictures, which is negative where they overlap. */
function gapBetween(a: Member, b: Member): number {
  const across = Math.abs(a.x - b.x) - (a.prop.width + b.prop.width) / 2;
  const down = a.y > b.y ? a.y - a.prop.height - b.y : b.y - b.prop.height - a.y;
  return Math.max(across, down);
}

/** Groups of props spread at random, each prop where it has most room. */
export function clusters(name: string, { size: [width, depth], members, of, each, ground }: Recipe): Group[] {
  const random = seeded(name);
  const specials =
    typeof each === "number" ? Array.from({ length: each }, (): Prop[] => []) : each.map((prop) => [prop]);
  let dealt = 0;
  return specials.map((special, index) => {
    const props = [...special];
    while (props.length < members) props.push(of[dealt++ % of.length]);
    const standing: Member[] = [];
    for (const prop of props.sort((a, b) => b.height - a.height)) {
      const room = (candidate: Member): number =>
        Math.min(width, ...standing.map((other) => gapBetween(candidate, other)));
      const candidates = Array.from({ length: CANDIDATES }, () =>
        member(prop, random.below(width) - width / 2, -random.below(depth)),
      );
      standing.push(candidates.reduce((best, candidate) => (room(candidate) > room(best) ? candidate : best)));
    }
    return { name: `${name} ${index + 1}`, ground, members: standing };
  });
}

/** Props in a line through the origin, each `step` on from the last. */
export function row(name: string, props: readonly Prop[], [stepX, stepY]: Point): Group {
  const middle = (props.length - 1) / 2;
  return {
    name,
    members: props.map((prop, index) => member(prop, (index - middle) * stepX, (index - middle) * stepY)),
  };
}

export const alone = memoized((prop: Prop): Group => {
  return { name: `lone ${prop.kind} ${prop.variation ?? ""}`.trim(), members: [member(prop, 0, 0)] };
});
