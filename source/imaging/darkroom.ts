import { contains, type Rect, setRect } from "../math/rect";
import type { Budget } from "./budget";
import { GRAIN_PATH } from "./grain-format";
import { TILE_HEIGHT, TILE_WIDTH } from "./plate-format";
import { Print, type Tile } from "./tile";

const gfx = playdate.graphics;

/** A beam adds a stop and a half. */
export const BEAM_CODES = 6;

/** The most that one print takes: six planes and flipped grain. */
const PRINT_US = 4100;
const ENLARGING_US = 5300;
/** While the exposure turns, a print is out of date before it has paid for itself. */
const STEADY_FRAMES = 5;
const SETTLED_FRAMES = 30;
/** How long lit prints are kept up after a beam was last on the screen: longer than the lighthouse takes to come round. */
const BEAM_MEMORY_FRAMES = 1000;

const [grainSheet, grainProblem] = gfx.image.new(GRAIN_PATH);
if (grainSheet === undefined) throw `${GRAIN_PATH} did not load (${grainProblem ?? "no reason given"})`;

/** Keeps tiles' prints up to date with the exposure. */
export class Darkroom {
  threshold = 0;
  litThreshold = 0;
  /** The sheet, while grain is on. */
  grain: PlaydateImage | undefined = grainSheet;
  /** Whether the exposure has rested for long enough to make prints; and whether the player seems to have done with it. */
  isSteady = true;
  isSettled = true;

  private steadyFrames = 0;
  private beamFrames = 0;

  setGrain(isOn: boolean): void {
    this.grain = isOn ? grainSheet : undefined;
  }

  setThreshold(threshold: number): void {
    if (this.threshold !== 0) {
      this.steadyFrames = 0;
      this.isSteady = false;
      this.isSettled = false;
    }
    this.threshold = threshold;
    this.litThreshold = threshold > BEAM_CODES ? threshold - BEAM_CODES : 1;
  }

  noteBeam(): void {
    this.beamFrames = BEAM_MEMORY_FRAMES;
  }

  expectsBeam(): boolean {
    return this.beamFrames > 0;
  }

  /** Call once a frame. */
  tick(): void {
    if (this.beamFrames > 0) this.beamFrames--;
    if (this.isSettled) return;
    this.steadyFrames++;
    this.isSteady = this.steadyFrames >= STEADY_FRAMES;
    this.isSettled = this.steadyFrames >= SETTLED_FRAMES;
  }

  /** Brings a tile's print up to date, or only a part of it. False if the budget has run out. */
  print(tile: Tile, part: Readonly<Rect> | undefined, budget: Budget): boolean {
    return this.make(tile, tile.print, this.threshold, part, budget);
  }

  /** Likewise its lit print. */
  printLit(tile: Tile, budget: Budget): boolean {
    tile.litPrint ??= new Print();
    return this.make(tile, tile.litPrint, this.litThreshold, undefined, budget);
  }

  /** Gives a tile a rough print, from that of the tile one zoom further out. False if the budget has run out. */
  enlarge(tile: Tile, coarser: Tile, budget: Budget): boolean {
    if (!budget.takeDrawing(ENLARGING_US)) return false;
    const print = tile.print;
    gfx.pushContext(print.image);
    coarser.print.image.drawScaled(-(tile.column & 1) * TILE_WIDTH, -(tile.row & 1) * TILE_HEIGHT, 2);
    if (this.grain !== undefined && tile.level.hasGrain && !coarser.level.hasGrain) tile.drawGrain(this.grain, 0, 0);
    gfx.popContext();
    print.forget();
    print.roughThreshold = this.threshold;
    return true;
  }

  private make(tile: Tile, print: Print, threshold: number, part: Readonly<Rect> | undefined, budget: Budget): boolean {
    if (print.threshold === threshold) return true;
    if (tile.hasPlate) {
      if (!budget.takeDrawing(PRINT_US)) return false;
      tile.develop(print, threshold, this.grain);
      return true;
    }
    if (part !== undefined && print.glimpse?.threshold === threshold && contains(print.glimpse, part)) return true;
    if (tile.level.source.sketcher?.sketch(tile, print, threshold, part, budget) !== true) return false;
    if (this.grain !== undefined && tile.level.hasGrain) {
      gfx.pushContext(print.image);
      tile.drawGrain(this.grain, 0, 0);
      gfx.popContext();
    }
    print.forget();
    if (part === undefined) {
      print.threshold = threshold;
    } else {
      print.glimpse ??= { left: 0, top: 0, right: 0, bottom: 0, threshold };
      print.glimpse.threshold = threshold;
      setRect(print.glimpse, part.left, part.top, part.right, part.bottom);
    }
    return true;
  }
}
