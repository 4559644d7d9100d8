/**
 * The bytes of a save file: one line, then JSON. Every release keeps this first line, so that an older one can tell a
 * newer save from a damaged one.
 *
 *     NIGHTGLASS <checksum> <version> <serial>
 *
 * Each number has ten digits, and the checksum covers all that follows it.
 */
import { iadd, imul } from "../../math/int32";

const MAGIC = "NIGHTGLASS ";
const DIGITS = 10;
const CHECKED_FROM = 23;
const SERIAL_FROM = 34;
const BODY_FROM = 45;

const BLOCK_BYTES = 32;
const BLOCK_FORMAT = "<i4i4i4i4i4i4i4i4";
/** Odd, so that a change to any one word always changes the sum. */
const MULTIPLIER = 0x2c1b3c6d;

export interface SaveFile {
  readonly version: number;
  /** One more than that of the file written before it. */
  readonly serial: number;
  readonly body: string;
}

function fold(sum: number, first: number, second: number, third: number, fourth: number): number {
  const half = iadd(imul(iadd(imul(sum ^ (sum >>> 15), MULTIPLIER), first), MULTIPLIER), second);
  return iadd(imul(iadd(imul(half ^ (half >>> 15), MULTIPLIER), third), MULTIPLIER), fourth);
}

/** Reads eight words to a call, because calls are what is slow. */
function checksum(bytes: string): string {
  const whole = bytes.length - (bytes.length & (BLOCK_BYTES - 1));
  const tail = string.sub(bytes, whole + 1) + string.rep(" ", BLOCK_BYTES);
  let sum = bytes.length;
  for (const offset of $range(0, whole, BLOCK_BYTES)) {
    const isTail = offset === whole;
    const [a, b, c, d, e, f, g, h] = string.unpack(BLOCK_FORMAT, isTail ? tail : bytes, isTail ? 1 : offset + 1);
    sum = fold(fold(sum, a, b, c, d), e, f, g, h);
  }
  return string.format("%010d", (sum ^ (sum >>> 16)) & 0x7fffffff);
}

export function encodeSaveFile({ version, serial, body }: SaveFile): string {
  const checked = string.format("%010d %010d\n", version, serial) + body;
  return `${MAGIC}${checksum(checked)} ${checked}`;
}

/** Nothing for a file that is cut short or damaged. */
export function decodeSaveFile(bytes: string): SaveFile | undefined {
  const checked = string.sub(bytes, CHECKED_FROM);
  if (string.sub(bytes, 1, CHECKED_FROM - 1) !== `${MAGIC}${checksum(checked)} `) return undefined;
  const version = tonumber(string.sub(checked, 1, DIGITS));
  const serial = tonumber(string.sub(bytes, SERIAL_FROM, SERIAL_FROM + DIGITS - 1));
  if (version === undefined || serial === undefined) return undefined;
  return { version, serial, body: string.sub(bytes, BODY_FROM) };
}
