import type { Arguments } from "../vm/arguments";
import { Clocks } from "./clocks";
import { Collector } from "./collector";
import { datastoreModule } from "./datastore";
import type { Device } from "./device";
import { fileModule } from "./files";
import type { DrawnText } from "./fonts";
import { graphicsModule } from "./graphics";
import { Input } from "./input";
import { jsonModule } from "./json";
import { SystemMenu } from "./menu";
import { soundModule, type SoundEvent } from "./sound";

export interface SdkOptions {
  /** What the game finds in `playdate.argv`, such as `view=0,0,3,30`. */
  readonly argv?: readonly string[];
  /** The date at launch. It is fixed by default, so that runs repeat. */
  readonly date?: Date;
  readonly utcOffsetMinutes?: number;
  readonly reduceFlashing?: boolean;
  readonly onSound?: (event: SoundEvent) => void;
  readonly onText?: (drawn: DrawnText) => void;
}

const DEFAULT_DATE = new Date("2027-01-01T22:00:00Z");
const DEFAULT_REFRESH_RATE = 30;
const HIGHEST_REFRESH_RATE = 50;

/** Gives Lua the globals that source/playdate-types declares, and holds the system's side of them. */
export class Sdk {
  readonly input = new Input();
  readonly clocks: Clocks;
  readonly collector: Collector;
  readonly menu: SystemMenu;
  refreshRate = DEFAULT_REFRESH_RATE;
  reduceFlashing: boolean;

  constructor(device: Device, options: SdkOptions) {
    const { vm, meter } = device;
    this.clocks = new Clocks(meter, options.utcOffsetMinutes ?? 0);
    this.clocks.date = options.date ?? DEFAULT_DATE;
    this.collector = new Collector(vm, meter);
    this.menu = new SystemMenu(vm);
    this.reduceFlashing = options.reduceFlashing ?? false;

    vm.setGlobal("json", jsonModule(device));
    vm.setGlobal("playdate", {
      ...this.input.calls(),
      ...this.clocks.calls(),
      ...this.collector.calls(),
      ...this.menu.calls(),
      argv: options.argv ?? [],
      graphics: graphicsModule(device, options.onText),
      file: fileModule(device),
      datastore: datastoreModule(device),
      sound: soundModule(vm, (event) => options.onSound?.(event)),
      display: {
        setRefreshRate: (args: Arguments): void => {
          this.refreshRate = args.numberBetween(1, 1, HIGHEST_REFRESH_RATE);
        },
      },
      getReduceFlashing: () => this.reduceFlashing,
      // The host never locks by itself.
      setAutoLockDisabled(args: Arguments): void {
        args.boolean(1);
      },
    });
  }
}
