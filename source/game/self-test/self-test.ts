import { readJson } from "../../world/files";
import type { Check } from "./check";
import { drawingChecks } from "./drawing-checks";
import { timeFactors, timeImages, timeShapes } from "./drawing-timings";
import { timeFiles } from "./file-timings";
import { hashChecks } from "./hash-checks";
import { timeLua } from "./lua-timings";
import { removeScratch, writeFile } from "./scratch";
import { type Expectations, EXPECTATIONS_FILE, REPORT_FILE, SCRATCH_FOLDER } from "./self-test-format";
import { Stopwatch, type Timing } from "./stopwatch";
import { systemChecks } from "./system-checks";

type Observation = Generator<undefined, string, undefined>;

export interface Outcome {
  readonly name: string;
  readonly passed: boolean;
  readonly expected: string;
  readonly observed: string;
}

const DONE = "done";

function* observation(check: Check): Observation {
  const seen = check.observe();
  return typeof seen === "string" ? seen : yield* seen;
}

/** Checks on this machine what the game takes on trust, times it, and writes a report. It takes a step a frame. */
export class SelfTest {
  readonly checks: readonly Check[];
  readonly outcomes: Outcome[] = [];
  failures = 0;

  /** In the shape of the host's cost model. */
  private readonly costs = {};
  private running: Observation | undefined;

  constructor() {
    const expected = readJson(EXPECTATIONS_FILE) as Expectations;
    const stopwatch = new Stopwatch();
    playdate.file.mkdir(SCRATCH_FOLDER);
    this.checks = [
      ...drawingChecks(),
      ...systemChecks(),
      ...hashChecks(expected),
      this.timing("Timing Lua and images", () => this.timeLuaAndImages(stopwatch)),
      this.timing("Timing draw modes", () => timeFactors(stopwatch)),
      this.timing("Timing shapes and text", () => timeShapes(stopwatch)),
      this.timing("Timing files", () => timeFiles(stopwatch, expected.plateBytes)),
      { name: "Writing the report", expected: DONE, observe: () => this.finish() },
    ];
  }

  /** Nothing, once it has finished. */
  get current(): Check | undefined {
    return this.checks[this.outcomes.length];
  }

  /** It draws on the screen. An error fails the check that raised it, and the rest go on. */
  step(check: Check): void {
    const running = (this.running ??= observation(check));
    const [worked, result] = pcall(() => running.next());
    if (worked && result.done !== true) return;
    const observed = worked ? (result.value as string) : `error: ${result}`;
    const passed = observed === check.expected;
    this.outcomes.push({ name: check.name, passed, expected: check.expected, observed });
    if (!passed) this.failures++;
    this.running = undefined;
  }

  private timing(name: string, measure: () => Timing<object>): Check {
    return { name, expected: DONE, observe: () => this.record(measure()) };
  }

  private *record(timing: Timing<object>): Observation {
    Object.assign(this.costs, yield* timing);
    return DONE;
  }

  private *timeLuaAndImages(stopwatch: Stopwatch): Timing<object> {
    const lua = yield* timeLua(stopwatch);
    return { ...lua, ...(yield* timeImages(stopwatch, lua.nativeCall)) };
  }

  private *finish(): Observation {
    yield* removeScratch();
    writeFile(REPORT_FILE, json.encode({ passed: this.failures === 0, checks: this.outcomes, costs: this.costs }));
    return DONE;
  }
}
