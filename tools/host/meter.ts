import { luaMicroseconds, type Costs } from "./costs";
import type { LuaCounts, LuaVm } from "./vm/lua-vm";

/** The work of one frame, or of start-up or a system event. */
export interface Work {
  /** Modelled device time. */
  readonly ms: number;
  readonly luaInstructions: number;
  /** Lua's memory and pixels together. */
  readonly allocatedBytes: number;
  /** Images, shapes and texts. */
  readonly draws: number;
  readonly filesOpened: number;
}

/** The device's clock and memory. Time passes only as work is charged, and while waiting for the next frame. */
export class Meter {
  draws = 0;
  filesOpened = 0;
  private startedAt = 0;
  private countsAtStart: LuaCounts;
  private nativeMicroseconds = 0;
  private nativeBytesAllocated = 0;
  private nativeBytes = 0;
  private peak = 0;

  constructor(
    private readonly vm: LuaVm,
    readonly costs: Costs,
  ) {
    this.countsAtStart = vm.counts;
    vm.limitBytes(costs.usableRamBytes);
  }

  /** Microseconds since launch. */
  get now(): number {
    return this.startedAt + this.elapsed;
  }

  /** Microseconds since `begin`. */
  get elapsed(): number {
    return luaMicroseconds(this.vm.countsSince(this.countsAtStart), this.costs) + this.nativeMicroseconds;
  }

  get liveBytes(): number {
    return this.vm.liveBytes + this.nativeBytes;
  }

  get peakBytes(): number {
    this.notePeak();
    return this.peak;
  }

  begin(): void {
    this.countsAtStart = this.vm.counts;
    this.nativeMicroseconds = this.nativeBytesAllocated = this.draws = this.filesOpened = 0;
  }

  /** Ends what `begin` began, and lets time pass until at least `period` microseconds have gone by. */
  end(period: number): Work {
    this.checkWatchdog();
    const { elapsed, draws, filesOpened } = this;
    const counts = this.vm.countsSince(this.countsAtStart);
    const allocatedBytes = counts.allocatedBytes + this.nativeBytesAllocated;
    this.startedAt += Math.max(period, elapsed);
    this.begin();
    return { ms: Math.round(elapsed) / 1000, luaInstructions: counts.instructions, allocatedBytes, draws, filesOpened };
  }

  /** Adds to the cost of a plain native call, which the VM has counted already. */
  charge(microseconds: number): void {
    this.nativeMicroseconds += microseconds;
  }

  /** Charges a cost that includes the call itself. */
  chargeCall(microseconds: number): void {
    this.charge(microseconds - this.costs.nativeCall);
  }

  chargeDraw(microseconds: number): void {
    this.draws++;
    this.chargeCall(microseconds);
  }

  /** Takes memory outside Lua's heap, or gives it back when negative. */
  allocate(bytes: number): void {
    if (bytes === 0) return;
    const { usableRamBytes, imageByteAllocated } = this.costs;
    if (bytes > 0 && this.liveBytes + bytes > usableRamBytes) {
      throw new Error(
        `out of memory: ${bytes} bytes on top of ${this.liveBytes} would pass the limit of ${usableRamBytes}. ` +
          "Only finalizers free pixels, so reuse images.",
      );
    }
    this.notePeak();
    this.nativeBytes += bytes;
    this.vm.limitBytes(usableRamBytes - this.nativeBytes);
    this.nativeBytesAllocated += Math.max(0, bytes);
    this.charge(Math.max(0, bytes) * imageByteAllocated);
  }

  checkWatchdog(): void {
    if (this.elapsed <= this.costs.watchdog) return;
    throw new Error(`the watchdog fired after ${this.costs.watchdog / 1e6} s without a frame. Spread the work out.`);
  }

  private notePeak(): void {
    this.peak = Math.max(this.peak, this.vm.takePeakBytes() + this.nativeBytes);
  }
}
