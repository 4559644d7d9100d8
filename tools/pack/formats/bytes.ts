/** Little-endian reading and writing, which every Playdate format uses. */

/** The zeros that bring `length` up to a multiple of 4. */
export function paddingAfter(length: number): number {
  return -length & 3;
}

export class ByteWriter {
  private readonly parts: ArrayLike<number>[] = [];
  length = 0;

  bytes(bytes: ArrayLike<number>): this {
    this.parts.push(bytes);
    this.length += bytes.length;
    return this;
  }

  /** Writes each value in `size` bytes. A negative value is written in two's complement. */
  integers(size: 1 | 2 | 3 | 4, ...values: number[]): this {
    const bytes: number[] = [];
    for (const value of values) {
      if (value >= 2 ** (size * 8) || value < -(2 ** (size * 8 - 1))) {
        throw new RangeError(`${value} does not fit a ${size * 8}-bit field of a Playdate file`);
      }
      for (let index = 0; index < size; index++) bytes.push((value >> (index * 8)) & 0xff);
    }
    return this.bytes(bytes);
  }

  text(text: string): this {
    return this.bytes(new TextEncoder().encode(text));
  }

  zeros(count: number): this {
    return count > 0 ? this.bytes(new Uint8Array(count)) : this;
  }

  align(): this {
    return this.zeros(paddingAfter(this.length));
  }

  /** Writes where each item ends, then the items, starting at a multiple of 4. */
  list(offsetSize: 2 | 4, items: readonly Uint8Array[]): this {
    let end = 0;
    this.integers(offsetSize, ...items.map((item) => (end += item.length))).align();
    for (const item of items) this.bytes(item);
    return this;
  }

  finish(): Uint8Array {
    const result = new Uint8Array(this.length);
    let offset = 0;
    for (const part of this.parts) {
      result.set(part, offset);
      offset += part.length;
    }
    return result;
  }
}

export class ByteReader {
  offset = 0;

  constructor(private readonly source: Uint8Array) {}

  get done(): boolean {
    return this.offset >= this.source.length;
  }

  /** The next `count` bytes, not copied. */
  bytes(count: number): Uint8Array {
    const end = this.offset + count;
    if (end > this.source.length) {
      throw new Error(`the file is cut off: it has ${this.source.length} bytes where ${end} are needed`);
    }
    const bytes = this.source.subarray(this.offset, end);
    this.offset = end;
    return bytes;
  }

  rest(): Uint8Array {
    return this.bytes(this.source.length - this.offset);
  }

  unsigned(size: 1 | 2 | 3 | 4): number {
    return this.bytes(size).reduceRight((value, byte) => value * 256 + byte, 0);
  }

  signedByte(): number {
    return (this.unsigned(1) << 24) >> 24;
  }

  /** Text up to a zero byte, which is skipped. */
  terminatedText(): string {
    const start = this.offset;
    while (this.unsigned(1) !== 0);
    return new TextDecoder().decode(this.source.subarray(start, this.offset - 1));
  }

  expectMagic(magic: string): void {
    const found = new TextDecoder().decode(this.bytes(magic.length));
    if (found !== magic) throw new Error(`the file starts with ${JSON.stringify(found)}, not "${magic}"`);
  }

  align(): void {
    this.bytes(paddingAfter(this.offset));
  }

  /** Reads what `ByteWriter.list` writes. */
  list(offsetSize: 2 | 4, count: number): Uint8Array[] {
    const ends = Array.from({ length: count }, () => this.unsigned(offsetSize));
    this.align();
    return ends.map((end, index) => this.bytes(end - (index === 0 ? 0 : ends[index - 1])));
  }
}
