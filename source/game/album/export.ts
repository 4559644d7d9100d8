import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import type { Job } from "../jobs";
import type { Print } from "./album";
import { PngEncoder } from "./png";
import type { PrintReader } from "./prints";

const disk = playdate.file;

export const EXPORT_FOLDER = "exports";
const ROWS_A_STEP = 4;

function isPlain(byte: number): boolean {
  return (byte >= 0x30 && byte <= 0x39) || (byte >= 0x61 && byte <= 0x7a);
}

/** The name's ASCII letters and digits, so that a user's words cannot make a path; the key keeps it unique. */
function fileNameOf({ key, target, snapshot = 0 }: Print): string {
  if (target === undefined) return `snapshot-${snapshot + 1}.png`;
  const name = `${target.name.toLowerCase()} `;
  let slug = "";
  for (const position of $range(1, name.length)) {
    const byte = string.byte(name, position);
    if (isPlain(byte)) slug += string.char(byte);
    else if (slug !== "" && !slug.endsWith("-")) slug += "-";
  }
  return `${slug}${key}.png`;
}

/** Copies photographs to the data folder, as files that a computer opens. */
export class Exporter {
  /** Those that were exported, and those left out because their pixels are missing. */
  exported = 0;
  spoiled = 0;
  isDiskFull = false;

  constructor(private readonly reader: PrintReader) {}

  *export(print: Print): Job {
    const reader = this.reader;
    disk.mkdir(EXPORT_FOLDER);
    reader.start(print.key);
    while (!reader.isDone) {
      yield;
      reader.readStrip();
    }
    if (reader.isSpoiled) {
      this.spoiled++;
      return;
    }
    yield;
    const path = `${EXPORT_FOLDER}/${fileNameOf(print)}`;
    const [file] = disk.open(path, disk.kFileWrite);
    this.isDiskFull = file === undefined;
    if (file === undefined) return;
    const png = new PngEncoder(reader.image, SCREEN_WIDTH, SCREEN_HEIGHT);
    this.write(file, png.start());
    for (let top = 0; top < SCREEN_HEIGHT && !this.isDiskFull; top += ROWS_A_STEP) {
      yield;
      this.write(file, png.rows(top, ROWS_A_STEP));
    }
    this.write(file, png.end());
    file.close();
    if (this.isDiskFull) disk.delete(path);
    else this.exported++;
  }

  private write(file: PlaydateFile, bytes: string): void {
    const [written] = file.write(bytes);
    if (written !== bytes.length) this.isDiskFull = true;
  }
}
