import { readFileSync } from "node:fs";
import { luaMicroseconds, presetCosts } from "../costs";
import { LuaVm, type LuaCounts } from "../vm/lua-vm";
import type { LuaData } from "../vm/values";

export const LUA_WASM_URL = new URL("../vm/lua32.wasm", import.meta.url);

export interface LuaRun extends LuaCounts {
  /** The chunk's first result. */
  readonly value: LuaData;
  /** Modelled device time. */
  readonly microseconds: number;
  readonly printed: string[];
}

export interface LuaRunOptions {
  /** Seeds the string hash, and so the order of `pairs`. */
  readonly seed?: number;
  readonly chunkName?: string;
}

let compiled: WebAssembly.Module | undefined;

export function luaModule(): WebAssembly.Module {
  return (compiled ??= new WebAssembly.Module(readFileSync(LUA_WASM_URL)));
}

/** Compiles to stock 32-bit bytecode. A chunk name such as `@main.lua` names a file. */
export function compileLua(source: string, chunkName: string): Uint8Array {
  return new LuaVm(luaModule(), { seed: 0 }).compile(source, chunkName);
}

/** Runs source or stock bytecode with no SDK. The counts leave out loading the chunk. */
export function runLua(chunk: string | Uint8Array, { seed = 0, chunkName = "@main.lua" }: LuaRunOptions = {}): LuaRun {
  const printed: string[] = [];
  const vm = new LuaVm(luaModule(), { seed, onPrint: (line) => printed.push(line) });
  const main = vm.load(chunk, chunkName);
  const before = vm.counts;
  const value = vm.call(main);
  const counts = vm.countsSince(before);
  return { ...counts, value, printed, microseconds: luaMicroseconds(counts, presetCosts("nominal")) };
}
