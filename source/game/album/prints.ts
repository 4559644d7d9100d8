/**
 * Photographs on disk. They are stored as pixels, so they open in any later release whatever has become of the island,
 * and in strips, because writing a whole screen would take three frames.
 */
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import { imod } from "../../math/int32";
import type { Job } from "../jobs";
import { HALF_TONE, shade } from "../ui/shapes";

const gfx = playdate.graphics;

export const STRIPS = 6;
const STRIP_HEIGHT = 40;
/** Photographs that find nothing go on a roll, where the newest replaces the oldest. */
export const ROLL_LENGTH = 36;

const strip = gfx.image.new(SCREEN_WIDTH, STRIP_HEIGHT, gfx.kColorBlack);

/** What the photograph of a snapshot is filed under, as a find's is under its target's key. */
export function snapshotKey(snapshot: number): string {
  return `s${imod(snapshot, ROLL_LENGTH)}`;
}

/** Grouped by the key's first character, to keep folders small. */
function folderOf(key: string): string {
  return `album/${string.sub(key, 1, 1)}/${key}`;
}

export function* writePrint(key: string, photograph: PlaydateImage): Job {
  const folder = folderOf(key);
  playdate.file.mkdir(folder);
  for (const index of $range(0, STRIPS - 1)) {
    yield;
    gfx.pushContext(strip);
    photograph.draw(0, -index * STRIP_HEIGHT);
    gfx.popContext();
    playdate.datastore.writeImage(strip, `${folder}/${index}.pdi`);
  }
}

/** Reads a photograph into an image of its own, a strip at a time. */
export class PrintReader {
  readonly image = gfx.image.new(SCREEN_WIDTH, SCREEN_HEIGHT, gfx.kColorWhite);
  isDone = true;
  /** Whether a strip is missing, as after a full disk or a flat battery. It is left grey. */
  isSpoiled = false;

  private key = "";
  private next = 0;

  start(key: string): void {
    this.key = key;
    this.next = 0;
    this.isDone = false;
    this.isSpoiled = false;
    this.image.clear(gfx.kColorWhite);
  }

  readStrip(): void {
    const stored = playdate.datastore.readImage(`${folderOf(this.key)}/${this.next}.pdi`);
    const top = this.next * STRIP_HEIGHT;
    gfx.pushContext(this.image);
    if (stored === undefined) shade(HALF_TONE, 0, top, SCREEN_WIDTH, STRIP_HEIGHT);
    else stored.draw(0, top);
    gfx.popContext();
    if (stored === undefined) this.isSpoiled = true;
    this.next++;
    this.isDone = this.next === STRIPS;
  }
}
