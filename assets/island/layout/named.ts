import type { Group } from "../kit/types";

export function named(groups: readonly Group[], ...names: readonly string[]): Group[] {
  return names.map((name) => {
    const found = groups.find((group) => group.name === name);
    if (found !== undefined) return found;
    throw new Error(`No group is called "${name}". Choose from: ${groups.map((group) => group.name).join(", ")}.`);
  });
}

export function allBut(groups: readonly Group[], others: readonly Group[]): Group[] {
  return groups.filter((group) => !others.includes(group));
}
