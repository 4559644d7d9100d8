import { grainPiece, hasGrain } from "../../../source/imaging/grain-format";
import { assertBetween, assertEqual } from "../../support/assert";

export function showsAtTheTwoDeepestZoomsButNeverAtZoom0() {
  const grainy = (zooms: number) => [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((zoom) => zoom < zooms && hasGrain(zoom, zooms));
  assertEqual([grainy(9), grainy(2), grainy(1)], [[7, 8], [1], []]);
}

export function takesItsFlipFromTheCellAndTheZoom() {
  const flips: number[] = [];
  for (const [column, row, zoom] of [
    [0, 0, 1],
    [1, 0, 1],
    [1, 1, 1],
    [1, 1, 2],
    [399, 959, 8],
  ]) {
    const [, , flip] = grainPiece(column, row, zoom);
    flips.push(flip);
  }
  assertEqual(flips, [0, 1, 2, 3, 1]);
}

export function staysOnTheSheet() {
  for (const cell of $range(0, 999)) {
    const [x, y] = grainPiece(cell, cell * 7, 8);
    assertBetween(x, 0, 800 - 256, "x");
    assertBetween(y, 0, 480 - 64, "y");
  }
}
