/** Maps lines of the one Lua chunk back to TypeScript. The device ignores this file; the host reads it. */

export const LINE_MAP_FILE = "main.lines.json";

export interface LineMap {
  /** Paths from the project's root, and names of functions. */
  readonly names: readonly string[];
  /** For each Lua line: indexes into `names` for the file and the function, then the line. Empty for generated code. */
  readonly lines: readonly (readonly [file: number, functionName: number, line: number] | readonly [])[];
}

export interface SourcePlace {
  readonly file: string;
  readonly line: number;
  /** Such as `Camera.moveTo`; empty at the top level of a file. */
  readonly functionName: string;
}

/** Where a line of main.lua, counted from 1, came from. */
export function placeOf(map: LineMap, luaLine: number): SourcePlace | undefined {
  const entry = luaLine >= 1 ? map.lines.at(luaLine - 1) : undefined;
  if (entry === undefined || entry.length === 0) return undefined;
  return { file: map.names[entry[0]], functionName: map.names[entry[1]], line: entry[2] };
}

/** Rewrites each `main.lua:LINE` in a Lua error or traceback as `FILE:LINE (FUNCTION)`. */
export function translateLuaPlaces(map: LineMap, message: string): string {
  return message.replace(/main\.lua:(\d+)/g, (whole: string, luaLine: string) => {
    const place = placeOf(map, Number(luaLine));
    if (place === undefined) return whole;
    return `${place.file}:${place.line}${place.functionName === "" ? "" : ` (${place.functionName})`}`;
  });
}
