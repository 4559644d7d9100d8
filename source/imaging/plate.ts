import { PLANES, TILE_HEIGHT, TILE_WIDTH } from "./plate-format";

const gfx = playdate.graphics;
const COPY = gfx.kDrawModeCopy;
const AND = gfx.kDrawModeWhiteTransparent;
const OR = gfx.kDrawModeBlackTransparent;
const UNFLIPPED = gfx.kImageUnflipped;

/** The bit planes of a picture, lowest first. */
export type Plate = PlaydateImage[];

/** A rectangle of a plate. */
export interface Part {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const WHOLE_TILE: Part = { x: 0, y: 0, width: TILE_WIDTH, height: TILE_HEIGHT };

export function newTileImage(): PlaydateImage {
  return gfx.image.new(TILE_WIDTH, TILE_HEIGHT, gfx.kColorBlack);
}

/**
 * Draws white where a pixel's stored value is at least `threshold`, from 1 to 63, and leaves the mode on Copy.
 *
 * This is a comparison done by the blitter, from the lowest bit up: where the threshold has a 1 the pixel must have one
 * too (AND), and where it has a 0 a 1 in the pixel wins outright (OR). Bits below its lowest 1 cannot matter.
 */
export function drawExposed(plate: Plate, part: Part, threshold: number, x: number, y: number): void {
  const { x: sourceX, y: sourceY, width, height } = part;
  let bits = threshold;
  let mode: PlaydateDrawMode | undefined;
  for (const plane of $range(1, PLANES)) {
    const isSet = (bits & 1) === 1;
    bits = bits >> 1;
    if (mode !== undefined) {
      const next = isSet ? AND : OR;
      if (next !== mode) gfx.setImageDrawMode(next);
      mode = next;
    } else if (isSet) {
      mode = COPY;
    }
    if (mode !== undefined) plate[plane - 1].draw(x, y, UNFLIPPED, sourceX, sourceY, width, height);
  }
  gfx.setImageDrawMode(COPY);
}

/** An image table that is refilled from one file after another, since the collector is slow to free pixels. */
export class PlateSlot {
  /** Every image of the file last loaded. */
  readonly images: PlaydateImage[] = [];
  private table: PlaydateImageTable | undefined;

  load(path: string): void {
    let table = this.table;
    let problem: string | undefined;
    if (table === undefined) [table, problem] = gfx.imagetable.new(path);
    else problem = table.load(path)[1];
    if (table === undefined || problem !== undefined) throw `${path} did not load (${problem ?? "no reason given"})`;
    this.table = table;
    for (const index of $range(1, table.getLength())) this.images[index - 1] = table.getImage(index) as PlaydateImage;
  }
}
