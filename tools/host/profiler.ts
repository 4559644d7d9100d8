import { placeOf, type LineMap } from "../pack/formats";

export interface ProfileEntry {
  /** Such as `Camera.moveTo`. */
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly calls: number;
  /** Modelled time in the function and the native calls that it makes. */
  readonly selfMs: number;
  /** That, and the time in the functions that it calls. */
  readonly totalMs: number;
}

interface Tally {
  calls: number;
  self: number;
  total: number;
  /** How many of its calls are on the stack, so that recursion is counted once. */
  depth: number;
}

interface Activation {
  readonly frame: number;
  readonly tally: Tally;
  readonly startedAt: number;
}

/** Shares out modelled time among Lua functions, exactly: nothing is sampled. */
export class Profiler {
  private readonly tallies = new Map<number, Tally>();
  private readonly stack: Activation[] = [];
  private lastSwitch = 0;

  constructor(private readonly now: () => number) {}

  /** A function has been entered or returned to. A call reuses the frame of any that has ended unseen. */
  activate(frame: number, lineDefined: number, entering: boolean): void {
    const found = this.stack.findLastIndex((activation) => activation.frame === frame);
    this.unwind(found < 0 ? this.stack.length : found + (entering ? 0 : 1));
    if (!entering) return;
    const tally = this.tallies.get(lineDefined) ?? { calls: 0, self: 0, total: 0, depth: 0 };
    this.tallies.set(lineDefined, tally);
    tally.calls++;
    tally.depth++;
    this.stack.push({ frame, tally, startedAt: this.lastSwitch });
  }

  /** Ends all calls but the outermost `depth`. */
  unwind(depth: number): void {
    const now = this.now();
    const running = this.stack.at(-1);
    if (running) running.tally.self += now - this.lastSwitch;
    this.lastSwitch = now;
    for (const { tally, startedAt } of this.stack.splice(depth))
      if (--tally.depth === 0) tally.total += now - startedAt;
  }

  /** What has been gathered since the last call, dearest first. */
  take(lineMap: LineMap): ProfileEntry[] {
    const entries = [...this.tallies].map(([luaLine, { calls, self, total }]): ProfileEntry => {
      const { file, line, functionName } = placeOf(lineMap, luaLine) ?? { file: "main.lua", line: luaLine };
      const name = functionName === undefined || functionName === "" ? "(unnamed)" : functionName;
      return { name, file, line, calls, selfMs: self / 1000, totalMs: total / 1000 };
    });
    this.tallies.clear();
    return entries.sort((a, b) => b.selfMs - a.selfMs);
  }
}
