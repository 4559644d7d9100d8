/** An address in the VM's memory. */
export type Pointer = number;

/** The functions of lua32.wasm: Lua's C API, and shim.c. */
export interface LuaExports {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(block: Pointer): void;

  lua_gettop(state: Pointer): number;
  lua_settop(state: Pointer, index: number): void;
  lua_checkstack(state: Pointer, slots: number): number;
  lua_type(state: Pointer, index: number): number;
  lua_isinteger(state: Pointer, index: number): number;
  lua_tonumberx(state: Pointer, index: number, succeeded: Pointer): number;
  lua_tointegerx(state: Pointer, index: number, succeeded: Pointer): number;
  lua_toboolean(state: Pointer, index: number): number;
  lua_tolstring(state: Pointer, index: number, length: Pointer): Pointer;
  lua_topointer(state: Pointer, index: number): Pointer;
  lua_pushnumber(state: Pointer, value: number): void;
  lua_pushinteger(state: Pointer, value: number): void;
  lua_pushboolean(state: Pointer, value: number): void;
  lua_pushnil(state: Pointer): void;
  lua_pushlstring(state: Pointer, bytes: Pointer, length: number): void;
  lua_pushvalue(state: Pointer, index: number): void;
  lua_createtable(state: Pointer, items: number, fields: number): void;
  lua_rawget(state: Pointer, index: number): number;
  lua_rawset(state: Pointer, index: number): void;
  lua_rawgeti(state: Pointer, index: number, key: number): number;
  lua_rawseti(state: Pointer, index: number, key: number): void;
  lua_next(state: Pointer, index: number): number;
  luaL_loadbufferx(state: Pointer, bytes: Pointer, length: number, name: Pointer, mode: Pointer): number;
  luaL_ref(state: Pointer, index: number): number;
  luaL_unref(state: Pointer, index: number, reference: number): void;
  luaL_tolstring(state: Pointer, index: number, length: Pointer): Pointer;
  luaL_traceback(state: Pointer, of: Pointer, message: Pointer, level: number): void;

  vm_new(seed: number): Pointer;
  vm_count(counter: number): number;
  vm_live_bytes(): number;
  vm_take_peak_bytes(): number;
  vm_limit_bytes(limit: number): void;
  vm_profile(enabled: number): void;
  vm_gc(state: Pointer, action: number): void;
  vm_gc_step_size(state: Pointer, log2Bytes: number): void;
  vm_call(state: Pointer, argumentCount: number): number;
  vm_function_name(state: Pointer): Pointer;
  vm_dump(state: Pointer): void;
  vm_push_native(state: Pointer, id: number): void;
  vm_handle(state: Pointer, index: number): number;
  vm_new_class(state: Pointer): number;
  vm_push_object(state: Pointer, handle: number, classReference: number): void;
}

/** What shim.c calls back. */
export interface LuaImports extends WebAssembly.ModuleImports {
  call(state: Pointer, id: number): number;
  finalize(state: Pointer, handle: number): void;
  poll(state: Pointer): void;
  activate(state: Pointer, frame: Pointer, lineDefined: number, entering: number): void;
}

/** In the order of meter.h. */
export const Counter = {
  instructions: 0,
  luaCalls: 1,
  nativeCalls: 2,
  ipairsSteps: 3,
  pairsSteps: 4,
  transcendentals: 5,
  allocatedBytes: 6,
} as const;

// The rest are from lua.h.
export const LUA_TYPES = ["nil", "boolean", "pointer", "number", "string", "table", "function", "userdata", "thread"];
export const GcAction = { stop: 0, restart: 1, collect: 2, step: 5 } as const;
export const REGISTRY_INDEX = -1_001_000;
export const GLOBALS_REFERENCE = 2;

const WASI_BAD_DESCRIPTOR = 8;

/** Starts a VM. The C library's few system calls are refused, apart from a clock that stays at zero. */
export function instantiateLua(module: WebAssembly.Module, host: LuaImports): LuaExports {
  const wasi: WebAssembly.ModuleImports = {};
  for (const { name } of WebAssembly.Module.imports(module)) {
    wasi[name] = (): number => (name === "clock_time_get" ? 0 : WASI_BAD_DESCRIPTOR);
  }
  const lua = new WebAssembly.Instance(module, { host, wasi_snapshot_preview1: wasi }).exports as unknown as LuaExports;
  lua._initialize();
  return lua;
}
