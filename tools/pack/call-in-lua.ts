import { luaMicroseconds, presetCosts } from "../host/costs";
import { type LuaRun, luaModule } from "../host/node/lua";
import type { Arguments } from "../host/vm/arguments";
import { type LuaCounts, LuaVm } from "../host/vm/lua-vm";
import type { LuaReference, LuaValue } from "../host/vm/values";
import { translateLuaPlaces } from "./formats";
import type { Program } from "./program";

export interface LuaCall {
  readonly args?: readonly LuaValue[];
  /** Seeds Lua's string hash, and so the order of a table's keys. */
  readonly seed?: number;
}

/**
 * Calls one exported function of a program in a fresh 32-bit Lua with no SDK. The cost is that of the call alone, not
 * of loading the modules. An error names the TypeScript file and line.
 */
export function callInLua(program: Program, name: string, { args = [], seed = 0 }: LuaCall = {}): LuaRun {
  const printed: string[] = [];
  const vm = new LuaVm(luaModule(), { seed, onPrint: (line) => printed.push(line) });
  // The prefix shares the program's first line, so that the line map still holds.
  const chunk = `local name, keep = ...; local function exports(...) ${program.lua} end keep(exports()[name])`;
  let callee: LuaReference | undefined;
  const keep = (found: Arguments): void => {
    if (!found.isAbsent(1)) callee = found.callback(1);
  };
  try {
    vm.call(vm.load(chunk, "@main.lua"), name, keep);
    if (callee === undefined) throw new Error(`the program exports no function "${name}"`);
    const before = vm.counts;
    const value = vm.call(callee, ...args);
    const counts = vm.counts;
    for (const count of Object.keys(counts) as (keyof LuaCounts)[]) counts[count] -= before[count];
    return { ...counts, value, printed, microseconds: luaMicroseconds(counts, presetCosts("nominal")) };
  } catch (error) {
    throw new Error(translateLuaPlaces(program.lineMap, (error as Error).message), { cause: error });
  }
}
