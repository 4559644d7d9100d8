import { PLAYDATE_EPOCH_MS } from "../../pack/formats";
import type { Meter } from "../meter";
import { LuaFloat, Results, type LuaRecord } from "../vm/values";

const MS_PER_MINUTE = 60_000;

/** The game's clocks, which all follow modelled time. */
export class Clocks {
  private launchedAtMs = 0;
  private stopwatchStart = 0;

  constructor(
    private readonly meter: Meter,
    private readonly utcOffsetMinutes: number,
  ) {}

  get date(): Date {
    return new Date(this.launchedAtMs + this.milliseconds);
  }

  set date(date: Date) {
    this.launchedAtMs = date.getTime() - this.milliseconds;
  }

  private get milliseconds(): number {
    return Math.floor(this.meter.now / 1000);
  }

  calls(): LuaRecord {
    return {
      getCurrentTimeMilliseconds: () => this.milliseconds,
      getElapsedTime: () => new LuaFloat((this.meter.now - this.stopwatchStart) / 1e6),
      resetElapsedTime: (): void => {
        this.stopwatchStart = this.meter.now;
      },
      getSecondsSinceEpoch: (): Results => {
        const sinceEpoch = this.date.getTime() - PLAYDATE_EPOCH_MS;
        return new Results(Math.floor(sinceEpoch / 1000), sinceEpoch % 1000);
      },
      getTime: (): LuaRecord => {
        const local = new Date(this.date.getTime() + this.utcOffsetMinutes * MS_PER_MINUTE);
        return {
          year: local.getUTCFullYear(),
          month: local.getUTCMonth() + 1,
          day: local.getUTCDate(),
          weekday: ((local.getUTCDay() + 6) % 7) + 1,
          hour: local.getUTCHours(),
          minute: local.getUTCMinutes(),
          second: local.getUTCSeconds(),
          millisecond: local.getUTCMilliseconds(),
        };
      },
    };
  }
}
