import type { Bitmap } from "../pack/formats";
import { presetCosts, type CostPreset, type Costs } from "./costs";
import { Meter, type Work } from "./meter";
import { Profiler, type ProfileEntry } from "./profiler";
import { CODE_FILE, Program } from "./program";
import { parseScript } from "./script";
import { DrawingState } from "./sdk/drawing-state";
import type { FrameInput } from "./sdk/input";
import type { MenuEntry, MenuValue } from "./sdk/menu";
import { Sdk, type SdkOptions } from "./sdk/sdk";
import { DataFolder, PowerCut } from "./storage/data-folder";
import { Disk, type BundleReader } from "./storage/disk";
import { LuaVm } from "./vm/lua-vm";
import { LuaError, type LuaData } from "./vm/values";

export interface HostOptions extends SdkOptions {
  readonly costs?: CostPreset | Costs;
  readonly data?: DataFolder;
  /** Seeds Lua's string hash, and so the order of `pairs`. */
  readonly seed?: number;
  /** Gathers what `takeProfile` gives, which slows the host but not the model. */
  readonly profile?: boolean;
  /** Takes the game's printed lines, which otherwise collect in `printed`. */
  readonly onPrint?: (line: string) => void;
}

export type ViewReport = readonly [x: number, y: number, zoom: number, exposure: number];

export interface FrameStats extends Work {
  /** Equal pictures have equal hashes. */
  readonly hash: string;
  /** Null until the game has a view. */
  readonly view: ViewReport | null;
}

/** The game keeps this table up to date on every machine, since it may not branch for the host. */
const VIEW_GLOBAL = "nightglassView";

/** Each image of a loaded table takes one, and 8 MB holds about this many planes. */
const RESERVED_PINS = 4000;

/** A Playdate that runs one bundle, frame by frame. It uses no Node API. The constructor runs the game's start-up. */
export class Host {
  readonly data: DataFolder;
  readonly printed: string[] = [];
  readonly startUp: Work;
  private readonly program: Program;
  private readonly vm: LuaVm;
  private readonly meter: Meter;
  private readonly drawing: DrawingState;
  private readonly sdk: Sdk;
  private readonly profiler: Profiler | undefined;
  private stopped = false;

  constructor(lua: WebAssembly.Module, bundle: BundleReader, options: HostOptions = {}) {
    const { costs = "nominal", seed = 0, onPrint = (line): number => this.printed.push(line) } = options;
    this.program = new Program(bundle);
    this.data = options.data ?? new DataFolder();
    this.profiler = options.profile === true ? new Profiler(() => this.meter.now) : undefined;
    const onActivate = this.profiler?.activate.bind(this.profiler);
    this.vm = new LuaVm(lua, { seed, onPrint, onActivate, onPoll: () => this.meter.checkWatchdog() });
    this.vm.stack.reservePins(RESERVED_PINS);
    this.meter = new Meter(this.vm, typeof costs === "string" ? presetCosts(costs) : costs);
    this.drawing = new DrawingState(this.meter.costs);
    const disk = new Disk(bundle, this.data, this.meter);
    this.sdk = new Sdk({ vm: this.vm, meter: this.meter, drawing: this.drawing, disk }, options);
    this.startUp = this.run(() => {
      disk.read(CODE_FILE);
      this.meter.charge(this.program.bytecode.length * this.meter.costs.byteInflated);
      this.vm.call(this.vm.load(this.program.bytecode, "@main.lua"));
    });
  }

  /** A copy of the screen. */
  get frame(): Bitmap {
    return this.drawing.screen.toBitmap();
  }

  /** How long a frame lasts when it is finished in time. */
  get framePeriodMs(): number {
    return 1000 / this.sdk.refreshRate;
  }

  /** Lua's heap and pixels together. */
  get liveBytes(): number {
    return this.meter.liveBytes;
  }

  get peakBytes(): number {
    return this.meter.peakBytes;
  }

  get view(): ViewReport | null {
    const view = this.readGlobal(VIEW_GLOBAL) as Partial<Record<string, number>> | undefined;
    return view?.x === undefined ? null : ([view.x, view.y, view.zoom, view.exposure] as ViewReport);
  }

  /** Which of the bundle's worlds is on the screen, counted from 0; none while the game shows something else. */
  get worldShown(): number | undefined {
    const index = this.readGlobal(`${VIEW_GLOBAL}.world`);
    return typeof index === "number" && index >= 0 ? index : undefined;
  }

  get menuEntries(): MenuEntry[] {
    return this.sdk.menu.entries;
  }

  get menuImage(): Bitmap | undefined {
    return this.sdk.menu.image;
  }

  step(input: FrameInput = {}): FrameStats {
    this.sdk.input.advance(input);
    const period = this.framePeriodMs * 1000;
    const work = this.run(() => {
      if (!this.vm.callGlobal("playdate.update")) throw new Error("The game has not defined playdate.update.");
      this.profiler?.unwind(0);
      this.sdk.collector.afterUpdate(period);
    }, period);
    return { hash: this.drawing.screen.hash(), ...work, view: this.view };
  }

  /** Plays a script such as `"30 right\n1 a"`. */
  play(script: string): FrameStats[] {
    return parseScript(script).flatMap(({ frames, input }) => Array.from({ length: frames }, () => this.step(input)));
  }

  /** A global, or a field of one by a path such as `a.b`. */
  readGlobal(path: string): LuaData {
    return this.vm.readGlobal(path);
  }

  openMenu(): Work {
    return this.notify("gameWillPause");
  }

  /** Picks an item of the open menu. With no value, a checkmark toggles and options step on. */
  chooseMenuItem(title: string, value?: MenuValue): void {
    this.sdk.menu.choose(title, value);
  }

  closeMenu(): Work {
    return this.run(() => {
      this.sdk.menu.runCallbacks();
      this.vm.callGlobal("playdate.gameWillResume");
    });
  }

  lock(): Work {
    return this.notify("deviceWillLock");
  }

  unlock(): Work {
    return this.notify("deviceDidUnlock");
  }

  sleep(): Work {
    return this.notify("deviceWillSleep");
  }

  exit(): Work {
    const work = this.notify("gameWillTerminate");
    this.stopped = true;
    return work;
  }

  setDate(date: Date): void {
    this.sdk.clocks.date = date;
  }

  setReduceFlashing(reduced: boolean): void {
    this.sdk.reduceFlashing = reduced;
  }

  /** A full collection at no modelled cost, so that `liveBytes` shows what is really held. */
  collectGarbage(): void {
    // Finalizers free a table in the first pass and its images in the second; the third frees their shells.
    for (let pass = 0; pass < 3; pass++) this.vm.collectGarbage("collect");
  }

  /** Modelled time by TypeScript function since the last call, dearest first. */
  takeProfile(): ProfileEntry[] {
    if (!this.profiler) throw new Error("There is no profile. Open the host with `profile: true`.");
    return this.profiler.take(this.program.readLineMap());
  }

  private notify(callback: string): Work {
    return this.run(() => this.vm.callGlobal(`playdate.${callback}`));
  }

  private run(action: () => void, period: number = 0): Work {
    if (this.stopped) throw new Error("The game has stopped. Open a new host.");
    try {
      this.meter.begin();
      action();
      this.profiler?.unwind(0);
      this.drawing.endFrame();
      return this.meter.end(period);
    } catch (error) {
      this.stopped = true;
      if (!(error instanceof LuaError)) throw error;
      throw error.cause instanceof PowerCut ? error.cause : this.program.explain(error);
    }
  }
}
