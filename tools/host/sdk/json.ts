import { normalizePath } from "../storage/paths";
import type { Arguments } from "../vm/arguments";
import type { LuaStack } from "../vm/lua-stack";
import type { LuaData, LuaRecord, LuaValue } from "../vm/values";
import type { Device } from "./device";

const SHORTEST_FILE_BYTES = 3;
/** Deeper than this, a table is taken to hold itself. */
const DEEPEST_NESTING = 64;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function checkNumbers(value: unknown): void {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(checkNumbers);
  else if (typeof value === "number" && Number.isInteger(value) && value !== (value | 0)) {
    throw new Error(`the integer ${value} would wrap around in 32 bits`);
  }
}

/** Refuses whatever the SDK's encoder would pad, drop or fail on. */
function checkEncodable(stack: LuaStack, index: number, depth: number): void {
  const type = stack.typeAt(index);
  if (["boolean", "number", "string"].includes(type)) return;
  if (type !== "table") throw new Error(`a ${type} cannot be encoded`);
  if (depth > DEEPEST_NESTING) throw new Error("the table holds itself");
  const keys: LuaData[] = [];
  stack.forEachEntry(index, (key, value) => {
    keys.push(stack.dataAt(key));
    checkEncodable(stack, value, depth + 1);
  });
  const isPosition = (key: LuaData): boolean => Number.isInteger(key) && Number(key) >= 1 && Number(key) <= keys.length;
  if (!keys.every(isPosition) && !keys.every((key) => typeof key === "string")) {
    throw new Error(`only dense arrays and string keys are encoded safely, not the keys ${JSON.stringify(keys)}`);
  }
}

/** `json`. Each byte of text is charged as one Lua instruction, beside what is allocated. */
export function jsonModule({ meter, disk }: Device): LuaRecord {
  const decode = (bytes: Uint8Array): LuaValue => {
    meter.charge(bytes.length * meter.costs.luaInstruction);
    let value: LuaValue;
    try {
      value = JSON.parse(decoder.decode(bytes)) as LuaValue;
    } catch {
      return undefined;
    }
    checkNumbers(value);
    return value;
  };

  return {
    decode: (args: Arguments): LuaValue => decode(args.bytes(1)),

    decodeFile(args: Arguments): LuaValue {
      const bytes = disk.read(normalizePath(args.text(1)));
      return bytes && bytes.length >= SHORTEST_FILE_BYTES ? decode(bytes) : undefined;
    },

    encode(args: Arguments): string {
      checkEncodable(args.stack, 1, 0);
      const text = JSON.stringify(args.stack.dataAt(1));
      meter.charge(text.length * meter.costs.luaInstruction);
      return text;
    },
  };
}
