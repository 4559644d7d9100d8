type PlaydateCallback = (this: void) => void;

interface PlaydateMenuItem<Value> {
  getValue(): Value;
  setValue(value: Value): void;
}

/** Holds at most three items. Callbacks run when the menu closes, before gameWillResume. */
interface PlaydateMenu {
  addMenuItem(title: string, callback: PlaydateCallback): PlaydateMenuItem<undefined>;
  addCheckmarkMenuItem(
    title: string,
    checked: boolean,
    callback: (this: void, checked: boolean) => void,
  ): PlaydateMenuItem<boolean>;
  addOptionsMenuItem(
    title: string,
    options: readonly string[],
    initial: string,
    callback: (this: void, option: string) => void,
  ): PlaydateMenuItem<string>;
  removeAllMenuItems(): void;
}

/** Local time. Months and days count from 1, and weekday 1 is Monday. */
interface PlaydateTime {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  readonly weekday: number;
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
  readonly millisecond: number;
}

/** @noSelf */
interface Playdate {
  readonly graphics: PlaydateGraphics;
  readonly display: PlaydateDisplay;
  readonly file: PlaydateFileModule;
  readonly datastore: PlaydateDatastore;
  readonly sound: PlaydateSound;

  /** Launch arguments, such as `view=X,Y,Z,E`. Search all entries, and allow for there being none. */
  readonly argv: readonly string[] | undefined;

  update?: PlaydateCallback;
  gameWillPause?: PlaydateCallback;
  gameWillResume?: PlaydateCallback;
  gameWillTerminate?: PlaydateCallback;
  deviceWillLock?: PlaydateCallback;
  deviceDidUnlock?: PlaydateCallback;
  /** The battery is nearly flat. */
  deviceWillSleep?: PlaydateCallback;

  readonly kButtonLeft: 1;
  readonly kButtonRight: 2;
  readonly kButtonUp: 4;
  readonly kButtonDown: 8;
  readonly kButtonB: 16;
  readonly kButtonA: 32;

  /** Masks of the buttons that are held, newly pressed and newly released. */
  getButtonState(): LuaMultiReturn<[number, number, number]>;
  /** Degrees as a float, from 0 (up) to under 360. */
  getCrankPosition(): number;
  /** Degrees clockwise since the last call, as a float. Call it once a frame. */
  getCrankChange(): LuaMultiReturn<[number]>;
  isCrankDocked(): boolean;

  getSystemMenu(): PlaydateMenu;
  /** The image is 400x240, and its left 200 columns stay visible. */
  setMenuImage(image: PlaydateImage | undefined): void;
  getReduceFlashing(): boolean;
  setAutoLockDisabled(disabled: boolean): void;

  /** Whole milliseconds of play. */
  getCurrentTimeMilliseconds(): number;
  /** Seconds since resetElapsedTime, as a float. */
  getElapsedTime(): number;
  resetElapsedTime(): void;
  /** Seconds and milliseconds since the start of 2000, UTC. */
  getSecondsSinceEpoch(): LuaMultiReturn<[number, number]>;
  getTime(): PlaydateTime;

  /** Whether the system collects garbage after each update. */
  setCollectsGarbage(collects: boolean): void;
  /** Whole milliseconds that it spends on that, at least; 1 by default. */
  setMinimumGCTime(milliseconds: number): void;
  /** The shares of memory in use between which it takes more of the frame's spare time. */
  setGCScaling(minimum: number, maximum: number): void;
}
