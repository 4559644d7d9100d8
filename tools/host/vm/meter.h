/* Counters that rebuild.ts splices into Lua's interpreter. A debug hook would be five times slower. */
#ifndef METER_H
#define METER_H

#include <stdint.h>

/* The order is repeated in lua-exports.ts. */
enum { INSTRUCTIONS, LUA_CALLS, NATIVE_CALLS, IPAIRS_STEPS, PAIRS_STEPS, TRANSCENDENTALS, ALLOCATED_BYTES, COUNTERS };

struct lua_State;

extern uint64_t meter_counts[COUNTERS];
extern unsigned meter_seed;
extern int meter_profiling;

void meter_poll(struct lua_State *L);
void meter_native_call(int (*function)(struct lua_State *));
void meter_switch(struct lua_State *L, int entering);

/* The host gets control once in about a million instructions, to stop a runaway loop. */
#define METER_POLL_MASK 0xfffff

#define METER_INSTRUCTION() \
  if (l_unlikely((++meter_counts[INSTRUCTIONS] & METER_POLL_MASK) == 0)) { savepc(L); meter_poll(L); }

#define METER_ACTIVATE() \
  if (l_unlikely(meter_profiling)) meter_switch(L, pc == cl->p->code);

#endif
