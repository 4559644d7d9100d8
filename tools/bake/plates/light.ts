/** Codes and linear light, in which code 0 is a light of 1. */
import { CODES_PER_STOP, MAX_CODE } from "../../../source/imaging/plate-format";
import { clamp } from "../../../source/math/scalar";

/** A float's sign, exponent and first seven bits of fraction place it to within a fortieth of a code. */
const DROPPED_BITS = 16;

const oneLight = new Float32Array(1);
const oneLightBits = new Uint32Array(oneLight.buffer);

export const LIGHT_OF_CODE = Float32Array.from({ length: MAX_CODE + 1 }, (_, code) => 2 ** (code / CODES_PER_STOP));

/** The code of every light, by its leading bits. */
export type CodeTable = Uint8Array;

/** Tabulates `codeOf`, which takes light in stops, clamped to the range that a plate holds. No light is code 0. */
export function codeTable(codeOf: (stops: number) => number): CodeTable {
  const table = new Uint8Array(2 ** (32 - DROPPED_BITS));
  for (let index = 1; index < table.length / 2; index++) {
    oneLightBits[0] = (index + 0.5) * 2 ** DROPPED_BITS;
    const code = Math.round(codeOf(Math.log2(oneLight[0])));
    table[index] = Number.isNaN(code) ? MAX_CODE : clamp(code, 0, MAX_CODE);
  }
  return table;
}

const CODE_OF_BITS = codeTable((stops) => CODES_PER_STOP * stops);

/** The nearest code, clamped to the range that a plate holds. */
export function codeOfLight(light: number): number {
  oneLight[0] = light;
  return CODE_OF_BITS[oneLightBits[0] >>> DROPPED_BITS];
}

/** `codeOfLight` for many pixels at once. */
export function codesOfLight(
  light: Float32Array,
  codes: Uint8Array = new Uint8Array(light.length),
  table: CodeTable = CODE_OF_BITS,
): Uint8Array {
  const bits = new Uint32Array(light.buffer, light.byteOffset, light.length);
  for (let index = 0; index < bits.length; index++) codes[index] = table[bits[index] >>> DROPPED_BITS];
  return codes;
}

export function lightOfCodes(codes: Uint8Array, light: Float32Array = new Float32Array(codes.length)): Float32Array {
  for (let index = 0; index < codes.length; index++) light[index] = LIGHT_OF_CODE[codes[index]];
  return light;
}

/** The mean of each 2x2 block of an image whose sides are even. */
export function halve(values: Float32Array, width: number): Float32Array {
  const halved = new Float32Array(values.length / 4);
  let target = 0;
  for (let row = 0; row < values.length; row += 2 * width) {
    for (let at = row; at < row + width; at += 2) {
      halved[target++] = (values[at] + values[at + 1] + values[at + width] + values[at + width + 1]) * 0.25;
    }
  }
  return halved;
}
