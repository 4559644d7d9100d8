import type { Words } from "../../sight/words";
import { openFile, readAt } from "../files";

const WORD_BYTES = 4;

/** Words read on demand from one open file. */
export class WordFile implements Words {
  private readonly file: PlaydateFile;

  constructor(path: string) {
    this.file = openFile(path);
  }

  read(offset: number, count: number): number[] {
    // "i" is Lua's own int, which on the Playdate is the file's: four bytes, little-endian.
    const words = [
      ...string.unpack(string.rep("i", count), readAt(this.file, offset * WORD_BYTES, count * WORD_BYTES)),
    ];
    // The last value is the position after the words.
    words.pop();
    return words;
  }
}
