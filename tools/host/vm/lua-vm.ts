import { Arguments } from "./arguments";
import {
  Counter,
  GcAction,
  GLOBALS_REFERENCE,
  instantiateLua,
  REGISTRY_INDEX,
  type LuaExports,
  type Pointer,
} from "./lua-exports";
import { LuaStack } from "./lua-stack";
import { LuaError, Results, type LuaData, type LuaReference, type LuaValue } from "./values";

/** What Lua has done since the VM started. Steps and transcendentals are not among the native calls. */
export type LuaCounts = Record<keyof typeof Counter, number>;

export interface LuaVmOptions {
  /** Seeds the string hash, and so the order of `pairs`. */
  readonly seed: number;
  /** Called about once in a million instructions. It may throw, to stop the program. */
  readonly onPoll?: () => void;
  readonly onPrint?: (line: string) => void;
  /** Called whenever a Lua function starts or is returned to. The frame identifies its place on the call stack. */
  readonly onActivate?: (frame: number, lineDefined: number, entering: boolean) => void;
}

const NO_COUNTS = Object.fromEntries(Object.keys(Counter).map((name) => [name, 0])) as LuaCounts;
const TRACEBACK_HEADING = "\nstack traceback:\n";
const encoder = new TextEncoder();

/** Lua 5.4.4 with 32-bit numbers. After it has thrown an error from a native function, it cannot be used again. */
export class LuaVm {
  readonly stack: LuaStack;
  private readonly lua: LuaExports;
  private readonly args: Arguments;

  constructor(module: WebAssembly.Module, options: LuaVmOptions) {
    this.lua = instantiateLua(module, {
      call: (state, id) => this.callNative(state, id),
      finalize: (state, handle) => {
        this.onThread(state, () => this.stack.finalize(handle));
      },
      poll: (state) => {
        this.onThread(state, () => options.onPoll?.());
      },
      activate: (state, frame, lineDefined, entering) => {
        this.onThread(state, () => options.onActivate?.(frame, lineDefined, entering !== 0));
      },
    });
    this.stack = new LuaStack(this.lua, this.lua.vm_new(options.seed));
    this.args = new Arguments(this.stack);
    this.lua.vm_profile(Number(options.onActivate !== undefined));
    this.setGlobal("print", (args: Arguments) => {
      options.onPrint?.(Array.from({ length: args.count }, (_, offset) => args.shown(offset + 1)).join("\t"));
    });
  }

  get counts(): LuaCounts {
    return this.countsSince(NO_COUNTS);
  }

  get liveBytes(): number {
    return this.lua.vm_live_bytes();
  }

  countsSince(before: LuaCounts): LuaCounts {
    const { lua } = this;
    return {
      instructions: lua.vm_count(Counter.instructions) - before.instructions,
      luaCalls: lua.vm_count(Counter.luaCalls) - before.luaCalls,
      nativeCalls: lua.vm_count(Counter.nativeCalls) - before.nativeCalls,
      ipairsSteps: lua.vm_count(Counter.ipairsSteps) - before.ipairsSteps,
      pairsSteps: lua.vm_count(Counter.pairsSteps) - before.pairsSteps,
      transcendentals: lua.vm_count(Counter.transcendentals) - before.transcendentals,
      allocatedBytes: lua.vm_count(Counter.allocatedBytes) - before.allocatedBytes,
    };
  }

  /** The most that was live since the last call. */
  takePeakBytes(): number {
    return this.lua.vm_take_peak_bytes();
  }

  limitBytes(limit: number): void {
    this.lua.vm_limit_bytes(limit);
  }

  collectGarbage(action: keyof typeof GcAction): void {
    this.lua.vm_gc(this.stack.state, GcAction[action]);
  }

  setGcStepSize(log2Bytes: number): void {
    this.lua.vm_gc_step_size(this.stack.state, log2Bytes);
  }

  setGlobal(name: string, value: LuaValue): void {
    this.lua.lua_rawgeti(this.stack.state, REGISTRY_INDEX, GLOBALS_REFERENCE);
    this.stack.push(name);
    this.stack.push(value);
    this.lua.lua_rawset(this.stack.state, -3);
    this.stack.top -= 1;
  }

