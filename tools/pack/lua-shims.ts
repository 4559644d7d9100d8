/** Import this before running anything from source/ in Node: it supplies typescript-to-lua's language extensions. */

/** Counts as Lua's numeric `for` does, with the limit included. */
function range(start: number, limit: number, step = 1): number[] {
  const values: number[] = [];
  for (let value = start; step > 0 ? value <= limit : value >= limit; value += step) values.push(value);
  return values;
}

function multi(...values: unknown[]): unknown[] {
  return values;
}

Object.assign(globalThis, { $range: range, $multi: multi });
