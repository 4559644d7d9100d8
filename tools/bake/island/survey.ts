/** What stands where, and on what ground, for the bakers of creatures and sightings. Nothing here paints. */
import type { Material, Member, Spot } from "../../../assets/island/kit/types";
import { clamp } from "../../../source/math/scalar";
import { polygonSpans } from "../../host/polygon";
import { bottomOf, type Box, boxBetween, rightOf } from "../../../assets/island/kit/box";
import type { Layout, Placed } from "./layout";
import { footOf, poolsOf } from "./members";
import { cached, memoized } from "../../../assets/island/kit/memo";
import { outlineAt } from "./outline";
import { liftAt, type Pool, poolBox } from "./pools";

/** Materials are looked up to within 32 pixels. */
const MATERIAL_STEPS = 5;
const POOL_BUCKET = 512;

/** A member on the island, in pixels of the deepest zoom. */
export interface PlacedMember {
  readonly member: Member;
  readonly placed: Placed;
  /** Where its foot is drawn. */
  readonly x: number;
  readonly y: number;
  /** Its stated size, above its foot. */
  readonly box: Box;
}

export function membersOf(placed: Placed): PlacedMember[] {
  return placed.group.members.map((member) => {
    const foot = footOf(member);
    const [x, y] = [placed.x + foot.x, placed.y + foot.y];
    const { width, height } = member.prop;
    return { member, placed, x, y, box: boxBetween(x - width / 2, y - height, x + width / 2, y) };
  });
}

/** Where one of a prop's spots lies on the island. */
export function spotOn({ member, x, y }: PlacedMember, spot: Spot): Spot {
  return { x: x + (member.flip === true ? -spot.x : spot.x), y: y + spot.y, size: spot.size };
}

/** Makes a lookup of the material at a point. */
export function materialLookup({ island, materials }: Layout): (x: number, y: number) => Material {
  const columns = Math.ceil(island.width / (1 << MATERIAL_STEPS));
  const rows = Math.ceil(island.height / (1 << MATERIAL_STEPS));
  const grid = new Uint8Array(columns * rows);
  for (const { material, outline } of island.regions) {
    const index = materials.indexOf(material);
    polygonSpans(outlineAt(outline, MATERIAL_STEPS), 0, rows, (y, left, right) => {
      grid.fill(index, y * columns + clamp(left, 0, columns), y * columns + clamp(right, 0, columns));
    });
  }
  return (x, y) => {
    const [column, row] = [clamp(x >> MATERIAL_STEPS, 0, columns - 1), clamp(y >> MATERIAL_STEPS, 0, rows - 1)];
    return materials[grid[row * columns + column]];
  };
}

/** Makes a lookup of the codes that lamps add to the ground at a point: 0 to 10. */
export function lamplightLookup(layout: Layout): (x: number, y: number) => number {
  const columns = Math.ceil(layout.island.width / POOL_BUCKET);
  const bucketOf = (length: number): number => Math.floor(length / POOL_BUCKET);
  const buckets = new Map<number, Pool[]>();
  const poolsIn = memoized(poolsOf);
  for (const placed of layout.placed) {
    for (const { size, x, y } of poolsIn(placed.group)) {
      const pool = { size, x: placed.x + x, y: placed.y + y };
      const box = poolBox(pool);
      for (let row = bucketOf(box.top); row <= bucketOf(bottomOf(box)); row++) {
        for (let column = bucketOf(box.left); column <= bucketOf(rightOf(box)); column++) {
          cached(buckets, row * columns + column, () => []).push(pool);
        }
      }
    }
  }
  return (x, y) => {
    const pools = buckets.get(bucketOf(y) * columns + bucketOf(x)) ?? [];
    return pools.reduce((most, pool) => Math.max(most, liftAt(pool, x, y)), 0);
  };
}