  /** Reads a global, or a field of one by a path such as `a.b`. */
  readGlobal(path: string): LuaData {
    return this.keepingStack(() => {
      this.pushGlobal(path);
      return this.stack.dataAt(this.stack.top);
    });
  }

  /** Gives stock bytecode, with debug information. */
  compile(source: string, chunkName: string): Uint8Array {
    return this.keepingStack(() => {
      this.pushChunk(source, chunkName);
      this.lua.vm_dump(this.stack.state);
      return this.stack.bytesAt(-1).slice();
    });
  }

  /** Loads source or stock bytecode as a function. */
  load(chunk: string | Uint8Array, chunkName: string): LuaReference {
    return this.keepingStack(() => {
      this.pushChunk(chunk, chunkName);
      return this.stack.referenceAt(-1);
    });
  }

  /** Calls a function and gives its first result. */
  call(callee: LuaReference, ...values: LuaValue[]): LuaData {
    return this.keepingStack(() => {
      for (const value of [callee, ...values]) this.stack.push(value);
      return this.callPushed(values.length);
    });
  }

  /** Calls the function at a path such as `playdate.update`, and returns whether there was one. */
  callGlobal(path: string): boolean {
    return this.keepingStack(() => {
      this.pushGlobal(path);
      if (this.stack.typeAt(-1) !== "function") return false;
      this.callPushed(0);
      return true;
    });
  }

  private keepingStack<Result>(action: () => Result): Result {
    const { top } = this.stack;
    const result = action();
    this.stack.top = top;
    return result;
  }

  private pushGlobal(path: string): void {
    this.lua.lua_rawgeti(this.stack.state, REGISTRY_INDEX, GLOBALS_REFERENCE);
    for (const key of path.split(".")) {
      const isTable = this.stack.typeAt(-1) === "table";
      this.stack.push(isTable ? key : undefined);
      if (isTable) this.lua.lua_rawget(this.stack.state, -2);
    }
  }

  private pushChunk(chunk: string | Uint8Array, chunkName: string): void {
    const { stack } = this;
    const bytes = typeof chunk === "string" ? encoder.encode(chunk) : chunk;
    const status = stack.withBytes(bytes, (start) =>
      stack.withBytes(encoder.encode(chunkName), (name) =>
        this.lua.luaL_loadbufferx(stack.state, start, bytes.length, name, 0),
      ),
    );
    if (status !== 0) throw new LuaError(stack.textAt(-1));
  }

  private callPushed(argumentCount: number): LuaData {
    if (this.lua.vm_call(this.stack.state, argumentCount) === 0) return this.stack.dataAt(this.stack.top);
    const [message, traceback] = this.stack.textAt(-1).split(TRACEBACK_HEADING);
    throw new LuaError(message, traceback);
  }

  private callNative(state: Pointer, id: number): number {
    return this.onThread(state, () => {
      const result = this.stack.natives[id](this.args) as LuaValue | Results;
      if (result === undefined) return 0;
      const values = result instanceof Results ? result.values : [result];
      for (const value of values) this.stack.push(value);
      return values.length;
    });
  }

  /** Runs host code for a Lua thread, and adds that thread's traceback to whatever it throws. */
  private onThread<Result>(state: Pointer, action: () => Result): Result {
    const outer = this.stack.state;
    this.stack.state = state;
    try {
      return action();
    } catch (error) {
      // Lua's own errors cross the host as WebAssembly exceptions, which are not Errors.
      throw error instanceof Error && !(error instanceof LuaError) ? this.locate(error) : error;
    } finally {
      this.stack.state = outer;
    }
  }

  private locate(error: Error): LuaError {
    const namePointer = this.lua.vm_function_name(this.stack.state);
    const name = namePointer === 0 ? undefined : this.stack.readCString(namePointer);
    this.limitBytes(-1); // The traceback needs memory, even when that is what ran out.
    this.lua.luaL_traceback(this.stack.state, this.stack.state, 0, 0);
    const traceback = this.stack.textAt(-1).slice(TRACEBACK_HEADING.length - 1);
    const place = /^\t([^\n]+?:\d+):/m.exec(traceback)?.[1];
    const message = [place, name, error.message].filter((part) => part !== undefined).join(": ");
    return new LuaError(message, traceback, { cause: error });
  }
}
