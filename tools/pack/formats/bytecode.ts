/**
 * Playdate bytecode is stock 32-bit Lua 5.4 with the opcodes renumbered. The header is the same for both, so a loader
 * cannot tell them apart and would run the wrong instructions.
 */
import { ByteReader, ByteWriter } from "./bytes";

// prettier-ignore
const HEADER = [
  0x1b, 0x4c, 0x75, 0x61, 0x54, 0x00, 0x19, 0x93, 0x0d, 0x0a, 0x1a, 0x0a,
  0x04, 0x04, 0x04, 0x78, 0x56, 0x00, 0x00, 0x00, 0x40, 0xb9, 0x43,
];
const OPCODE_BITS = 0x7f;
const EMPTY_LIST = 0x80;
const NUMBER_TAGS = [3, 19];
const STRING_TAGS = [4, 20];

/** LOADFALSE, LFALSESKIP and LOADTRUE (5 to 7) move to the end, and what follows them moves down by two. */
const STOCK_TO_PLAYDATE = new Map(Array.from({ length: 83 }, (_, op) => [op, op < 5 ? op : op < 8 ? op + 76 : op - 2]));
const PLAYDATE_TO_STOCK = new Map([...STOCK_TO_PLAYDATE].map(([stock, playdate]) => [playdate, stock]));

/** Seven bits a byte, most significant first, with the top bit set on the last byte. */
function readCount(reader: ByteReader): number {
  for (let count = 0; ;) {
    const byte = reader.unsigned(1);
    count = count * 128 + (byte & 0x7f);
    if (byte >= 0x80) return count;
  }
}

function skipCounts(reader: ByteReader, counts: number): void {
  for (let index = 0; index < counts; index++) readCount(reader);
}

function skipString(reader: ByteReader): void {
  reader.bytes(Math.max(0, readCount(reader) - 1));
}

function forEachItem(reader: ByteReader, read: () => void): void {
  for (let left = readCount(reader); left > 0; left--) read();
}

interface Visitor {
  instruction?(bytes: Uint8Array): void;
  /** Where one function's names of locals and upvalues start and end. */
  names?(start: number, end: number): void;
}

/** Follows the layout of Lua's ldump.c. */
function visitFunction(reader: ByteReader, visitor: Visitor): void {
  skipString(reader); // source name
  skipCounts(reader, 2); // first and last line
  reader.bytes(3); // parameters, vararg flag, stack size
  forEachItem(reader, () => {
    const instruction = reader.bytes(4);
    visitor.instruction?.(instruction);
  });
  forEachItem(reader, () => {
    const constantTag = reader.unsigned(1);
    if (NUMBER_TAGS.includes(constantTag)) reader.bytes(4);
    if (STRING_TAGS.includes(constantTag)) skipString(reader);
  });
  reader.bytes(readCount(reader) * 3); // upvalues
  forEachItem(reader, () => visitFunction(reader, visitor));
  reader.bytes(readCount(reader)); // line deltas
  skipCounts(reader, readCount(reader) * 2); // absolute lines
  const start = reader.offset;
  forEachItem(reader, () => {
    skipString(reader); // a local's name
    skipCounts(reader, 2); // its first and last instruction
  });
  forEachItem(reader, () => skipString(reader)); // upvalue names
  visitor.names?.(start, reader.offset);
}

function visit(bytecode: Uint8Array, visitor: Visitor): void {
  if (HEADER.some((byte, index) => bytecode[index] !== byte)) throw new Error("this is not 32-bit Lua 5.4 bytecode");
  const reader = new ByteReader(bytecode);
  reader.bytes(HEADER.length + 1); // and the upvalue count
  visitFunction(reader, visitor);
}

function renumber(bytecode: Uint8Array, opcodes: ReadonlyMap<number, number>): Uint8Array {
  const copy = new Uint8Array(bytecode);
  visit(copy, {
    instruction(bytes) {
      const opcode = opcodes.get(bytes[0] & OPCODE_BITS);
      if (opcode === undefined) throw new Error(`the bytecode holds the unknown opcode ${bytes[0] & OPCODE_BITS}`);
      bytes[0] = (bytes[0] & ~OPCODE_BITS) | opcode;
    },
  });
  return copy;
}

/** Drops the names of locals and upvalues, which only slow a launch. Errors still give their lines. */
export function withoutVariableNames(bytecode: Uint8Array): Uint8Array {
  const writer = new ByteWriter();
  let kept = 0;
  visit(bytecode, {
    names(start, end) {
      writer.bytes(bytecode.subarray(kept, start)).bytes([EMPTY_LIST, EMPTY_LIST]);
      kept = end;
    },
  });
  return writer.finish();
}

export function toPlaydateBytecode(stock: Uint8Array): Uint8Array {
  return renumber(stock, STOCK_TO_PLAYDATE);
}

export function toStockBytecode(playdate: Uint8Array): Uint8Array {
  return renumber(playdate, PLAYDATE_TO_STOCK);
}
