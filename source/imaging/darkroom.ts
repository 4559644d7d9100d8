import type { Budget } from "./budget";
import { GRAIN_PATH } from "./grain-format";
import { Print, type Tile } from "./tile";

/** A beam adds a stop and a half. */
export const BEAM_CODES = 6;

/** The most that one print takes: six planes and flipped grain. */
const PRINT_US = 4100;
/** While the exposure turns, a print is out of date before it has paid for itself. */
const STEADY_FRAMES = 5;
/** How long lit prints are kept up after a beam was last on the screen: longer than the lighthouse takes to come round. */
const BEAM_MEMORY_FRAMES = 1000;

const [grainSheet, grainProblem] = playdate.graphics.image.new(GRAIN_PATH);
if (grainSheet === undefined) throw `${GRAIN_PATH} did not load (${grainProblem ?? "no reason given"})`;

/** Keeps tiles' prints up to date with the exposure. */
export class Darkroom {
  threshold = 0;
  litThreshold = 0;
  /** The sheet, while grain is on. */
  grain: PlaydateImage | undefined = grainSheet;

  private steadyFrames = STEADY_FRAMES;
  private beamFrames = 0;

  setGrain(isOn: boolean): void {
    this.grain = isOn ? grainSheet : undefined;
  }

  setThreshold(threshold: number): void {
    if (this.threshold !== 0) this.steadyFrames = 0;
    this.threshold = threshold;
    this.litThreshold = threshold > BEAM_CODES ? threshold - BEAM_CODES : 1;
  }

  noteBeam(): void {
    this.beamFrames = BEAM_MEMORY_FRAMES;
  }

  expectsBeam(): boolean {
    return this.beamFrames > 0;
  }

  /** Call once a frame. True when the exposure has rested for long enough to make prints. */
  tick(): boolean {
    if (this.beamFrames > 0) this.beamFrames--;
    if (this.steadyFrames < STEADY_FRAMES) this.steadyFrames++;
    return this.steadyFrames >= STEADY_FRAMES;
  }

  /** Brings a tile's print up to date. False if the budget has run out. */
  print(tile: Tile, budget: Budget): boolean {
    if (!budget.takeDrawing(PRINT_US)) return false;
    tile.develop(tile.print, this.threshold, this.grain);
    return true;
  }

  /** Likewise its lit print. */
  printLit(tile: Tile, budget: Budget): boolean {
    if (!budget.takeDrawing(PRINT_US)) return false;
    tile.litPrint ??= new Print();
    tile.develop(tile.litPrint, this.litThreshold, this.grain);
    return true;
  }
}
