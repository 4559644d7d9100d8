/** `count` places that are all empty. Lua has no room for `undefined` in a list. */
export function vacancies<T>(count: number): (T | false)[] {
  const list: (T | false)[] = [];
  for (const place of $range(1, count)) list[place - 1] = false;
  return list;
}

/**
 * A list with room for `capacity` items, so that filling it during play allocates nothing. Its length means nothing:
 * keep a count beside it, and read only what was written.
 */
export function reserved<T>(capacity: number): T[] {
  return vacancies<T>(capacity) as T[];
}

/** Of a list that is not empty. */
export function leastRecentlyUsed<T extends { readonly usedAt: number }>(items: readonly T[]): T {
  let oldest = items[0];
  for (const item of items) {
    if (item.usedAt < oldest.usedAt) oldest = item;
  }
  return oldest;
}
