import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import type { View } from "../../camera/view";
import { type Budget, clockUs } from "../../imaging/budget";
import type { Chore } from "../../imaging/picture";
import { drawExposed, type Part, simplified } from "../../imaging/plate";
import { MAX_EXPOSURE, thresholdFor } from "../../imaging/plate-format";
import type { Renderer } from "../../imaging/renderer";
import { idiv, imod } from "../../math/int32";
import { reserved, vacancies } from "../../math/lists";
import type { Rect } from "../../math/rect";
import { countRecords, openFile, readRecord } from "../files";
import { SPRITES_FILE } from "../scene-format";
import type { WorldManifest } from "../world-format";
import type { Sheet, Sheets } from "./sheets";

const UNFLIPPED = playdate.graphics.kImageUnflipped;
const ENTRY_BYTES = 6;
/** The missing prints that are remembered. Any others are met again when the screen is next drawn. */
const MAX_WANTED = 4;
const ROUND_FROM_US = 13500;
const ROUNDER_FROM_US = 15500;
/** Several times the frames of everything on a crowded screen. */
const CAPACITY = 320;
/** A read takes 0.6 ms, and a new zoom would otherwise ask for dozens at once. */
const READS_PER_FRAME = 2;

interface SpritePiece extends Part {
  readonly sheet: number;
  /** Its top left, from the sprite's foot. */
  readonly left: number;
  readonly top: number;
}

/** One sprite at one zoom, and the box round its pieces. */
interface Sprite extends Rect {
  readonly pieces: SpritePiece[];
}

/** Draws what moves over the composed zooms, from plates, so that it obeys the exposure. */
export class Sprites implements Chore {
  /** False while something on the screen waits for its sheet. */
  isDone = true;

  private readonly file: PlaydateFile;
  /** By record; and the records that are in memory, as a ring whose oldest is at `nextKept`. */
  private readonly sprites: (Sprite | false)[];
  private readonly kept = vacancies<number>(CAPACITY);
  private nextKept = 0;
  private readonly firstZoom: number;
  private readonly zooms: number;
  private readonly wantedSheets = reserved<number>(MAX_WANTED);
  private readonly wantedThresholds = reserved<number>(MAX_WANTED);
  private wantedCount = 0;
  /** Whether a piece was left out, or drawn in the wrong tone. */
  private isWrong = false;
  private reads = 0;

  constructor(
    folder: string,
    manifest: WorldManifest,
    private readonly sheets: Sheets,
    private readonly renderer: Renderer,
  ) {
    this.file = openFile(`${folder}/${SPRITES_FILE}`);
    this.sprites = vacancies(countRecords(this.file));
    this.firstZoom = manifest.bakedZooms;
    this.zooms = manifest.zooms - manifest.bakedZooms;
  }

  /** Draws a sprite with its foot on a world pixel, `light` codes brighter than in moonlight. Baked zooms show none. */
  draw(view: View, number: number, worldX: number, worldY: number, light: number): void {
    if (view.zoom < this.firstZoom) return;
    const record = number * this.zooms + view.zoom - this.firstZoom;
    const known = this.sprites[record];
    const sprite = known === false ? this.read(record) : known;
    if (sprite === undefined) return;
    // Even, like the view's origin, so that its dither does not flash.
    const x = (idiv(worldX, view.scale) & ~1) - view.originX;
    const y = (idiv(worldY, view.scale) & ~1) - view.originY;
    const left = x + sprite.left;
    const top = y + sprite.top;
    if (left >= SCREEN_WIDTH || top >= SCREEN_HEIGHT || x + sprite.right <= 0 || y + sprite.bottom <= 0) return;
    const threshold = thresholdFor(Math.max(0, Math.min(MAX_EXPOSURE, view.exposure + light)));
    const { sheets } = this;
    for (const piece of sprite.pieces) {
      const sheet = sheets.find(piece.sheet);
      const print = sheet === undefined ? undefined : sheets.prints.find(sheet, threshold);
      if (print === undefined) this.drawUnprinted(piece, sheet, threshold, x + piece.left, y + piece.top);
      else print.image.draw(x + piece.left, y + piece.top, UNFLIPPED, piece.x, piece.y, piece.width, piece.height);
    }
    this.renderer.touch(left, top, sprite.right - sprite.left, sprite.bottom - sprite.top);
  }

