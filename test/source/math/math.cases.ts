import { hashCell, mix } from "../../../source/math/hash";
import { Random } from "../../../source/math/random";
import { ceilDiv, clamp } from "../../../source/math/scalar";
import { assertBetween, assertEqual } from "../../support/assert";

export function clampLetsTheLowLimitWin() {
  assertEqual([clamp(5, 0, 9), clamp(-1, 0, 9), clamp(10, 0, 9), clamp(5, 0, -3)], [5, 0, 9, 0]);
}

export function ceilDivRoundsUpOnBothSidesOfZero() {
  assertEqual([ceilDiv(7, 2), ceilDiv(8, 2), ceilDiv(-7, 2), ceilDiv(0, 5)], [4, 4, -3, 0]);
}

export function aChangedBitChangesHalfOfAHash() {
  let changed = 0;
  for (const value of $range(1, 200)) {
    const difference = mix(7, value) ^ mix(7, value ^ 1);
    for (const bit of $range(0, 31)) if ((difference & (1 << bit)) !== 0) changed++;
  }
  assertBetween(changed, 200 * 15, 200 * 17, "changed bits");
  assertBetween(hashCell(-5, 2147483647, 3), 0, 2147483647);
}

export function randomNumbersAreEvenlySpread() {
  const random = new Random(11);
  const counts = [0, 0, 0, 0, 0];
  for (const _ of $range(1, 5000)) counts[random.between(3, 7) - 3]++;
  for (const count of counts) assertBetween(count, 900, 1100, "a count");
}
