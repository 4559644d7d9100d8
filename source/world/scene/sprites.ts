import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import type { View } from "../../camera/view";
import { type Budget, clockUs } from "../../imaging/budget";
import type { Chore } from "../../imaging/picture";
import { drawExposed, type Part } from "../../imaging/plate";
import { MAX_EXPOSURE, PLANES, thresholdFor } from "../../imaging/plate-format";
import type { Renderer } from "../../imaging/renderer";
import { idiv, imod } from "../../math/int32";
import { vacancies } from "../../math/lists";
import type { Rect } from "../../math/rect";
import { clamp } from "../../math/scalar";
import { countRecords, openFile, readRecord } from "../files";
import { SPRITES_FILE } from "../scene-format";
import type { WorldManifest } from "../world-format";
import type { Sheets } from "./sheets";
import { SpritePrints } from "./sprite-prints";

const UNFLIPPED = playdate.graphics.kImageUnflipped;
const ENTRY_BYTES = 6;
const NONE = -1;
const ROUND_FROM_US = 15000;
const ROUNDER_FROM_US = 24000;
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
  private readonly prints: SpritePrints;
  private readonly firstZoom: number;
  private readonly zooms: number;
  private wantedSheet = NONE;
  private exposure = NONE;
  private reads = 0;
  private wasRough = false;

  constructor(
    folder: string,
    manifest: WorldManifest,
    private readonly sheets: Sheets,
    private readonly renderer: Renderer,
  ) {
    this.file = openFile(`${folder}/${SPRITES_FILE}`);
    this.sprites = vacancies(countRecords(this.file));
    this.prints = new SpritePrints(sheets);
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
    if (view.exposure !== this.exposure) {
      this.exposure = view.exposure;
      this.prints.postpone();
    }
    const exposure = view.exposure + light;
    const threshold = thresholdFor(Math.max(0, Math.min(MAX_EXPOSURE, exposure)));
    for (const piece of sprite.pieces) {
      const print = this.prints.find(piece.sheet, threshold);
      if (print !== undefined) {
        print.draw(x + piece.left, y + piece.top, UNFLIPPED, piece.x, piece.y, piece.width, piece.height);
      } else {
        const sheet = this.sheets.find(piece.sheet);
        if (sheet === undefined) this.wantedSheet = piece.sheet;
        else drawExposed(sheet.plate, piece, this.affordable(threshold), x + piece.left, y + piece.top);
      }
    }
    this.renderer.touch(left, top, sprite.right - sprite.left, sprite.bottom - sprite.top);
  }

  work(budget: Budget): boolean {
    const arrived = this.wantedSheet !== NONE && this.sheets.fetch(this.wantedSheet, budget) !== undefined;
    if (arrived) this.wantedSheet = NONE;
    this.isDone = this.wantedSheet === NONE;
    const wasCutShort = this.reads > READS_PER_FRAME || this.wasRough;
    this.wasRough = false;
    this.reads = 0;
    this.prints.work(budget);
    return arrived || wasCutShort;
  }

  /** A round threshold takes fewer planes. Late in a frame, that is worth a wrong tone until the next one. */
  private affordable(threshold: number): number {
    const now = clockUs();
    if (now < ROUND_FROM_US) return threshold;
    const step = now < ROUNDER_FROM_US ? 4 : 16;
    this.wasRough = true;
    return clamp((threshold + (step >> 1)) & -step, step, (1 << PLANES) - step);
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
