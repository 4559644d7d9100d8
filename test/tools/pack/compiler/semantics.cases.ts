import { iadd, idiv, imod, imul } from "../../../../source/math/int32";
import { Random } from "../../../../source/math/random";
import { assert, assertEqual, assertThrows } from "../../../support/assert";
import { BELOW, HALF, SHIFT, WIDTH } from "./constants.fixture";

const LEAST = -2147483647 - 1;
const GOLDEN = 0x9e3779b9 | 0;
const KEPT = 7;

export function divisionRoundsDownExactly() {
  const [large, negative] = [2147483647, -7];
  assertEqual([idiv(large, 3), idiv(negative, 2), imod(negative, 3), imod(7, negative + 4)], [715827882, -4, 2, -2]);
}

export function productsAndSumsWrap() {
  assertEqual([imul(50000, 50000), iadd(2147483647, 1), imul(GOLDEN, 3)], [-1794967296, LEAST, -626627285]);
}

export function inlinedCallsKeepTheirGroupingAndOrder() {
  let n = 5;
  assertEqual(100 - iadd(n, 2) * idiv(n + 7, n - 1), 79);
  assertEqual(idiv(60, imul(n, 2)), 6);
  assertEqual(idiv(n * 6, ++n), 5);
}

export function extremesEvaluateEachOperandOnceAndInOrder() {
  let n = 0;
  const next = () => ++n;
  assertEqual([Math.min(next(), next()), Math.max(n, next()), Math.abs(1 - next()), n], [1, 3, 3, 4]);
  assertEqual([n + Math.max(next(), 0), 10 - Math.min(n, 9) * 2, Math.abs(BELOW), Math.max(1, 9, n)], [9, 0, 200, 9]);
  assertEqual([n > 9 && Math.max(next(), 0) > 0, n > 9 ? Math.abs(next()) > 0 : false, n === 5], [false, false, true]);
  while (Math.min(n + 1, 20) < 9) n++;
  const sum = { total: 1 };
  const add = () => (sum.total += 10);
  sum.total += Math.max(add(), 0);
  assertEqual([n, sum.total, idiv(Math.max(n - 1, 0), Math.min(n - 6, 5))], [8, 12, 3]);
}

export function rightShiftsMatchJavaScript() {
  const values = [-1, -17, LEAST, 2147483647];
  assertEqual(
    values.map((value) => value >> SHIFT),
    [-1, -2, -134217728, 134217727],
  );
  assertEqual(
    values.map((value) => value >> 31),
    [-1, -1, -1, 0],
  );
  assertEqual(
    values.map((value) => value >>> 28),
    [15, 15, 8, 7],
  );
  assertEqual((values[1] + 1) >> 2, -4);
}

export function foldedConstantsKeepTheirValues() {
  assertEqual([WIDTH, HALF, -BELOW, 1 - BELOW, GOLDEN ^ 1], [400, 200, 200, 201, -1640531528]);
  assertEqual(`${LEAST} ${HALF}`, "-2147483648 200");
  const named = { WIDTH, KEPT };
  assertEqual([named.WIDTH, named.KEPT], [400, 7]);
}

export function aLocalHidesAConstant() {
  for (const WIDTH of [3]) assertEqual(WIDTH, 3);
}

export function arrayLoopsNestSkipAndStop() {
  const seen: number[] = [];
  for (const { row } of [{ row: [1, 2, 3] }, { row: [4, 0, 5] }]) {
    for (const value of row) {
      if (value === 2) continue;
      if (value === 0) break;
      seen.push(value);
    }
  }
  assertEqual(seen, [1, 3, 4]);
}

export function aLoopSeesWhatItAppends() {
  const queue = [1];
  for (const value of queue) if (value < 4) queue.push(value + 1);
  assertEqual(queue, [1, 2, 3, 4]);
}

export function sortingKeepsEqualItemsInOrder() {
  const random = new Random(1);
  for (const count of $range(0, 40)) {
    const items: number[] = [];
    for (const index of $range(1, count)) items.push(random.below(4) * 100 + index);
    const grouped = [0, 1, 2, 3].flatMap((key) => items.filter((item) => idiv(item, 100) === key));
    assertEqual(
      items.sort((a, b) => idiv(a, 100) - idiv(b, 100)),
      grouped,
    );
  }
}

interface Hooks {
  readonly double?: (n: number) => number;
}

export function anOptionalCallbackGetsItsArguments() {
  const hooks: Hooks = { double: (n) => n * 2 };
  const copy: Hooks = { double: hooks.double };
  assertEqual(copy.double?.(4), 8);
}

function pair(): LuaMultiReturn<[number, number]> {
  return $multi(1, 2);
}

export function rangesAndMultipleResultsWork() {
  const [first, second] = pair();
  const seen: number[] = [];
  for (const value of $range(second + 3, first, -2)) seen.push(value);
  assertEqual(seen, [5, 3, 1]);
}

export function aWrongValueFailsItsCase() {
  assertThrows(() => assert(false, "this"), "this does not hold");
  assertThrows(() => assertEqual([1, 2], [1, 3]), "[1, 2], not [1, 3]");
}
