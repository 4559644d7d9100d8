import type { Meter } from "../meter";
import type { Arguments } from "../vm/arguments";
import type { LuaVm } from "../vm/lua-vm";
import { LuaFloat, type LuaRecord } from "../vm/values";

/** Makes one step of Lua's collector visit some 6,000 values: our guess at a millisecond of the device's. */
const LOG2_STEP_BYTES = 9;
const STEP_MICROSECONDS = 1000;
/** A full collection is charged one instruction for each value's worth of live memory. */
const VALUE_BYTES = 8;
const MOST_MINIMUM_MS = 100;

/** The system's garbage collection after each frame. Lua's own also runs, paid for by the cost of allocating. */
export class Collector {
  private enabled = true;
  private minimumMicroseconds: number;

  constructor(
    private readonly vm: LuaVm,
    private readonly meter: Meter,
  ) {
    this.minimumMicroseconds = meter.costs.defaultGcMinimumPerFrame;
    vm.setGcStepSize(LOG2_STEP_BYTES);
    vm.setGlobal("collectgarbage", (args: Arguments) => this.collectGarbage(args.text(1)));
  }

  /** With a minimum of nothing, it still takes one step in a frame that has time to spare. */
  afterUpdate(framePeriod: number): void {
    if (!this.enabled) return;
    const spareSteps = this.meter.elapsed + STEP_MICROSECONDS <= framePeriod ? 1 : 0;
    const steps = Math.max(spareSteps, this.minimumMicroseconds / STEP_MICROSECONDS);
    for (let step = 0; step < steps; step++) this.vm.collectGarbage("step");
    this.meter.charge(this.minimumMicroseconds);
  }

  calls(): LuaRecord {
    return {
      setCollectsGarbage: (args: Arguments): void => {
        this.enabled = args.boolean(1);
        this.vm.collectGarbage(this.enabled ? "restart" : "stop");
      },
      setMinimumGCTime: (args: Arguments): void => {
        this.minimumMicroseconds = args.integerBetween(1, 0, MOST_MINIMUM_MS) * 1000;
      },
      // It shares out only spare time, which the model does not charge.
      setGCScaling(args: Arguments): void {
        args.numberBetween(2, args.numberBetween(1, 0, 1), 1);
      },
    };
  }

  private collectGarbage(option: string): LuaFloat | undefined {
    const { vm, meter } = this;
    if (option === "count") return new LuaFloat(vm.liveBytes / 1024);
    if (option !== "collect" && option !== "step") throw new Error(`the option "${option}" is not declared`);
    meter.charge(option === "step" ? STEP_MICROSECONDS : (vm.liveBytes / VALUE_BYTES) * meter.costs.luaInstruction);
    vm.collectGarbage(option);
    return undefined;
  }
}
