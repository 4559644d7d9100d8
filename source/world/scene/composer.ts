import type { Budget } from "../../imaging/budget";
import type { Level, Sketcher, TileSource } from "../../imaging/picture";
import { newTileImage, type Plate } from "../../imaging/plate";
import { PLANES } from "../../imaging/plate-format";
import { Need, type Print, type Tile } from "../../imaging/tile";
import { contains, emptyRect, type Rect, setRect } from "../../math/rect";
import { materialOf, type SceneManifest, SHAPE } from "../scene-format";
import type { WorldManifest } from "../world-format";
import { Cells } from "./cells";
import { Composition } from "./composition";
import { Ground } from "./ground";
import { PlateMedium, PrintMedium } from "./medium";
import type { Sheets } from "./sheets";
import { Steps } from "./steps";

/** The most that looking through a tile's steps for sheets takes. */
const SCAN_US = 1500;
/** Only a turning exposure needs plates: for the screen, and for as much again ahead of a pan. */
const PLATE_CAPACITY = 32;
const NEW_PLATE_US = 1000;

/** The higher, the more a tile deserves its plate. */
function claimOf(tile: Tile): number {
  return tile.usedAt * (Need.OtherZoom + 1) - tile.need;
}

/** Builds the tiles of the near zooms from ground and pieces. */
export class Composer implements TileSource, Sketcher {
  readonly sketcher: Sketcher = this;

  private readonly cells: Cells;
  private readonly ground: Ground;
  private readonly gathered: Steps;
  private readonly plating: Composition;
  private readonly plated: Tile[] = [];
  private readonly printMedium: PrintMedium;
  private readonly sketching: Composition;
  /** A sketch is made here, so that the print that it replaces can be shown meanwhile. */
  private readonly paper: Plate = [newTileImage()];
  /** What the sketch under way is to get right, unless it is the whole tile. */
  private part: Rect | undefined;
  private readonly partStore = emptyRect();

  constructor(
    folder: string,
    manifest: WorldManifest,
    scene: SceneManifest,
    private readonly sheets: Sheets,
  ) {
    this.cells = new Cells(folder, manifest);
    this.ground = new Ground(scene, manifest.bakedZooms);
    this.gathered = new Steps(sheets);
    this.printMedium = new PrintMedium(sheets);
    this.plating = new Composition(new PlateMedium(sheets), this.cells, this.ground, sheets);
    this.sketching = new Composition(this.printMedium, this.cells, this.ground, sheets);
  }

  gather(level: Level, column: number, row: number, part: Readonly<Rect> | undefined, budget: Budget): boolean {
    const { sheets, gathered } = this;
    const cell = this.cells.fetch(level, column, row, budget);
    if (cell === undefined || !budget.allows(SCAN_US)) return false;
    gathered.select(cell, column, row, part);
    for (const index of $range(1, gathered.count)) {
      const subject = cell.subjects[gathered.places[index - 1]];
      const sheet =
        subject < SHAPE ? sheets.sheetOf(subject) : this.ground.sheetOf(materialOf(subject), level.zoom, column, row);
      if (sheet >= 0 && sheets.load(sheet, budget) === undefined) return false;
    }
    return true;
  }

  load(tile: Tile, budget: Budget): boolean {
    if (tile.plate.length === 0) {
      if (!budget.takeDrawing(NEW_PLATE_US)) return false;
      this.lendPlate(tile);
    }
    return this.plating.draw(tile, tile.plate, undefined, budget);
  }

  sketch(tile: Tile, print: Print, threshold: number, part: Readonly<Rect> | undefined, budget: Budget): boolean {
    const { paper, printMedium } = this;
    const isCovered =
      part === undefined ? this.part === undefined : this.part !== undefined && contains(this.part, part);
    if (threshold !== printMedium.threshold || !isCovered) {
      this.sketching.abandon();
      printMedium.threshold = threshold;
      this.part = part === undefined ? undefined : this.partStore;
      if (part !== undefined) setRect(this.partStore, part.left, part.top, part.right, part.bottom);
    }
    if (!this.sketching.draw(tile, paper, this.part, budget)) return false;
    const image = paper[0];
    paper[0] = print.image;
    print.image = image;
    return true;
  }

  /** Gives a tile new planes, or swaps its empty plate for that of the tile with the weakest claim. */
  private lendPlate(tile: Tile): void {
    const { plated } = this;
    this.plating.abandon();
    if (plated.length < PLATE_CAPACITY) {
      for (const _ of $range(1, PLANES)) tile.plate.push(newTileImage());
      plated.push(tile);
      return;
    }
    let weakest = 0;
    for (const index of $range(1, PLATE_CAPACITY - 1)) {
      if (claimOf(plated[index]) < claimOf(plated[weakest])) weakest = index;
    }
    const lender = plated[weakest];
    const plate = lender.plate;
    lender.plate = tile.plate;
    lender.hasPlate = false;
    tile.plate = plate;
    plated[weakest] = tile;
  }
}
