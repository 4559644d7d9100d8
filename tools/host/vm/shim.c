/* What the host needs from a 32-bit Lua beyond its C API: metering, native functions and objects. */
#include <stdlib.h>

#include "lauxlib.h"
#include "lstate.h"
#include "lua.h"
#include "lualib.h"
#include "meter.h"

#define EXPORT(name) __attribute__((used, export_name(#name)))
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

_Static_assert(sizeof(lua_Integer) == 4 && sizeof(lua_Number) == 4, "LUA_32BITS is off");

IMPORT(call) int host_call(lua_State *L, int id);
IMPORT(finalize) void host_finalize(lua_State *L, int handle);
IMPORT(poll) void host_poll(lua_State *L);
IMPORT(activate) void host_activate(lua_State *L, void *frame, int line_defined, int entering);

/* Metering */

uint64_t meter_counts[COUNTERS];
unsigned meter_seed;
int meter_profiling;

static size_t live_bytes, peak_bytes, byte_limit = SIZE_MAX;

static const char *const transcendental_names[] = {"sin", "cos", "tan", "asin", "acos", "atan", "exp", "log"};
static lua_CFunction transcendentals[LENGTH(transcendental_names)], ipairs_step, pairs_step;

void meter_poll(lua_State *L) { host_poll(L); }

void meter_switch(lua_State *L, int entering) {
  host_activate(L, L->ci, clLvalue(s2v(L->ci->func))->p->linedefined, entering);
}

void meter_native_call(lua_CFunction function) {
  int counter = function == ipairs_step ? IPAIRS_STEPS : function == pairs_step ? PAIRS_STEPS : NATIVE_CALLS;
  for (size_t i = 0; i < LENGTH(transcendentals); i++)
    if (function == transcendentals[i]) counter = TRANSCENDENTALS;
  meter_counts[counter]++;
}

static void *allocate(void *unused, void *block, size_t old_size, size_t size) {
  if (block == NULL) old_size = 0; /* Lua passes a type tag in its place. */
  if (size > old_size && live_bytes + (size - old_size) > byte_limit) return NULL;
  if (size == 0) {
    free(block);
    block = NULL;
  } else if ((block = realloc(block, size)) == NULL) {
    return NULL;
  }
  live_bytes += size - old_size;
  if (size > old_size) meter_counts[ALLOCATED_BYTES] += size - old_size;
  if (live_bytes > peak_bytes) peak_bytes = live_bytes;
  return block;
}

EXPORT(vm_count) double vm_count(int counter) { return (double)meter_counts[counter]; }
EXPORT(vm_live_bytes) size_t vm_live_bytes(void) { return live_bytes; }
EXPORT(vm_limit_bytes) void vm_limit_bytes(size_t limit) { byte_limit = limit; }
EXPORT(vm_profile) void vm_profile(int enabled) { meter_profiling = enabled; }

EXPORT(vm_take_peak_bytes) size_t vm_take_peak_bytes(void) {
  size_t peak = peak_bytes;
  peak_bytes = live_bytes;
  return peak;
}

/* The state */

static void find_metered_functions(lua_State *L) {
  lua_getglobal(L, "next");
  pairs_step = lua_tocfunction(L, -1);
  lua_getglobal(L, "ipairs");
  lua_pushglobaltable(L);
  lua_call(L, 1, 1);
  ipairs_step = lua_tocfunction(L, -1);
  lua_getglobal(L, "math");
  for (size_t i = 0; i < LENGTH(transcendentals); i++) {
    lua_getfield(L, -1, transcendental_names[i]);
    transcendentals[i] = lua_tocfunction(L, -1);
    lua_pop(L, 1);
  }
  lua_settop(L, 0);
}

