import { compileLua } from "../../host/node/lua";
import {
  encodeArchive,
  jsonBytes,
  LINE_MAP_FILE,
  type LineMap,
  PROGRAM_FILE,
  toPlaydateBytecode,
  translateLuaPlaces,
  withoutVariableNames,
} from "../formats";
import type { Program } from "../program";
import { transpile } from "./transpile";

/** Lua has limits that TypeScript lacks, such as 200 locals to a function, and only its own compiler finds them. */
function bytecodeOf(lua: string, lineMap: LineMap): Uint8Array {
  try {
    return toPlaydateBytecode(withoutVariableNames(compileLua(lua, "@main.lua")));
  } catch (error) {
    const message = translateLuaPlaces(lineMap, (error as Error).message);
    throw new Error(`Lua cannot load the program (split a module or function that is too large): ${message}`);
  }
}

export function compile(entry: string, sources: ReadonlyMap<string, string>): Program {
  const { lua, lineMap } = transpile(entry, sources);
  const files = new Map([
    [PROGRAM_FILE, encodeArchive(new Map([["main", bytecodeOf(lua, lineMap)]]))],
    [LINE_MAP_FILE, jsonBytes(lineMap)],
  ]);
  return { lua, lineMap, files };
}