  work(budget: Budget, isSteady: boolean): boolean {
    const { sheets, wantedSheets, wantedThresholds } = this;
    const wasWrong = this.isWrong;
    let isDue = this.reads > READS_PER_FRAME;
    while (this.wantedCount > 0) {
      const last = this.wantedCount - 1;
      const sheet = sheets.load(wantedSheets[last], budget);
      if (sheet === undefined) break;
      // A turning exposure would outdate a print at once.
      const isReady = isSteady
        ? sheets.prints.fetch(sheet, wantedThresholds[last], budget) !== undefined
        : sheets.attachMasks(sheet, budget);
      if (!isReady) break;
      this.wantedCount = last;
      isDue ||= wasWrong;
    }
    if (this.wantedCount === 0) this.isWrong = false;
    this.isDone = !this.isWrong;
    this.reads = 0;
    return isDue;
  }

  /** Late in a frame, a wrong tone until the next one is worth the time that a stale print or a round threshold saves. */
  private drawUnprinted(piece: SpritePiece, sheet: Sheet | undefined, threshold: number, x: number, y: number): void {
    const now = clockUs();
    const fewerPlanes = now < ROUND_FROM_US ? 0 : now < ROUNDER_FROM_US ? 2 : 4;
    const stale = sheet?.print;
    const isClose = stale !== undefined && Math.abs(stale.threshold - threshold) < 1 << fewerPlanes;
    const usesPlanes = sheet !== undefined && !sheet.lacksMasks && !isClose;
    this.want(piece.sheet, threshold, usesPlanes && fewerPlanes === 0);
    if (usesPlanes) drawExposed(sheet.plate, piece, simplified(threshold, fewerPlanes), x, y);
    else stale?.image.draw(x, y, UNFLIPPED, piece.x, piece.y, piece.width, piece.height);
  }

  /** Notes that a print was missing, and whether the piece could be drawn as it should be all the same. */
  private want(sheet: number, threshold: number, isRight: boolean): void {
    const { wantedSheets, wantedCount } = this;
    if (!isRight) this.isWrong = true;
    let place = 0;
    while (place < wantedCount && wantedSheets[place] !== sheet) place++;
    if (place === MAX_WANTED) {
      if (isRight) return;
      place--;
    }
    wantedSheets[place] = sheet;
    this.wantedThresholds[place] = threshold;
    if (place === wantedCount) this.wantedCount++;
  }

  private read(record: number): Sprite | undefined {
    this.reads++;
    if (this.reads > READS_PER_FRAME) return undefined;
    const bytes = readRecord(this.file, record);
    const sprite: Sprite = { pieces: [], left: 0, top: 0, right: 0, bottom: 0 };
    for (const position of $range(1, bytes.length, ENTRY_BYTES)) {
      const [piece, left, top] = string.unpack("<I2i2i2", bytes, position);
      const [sheet, x, y, width, height] = this.sheets.locate(piece);
      sprite.pieces.push({ sheet, x, y, width, height, left, top });
      sprite.left = Math.min(sprite.left, left);
      sprite.top = Math.min(sprite.top, top);
      sprite.right = Math.max(sprite.right, left + width);
      sprite.bottom = Math.max(sprite.bottom, top + height);
    }
    const oldest = this.kept[this.nextKept];
    if (oldest !== false) this.sprites[oldest] = false;
    this.kept[this.nextKept] = record;
    this.nextKept = imod(this.nextKept + 1, CAPACITY);
    this.sprites[record] = sprite;
    return sprite;
  }
}
