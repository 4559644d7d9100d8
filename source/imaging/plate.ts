import { clamp } from "../math/scalar";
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

/** How to compare a plate with one threshold: the plane to copy, counting from 1, and the mode for each above it. */
interface Comparison {
  readonly first: number;
  /** By plane; nothing where the mode stays as it was. */
  readonly modes: Record<number, PlaydateDrawMode | undefined>;
}

/**
 * The blitter compares from the lowest bit up: where the threshold has a 1 the pixel must have one too (AND), and where
 * it has a 0 a 1 in the pixel wins outright (OR). Bits below the threshold's lowest 1 cannot matter.
 */
function comparisonWith(threshold: number): Comparison {
  const modes: Comparison["modes"] = {};
  let first = 1;
  while ((threshold & (1 << (first - 1))) === 0) first++;
  let mode: PlaydateDrawMode = COPY;
  for (const plane of $range(first + 1, PLANES)) {
    const next = (threshold & (1 << (plane - 1))) !== 0 ? AND : OR;
    if (next !== mode) modes[plane] = next;
    mode = next;
  }
  return { first, modes };
}

const comparisons: Comparison[] = [];
for (const threshold of $range(1, (1 << PLANES) - 1)) comparisons.push(comparisonWith(threshold));

/** Draws white where a pixel's stored value is at least `threshold`, from 1 to 63. It starts and ends in Copy mode. */
export function drawExposed(plate: Plate, part: Part, threshold: number, x: number, y: number): void {
  const { x: sourceX, y: sourceY, width, height } = part;
  const { first, modes } = comparisons[threshold - 1];
  for (const plane of $range(first, PLANES)) {
    const mode = modes[plane];
    if (mode !== undefined) gfx.setImageDrawMode(mode);
    plate[plane - 1].draw(x, y, UNFLIPPED, sourceX, sourceY, width, height);
  }
  gfx.setImageDrawMode(COPY);
}

/** The nearest threshold that takes `fewer` planes less than the most. */
export function simplified(threshold: number, fewer: number): number {
  const step = 1 << fewer;
  return clamp((threshold + (step >> 1)) & -step, step, (1 << PLANES) - step);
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
