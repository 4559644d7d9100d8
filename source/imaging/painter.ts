import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../camera/screen";
import { idiv } from "../math/int32";
import type { Rect } from "../math/rect";
import { clockUs } from "./budget";
import type { Darkroom } from "./darkroom";
import { Footprint } from "./footprint";
import { Mosaic } from "./mosaic";
import type { Level, Picture } from "./picture";
import { simplified } from "./plate";
import { PLANES, TILE_HEIGHT, TILE_WIDTH } from "./plate-format";
import { StandIn } from "./stand-in";
import { BLANK } from "./tile";

const gfx = playdate.graphics;
const SCREEN: Rect = { left: 0, top: 0, right: SCREEN_WIDTH, bottom: SCREEN_HEIGHT };

/** Exposing the screen from plates: each plane, for the pixels and for each column of tiles. Grain is a plane and a half. */
const PLANE_US = 700;
const PLANE_COLUMN_US = 520;
const DRAWN_BY_US = 18500;
const MOST_PLANES_SPARED = 3;

/** One world is on the screen at a time, so all use the same one. */
const mosaic = new Mosaic();

/** Draws each tile from the best thing at hand. It expects, and leaves, the Copy mode with no clip. */
export class Painter {
  level: Level;
  originX = 0;
  originY = 0;
  /** What plates are exposed at. It is not the darkroom's while there is no time for all of their planes. */
  threshold = BLANK;
  /** How many stand-ins the screen had when it was last painted whole. */
  standIns = 0;

  private readonly footprint = new Footprint();
  private readonly standIn: StandIn;
  private hasMosaic = false;

  constructor(
    picture: Picture,
    private readonly darkroom: Darkroom,
  ) {
    this.level = picture.levels[0];
    this.standIn = new StandIn(picture, darkroom);
  }

  /** Call before painting a frame. `mayHavePrints` is false when it is known that some tile has none. */
  begin(mayHavePrints: boolean): void {
    this.hasMosaic = mayHavePrints && mosaic.covers(this.level, this.darkroom.threshold, this.originX, this.originY);
  }

  /** `overlaysUs` is how long what goes over the picture is expected to take. */
  paintScreen(isPrinted: boolean, overlaysUs: number): void {
    const { darkroom, standIn } = this;
    this.threshold = isPrinted || darkroom.isSettled ? darkroom.threshold : this.affordableThreshold(overlaysUs);
    const drawnBefore = standIn.drawn;
    this.paintBox(SCREEN);
    this.standIns = standIn.drawn - drawnBefore;
  }

  paintBox(box: Readonly<Rect>): void {
    if (this.hasMosaic) {
      mosaic.ring.draw(this.originX, this.originY, box);
    } else {
      gfx.setClipRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
      this.paintTiles(box);
      gfx.clearClipRect();
    }
  }

  /** Draws the lit prints under a box, where `stencil` is white. False if any is missing or out of date. */
  paintLit(stencil: PlaydateImage, left: number, top: number, right: number, bottom: number): boolean {
    const { footprint, level, originX, originY } = this;
    const { litThreshold } = this.darkroom;
    let hasAll = true;
    footprint.cover(level, originX + left, originY + top, originX + right, originY + bottom);
    gfx.setClipRect(left, top, right - left, bottom - top);
    gfx.setStencilImage(stencil, false);
    for (const row of $range(footprint.cells.top, footprint.cells.bottom - 1)) {
      for (const index of $range(1, footprint.count)) {
        const tile = level.cache.find(level, footprint.columns[index - 1], row);
        if (tile !== undefined) tile.isInBeam = true;
        const print = tile?.litPrint;
        if (print?.threshold !== litThreshold) hasAll = false;
        if (print !== undefined && print.threshold !== BLANK) {
          print.image.draw(footprint.lefts[index - 1] - originX, row * TILE_HEIGHT - originY);
        }
      }
    }
    gfx.clearStencil();
    gfx.clearClipRect();
    return hasAll;
  }

  /** Under a crowd, a turning exposure moves in longer steps to keep the frame short. It is put right when it rests. */
  private affordableThreshold(overlaysUs: number): number {
    const { darkroom, originX } = this;
    const columns = idiv(originX + SCREEN_WIDTH - 1, TILE_WIDTH) - idiv(originX, TILE_WIDTH) + 1;
    const planeUs = PLANE_US + columns * PLANE_COLUMN_US;
    const grainUs = this.level.hasGrain ? planeUs + (planeUs >> 1) : 0;
    // Creatures too take longer while the exposure turns.
    const leftUs = DRAWN_BY_US - clockUs() - overlaysUs - (overlaysUs >> 2) - grainUs;
    const spared = PLANES - idiv(leftUs, planeUs);
    return spared <= 0 ? darkroom.threshold : simplified(darkroom.threshold, Math.min(spared, MOST_PLANES_SPARED));
  }

  private paintTiles(box: Readonly<Rect>): void {
    const { footprint, level, originX, originY } = this;
    const { cells, columns, lefts } = footprint;
    const { threshold, grain } = this.darkroom;
    const isPastSide = !level.wraps && level.width < originX + SCREEN_WIDTH;
    if (isPastSide || originY < 0 || originY + SCREEN_HEIGHT > level.height) {
      gfx.setColor(gfx.kColorBlack);
      gfx.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
    }
    footprint.cover(level, originX + box.left, originY + box.top, originX + box.right, originY + box.bottom);
    // From left to right, so that the first tile past a panorama's seam covers the padding of the last one before it.
    for (const row of $range(cells.top, cells.bottom - 1)) {
      const y = row * TILE_HEIGHT - originY;
      for (const index of $range(1, footprint.count)) {
        const x = lefts[index - 1] - originX;
        const tile = level.cache.find(level, columns[index - 1], row);
        if (tile?.isPrinted(threshold) === true) tile.print.image.draw(x, y);
        else if (tile?.hasPlate === true) tile.expose(this.threshold, grain, x, y);
        else this.standIn.draw(level, columns[index - 1], row, x, y, box);
      }
    }
  }
}
