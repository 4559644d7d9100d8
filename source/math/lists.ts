/**
 * A list with room for `capacity` items, so that filling it during play allocates nothing. Its length means nothing:
 * keep a count beside it, and read only what was written.
 */
export function reserved<T>(capacity: number): T[] {
  const list: unknown[] = [];
  for (const _ of $range(1, capacity)) list.push(false);
  return list as T[];
}
