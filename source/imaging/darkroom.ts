import { type Budget, Urgency } from "./budget";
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

/** Keeps tiles' prints up to date with the exposure. */
export class Darkroom {
  threshold = 0;
  litThreshold = 0;
  /** The sheet, while grain is on. */
  grain: PlaydateImage | undefined;

  private readonly grainSheet: PlaydateImage;
  private steadyFrames = STEADY_FRAMES;
  private beamFrames = 0;

  constructor() {
    const [sheet, problem] = playdate.graphics.image.new(GRAIN_PATH);
    if (sheet === undefined) throw `${GRAIN_PATH} did not load (${problem ?? "no reason given"})`;
    this.grainSheet = sheet;
    this.grain = sheet;
  }

  setGrain(isOn: boolean): void {
    this.grain = isOn ? this.grainSheet : undefined;
  }

  setThreshold(threshold: number): void {
    if (this.threshold !== 0) this.steadyFrames = 0;
    this.threshold = threshold;
    this.litThreshold = threshold > BEAM_CODES ? threshold - BEAM_CODES : 1;
  }

  /** True if lit prints were not being kept until now. */
  expectBeam(): boolean {
    const isNew = this.beamFrames === 0;
    this.beamFrames = BEAM_MEMORY_FRAMES;
    return isNew;
  }

  /** Call once a frame. True when the exposure has rested for long enough to make prints. */
  tick(): boolean {
    if (this.beamFrames > 0) this.beamFrames--;
    if (this.steadyFrames < STEADY_FRAMES) this.steadyFrames++;
    return this.steadyFrames >= STEADY_FRAMES;
  }

  /** Brings the prints of `tiles[first]` up to `tiles[end]` up to date. False if the budget ran out first. */
  print(tiles: readonly Tile[], first: number, end: number, budget: Budget): boolean {
    const threshold = this.threshold;
    for (const index of $range(first + 1, end)) {
      const tile = tiles[index - 1];
      if (tile.print.threshold !== threshold) {
        if (!budget.takeDrawing(PRINT_US)) return false;
        tile.develop(tile.print, threshold, this.grain);
      }
    }
    return true;
  }

  /** Brings one tile's lit print up to date, if a beam is about. Gives how many it made, or -1 if the budget ran out. */
  printLit(tile: Tile, budget: Budget): number {
    if (this.beamFrames === 0 || tile.litPrint?.threshold === this.litThreshold) return 0;
    budget.urgency = Urgency.Soon;
    if (!budget.takeDrawing(PRINT_US)) return -1;
    tile.litPrint ??= new Print();
    tile.develop(tile.litPrint, this.litThreshold, this.grain);
    return 1;
  }
}