/* The device has no io, os or package library, and cannot load source. */
EXPORT(vm_new) lua_State *vm_new(unsigned seed) {
  static const luaL_Reg libraries[] = {
      {LUA_GNAME, luaopen_base},        {LUA_COLIBNAME, luaopen_coroutine}, {LUA_TABLIBNAME, luaopen_table},
      {LUA_STRLIBNAME, luaopen_string}, {LUA_MATHLIBNAME, luaopen_math},    {LUA_UTF8LIBNAME, luaopen_utf8}};
  static const char *const absent[] = {"load", "loadfile", "dofile"};
  meter_seed = seed;
  lua_State *L = lua_newstate(allocate, NULL);
  for (size_t i = 0; i < LENGTH(libraries); i++) luaL_requiref(L, libraries[i].name, libraries[i].func, 1);
  for (size_t i = 0; i < LENGTH(absent); i++) {
    lua_pushnil(L);
    lua_setglobal(L, absent[i]);
  }
  find_metered_functions(L);
  return L;
}

/* lua_gc is variadic, which WebAssembly cannot export usefully. */
EXPORT(vm_gc) void vm_gc(lua_State *L, int action) { lua_gc(L, action, 0); }
EXPORT(vm_gc_step_size) void vm_gc_step_size(lua_State *L, int log2_bytes) { lua_gc(L, LUA_GCINC, 0, 0, log2_bytes); }

/* Running and compiling */

static int add_traceback(lua_State *L) {
  luaL_traceback(L, L, luaL_tolstring(L, 1, NULL), 1);
  return 1;
}

/* Calls the function below the arguments, leaving one result or a message with a traceback. */
EXPORT(vm_call) int vm_call(lua_State *L, int argument_count) {
  int handler = lua_gettop(L) - argument_count;
  lua_pushcfunction(L, add_traceback);
  lua_insert(L, handler);
  int status = lua_pcall(L, argument_count, 1, handler);
  lua_remove(L, handler);
  return status;
}

/* The name by which the running function was called, if Lua can tell. */
EXPORT(vm_function_name) const char *vm_function_name(lua_State *L) {
  lua_Debug frame;
  return lua_getstack(L, 0, &frame) && lua_getinfo(L, "n", &frame) ? frame.name : NULL;
}

static int append_chunk(lua_State *L, const void *bytes, size_t size, void *buffer) {
  luaL_addlstring(buffer, bytes, size);
  return 0;
}

/* Pushes the bytecode of the function on top, with its debug information. */
EXPORT(vm_dump) void vm_dump(lua_State *L) {
  lua_State *scratch = lua_newthread(L); /* The buffer and lua_dump each need the top of a stack. */
  luaL_Buffer buffer;
  luaL_buffinit(scratch, &buffer);
  lua_pushvalue(L, -2);
  lua_dump(L, append_chunk, &buffer, 0);
  luaL_pushresult(&buffer);
  lua_xmove(scratch, L, 1);
}

/* Native functions and objects */

static int call_host(lua_State *L) { return host_call(L, lua_tointeger(L, lua_upvalueindex(1))); }

EXPORT(vm_push_native) void vm_push_native(lua_State *L, int id) {
  lua_pushinteger(L, id);
  lua_pushcclosure(L, call_host, 1);
}

/* The host's handle of the object at an index, or 0. */
EXPORT(vm_handle) int vm_handle(lua_State *L, int index) {
  return lua_type(L, index) == LUA_TUSERDATA ? *(int *)lua_touserdata(L, index) : 0;
}

static int finalize(lua_State *L) {
  host_finalize(L, vm_handle(L, 1));
  return 0;
}

/* Turns the table of methods on top into a metatable, and returns a reference to that. */
EXPORT(vm_new_class) int vm_new_class(lua_State *L) {
  lua_createtable(L, 0, 2);
  lua_insert(L, -2);
  lua_setfield(L, -2, "__index");
  lua_pushcfunction(L, finalize);
  lua_setfield(L, -2, "__gc");
  return luaL_ref(L, LUA_REGISTRYINDEX);
}

EXPORT(vm_push_object) void vm_push_object(lua_State *L, int handle, int class_reference) {
  *(int *)lua_newuserdatauv(L, sizeof handle, 0) = handle;
  lua_rawgeti(L, LUA_REGISTRYINDEX, class_reference);
  lua_setmetatable(L, -2);
}
