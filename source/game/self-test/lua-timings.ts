import { cost, ratio, type Stopwatch, type Timing } from "./stopwatch";

const REPEATS = 2000;
const LIST_LENGTH = 500;
const BYTES_PER_KILOBYTE = 1024;

export interface LuaCosts {
  readonly luaInstruction: number;
  readonly luaCall: number;
  readonly nativeCall: number;
  readonly ipairsStep: number;
  readonly pairsStep: number;
  readonly mathTranscendental: number;
  readonly luaByteAllocated: number;
}

/** Sixteen instructions: field reads and writes, and arithmetic. */
function instructionMix(): () => void {
  const state = { a: 1, b: 2 };
  return () => {
    state.a = state.a + state.b;
    state.b = state.a & state.b;
    state.a = state.a - state.b;
    state.b = state.a | state.b;
  };
}

function* stepUs(stopwatch: Stopwatch, iterate: typeof ipairs): Timing {
  const list: number[] = [];
  const action = (): void => {
    for (const [_] of iterate(list));
  };
  const emptyUs = yield* stopwatch.time({ action, repeats: 10, instructions: 0 });
  for (const item of $range(1, LIST_LENGTH)) list.push(item);
  const fullUs = yield* stopwatch.time({ action, repeats: 10, instructions: LIST_LENGTH });
  return cost(ratio(fullUs - emptyUs, LIST_LENGTH));
}

function* byteUs(stopwatch: Stopwatch): Timing {
  const kept = { table: {} };
  const action = (): void => {
    kept.table = {};
  };
  playdate.setCollectsGarbage(false);
  const before = collectgarbage("count");
  action();
  const bytes = (collectgarbage("count") - before) * BYTES_PER_KILOBYTE;
  playdate.setCollectsGarbage(true);
  return cost(ratio(yield* stopwatch.time({ action, repeats: REPEATS, instructions: 2 }), bytes));
}

/** Comes first, since it tells the stopwatch what an instruction costs. */
export function* timeLua(stopwatch: Stopwatch): Timing<LuaCosts> {
  const time = (instructions: number, action: () => void): Timing =>
    stopwatch.time({ action, repeats: REPEATS, instructions });
  const empty = (): void => {};

  stopwatch.instructionUs = ratio(yield* time(0, instructionMix()), 16);
  return {
    luaInstruction: stopwatch.instructionUs,
    luaCall: cost(yield* time(4, () => void empty())),
    nativeCall: cost(yield* time(4, () => void playdate.isCrankDocked())),
    mathTranscendental: cost(yield* time(5, () => void math.sin(1))),
    ipairsStep: yield* stepUs(stopwatch, ipairs),
    pairsStep: yield* stepUs(stopwatch, pairs),
    luaByteAllocated: yield* byteUs(stopwatch),
  };
}
