import { readAt } from "../../world/files";
import type { Job } from "../jobs";
import { newSaveData, SAVE_VERSION, type SaveData, withDefaults } from "./save-data";
import { decodeSaveFile, encodeSaveFile, type SaveFile } from "./save-file";

const disk = playdate.file;

/** The disk promises no atomic write or rename, so saves alternate and the file not being written is always whole. */
export const SAVE_PATHS = ["save-a.txt", "save-b.txt"];
/** About 6 ms of writing. */
const BYTES_A_STEP = 1500;

export type SaveTrouble = "newer" | "unreadable";

/** Empty for a file that is not there. */
function contentsOf(path: string): string {
  const [file] = disk.open(path, disk.kFileRead);
  if (file === undefined) return "";
  const bytes = readAt(file, 0, disk.getSize(path) ?? 0);
  file.close();
  return bytes;
}

/** Copies unreadable saves to a new folder, where nothing overwrites them. False if they could not be copied. */
function keepAside(contents: readonly string[]): boolean {
  let number = 1;
  while (disk.exists(`unreadable-${number}`)) number++;
  disk.mkdir(`unreadable-${number}`);
  return contents.every((bytes, slot) => {
    if (bytes === "") return true;
    const [file] = disk.open(`unreadable-${number}/${SAVE_PATHS[slot]}`, disk.kFileWrite);
    if (file === undefined) return false;
    const [written] = file.write(bytes);
    file.close();
    return written === bytes.length;
  });
}

/** Loads the latest whole save, and writes new ones. */
export class SaveStore {
  readonly data: SaveData = newSaveData();
  /** What the player must be told about the saves that were found. */
  readonly trouble: SaveTrouble | undefined;
  /** False while writing would destroy a save that must be kept. */
  readonly isWritable: boolean = true;
  /** Whether the last write failed, as it does on a full disk. */
  hasFailed = false;

  private serial = 0;
  private nextSlot = 0;

  constructor() {
    const contents = SAVE_PATHS.map((path) => contentsOf(path));
    let latest: SaveFile | undefined;
    for (const slot of $range(0, contents.length - 1)) {
      const file = decodeSaveFile(contents[slot]);
      if (file !== undefined && file.version > SAVE_VERSION) {
        this.trouble = "newer";
        this.isWritable = false;
        return;
      }
      if (file !== undefined && file.serial > this.serial) {
        latest = file;
        this.serial = file.serial;
        this.nextSlot = 1 - slot;
      }
    }
    if (latest !== undefined) {
      this.data = withDefaults(json.decode(latest.body) as Partial<SaveData>);
    } else if (contents.some((bytes) => bytes !== "")) {
      this.trouble = "unreadable";
      this.isWritable = keepAside(contents);
    }
  }

  *write(): Job {
    if (!this.isWritable) return;
    const body = json.encode(this.data);
    yield;
    const bytes = encodeSaveFile({ version: SAVE_VERSION, serial: this.serial + 1, body });
    yield;
    const [file] = disk.open(SAVE_PATHS[this.nextSlot], disk.kFileWrite);
    this.hasFailed = file === undefined;
    if (file === undefined) return;
    for (let offset = 0; offset < bytes.length && !this.hasFailed; offset += BYTES_A_STEP) {
      if (offset > 0) yield;
      const part = string.sub(bytes, offset + 1, offset + BYTES_A_STEP);
      const [written] = file.write(part);
      this.hasFailed = written !== part.length;
    }
    file.close();
    // After a failure the same file is tried again, which leaves the good one alone.
    if (this.hasFailed) return;
    this.serial++;
    this.nextSlot = 1 - this.nextSlot;
  }
}
