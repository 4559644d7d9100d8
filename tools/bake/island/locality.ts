/** Orders the groups so that those which are seen together are stored together. */
import type { Group } from "../../../assets/island/kit/types";
import type { Layout, Placed } from "./layout";
import { cached } from "../../../assets/island/kit/memo";

/** A group belongs to a district that holds this share of its placements, and is otherwise common to all. */
const HOME_SHARE = 0.6;
const COMMON = -1;

function nearestDistrict({ island }: Layout, { x, y }: Placed): number {
  const distances = island.districts.map(({ landmark }) => (landmark.x - x) ** 2 + (landmark.y - y) ** 2);
  return distances.indexOf(Math.min(...distances));
}

function homeOf(districts: readonly number[]): number {
  const median = districts.toSorted((a, b) => a - b)[districts.length >> 1];
  return districts.filter((district) => district === median).length >= HOME_SHARE * districts.length ? median : COMMON;
}

/** The common groups, then each district's; the most used first. */
export function groupsByLocality(layout: Layout): Group[] {
  const districts = new Map<Group, number[]>();
  for (const placed of layout.placed) cached(districts, placed.group, () => []).push(nearestDistrict(layout, placed));
  return [...districts]
    .map(([group, list]) => ({ group, home: homeOf(list), uses: list.length }))
    .sort((a, b) => a.home - b.home || b.uses - a.uses)
    .map(({ group }) => group);
}
