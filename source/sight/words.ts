/** Baked 32-bit integers, fetched a few at a time: from a file on the device, and from memory in the tools. */
export interface Words {
  read(offset: number, count: number): number[];
}

export class WordsInMemory implements Words {
  constructor(private readonly words: readonly number[]) {}

  read(offset: number, count: number): number[] {
    return this.words.slice(offset, offset + count);
  }
}
