import { expect, it } from "vitest";
import { expectFrame, whiteIn } from "../../support/frames";
import { bakeCodes, settle, type Spot, tour, viewerOn } from "./rig";
import { grainPiece } from "../../../source/imaging/grain-format";

const launch = await viewerOn((await bakeCodes(1600, 960, { code: () => 24 })).files);

/** The frames of a flat picture, which exposure 0 clips to black and 62 to white. */
function framesAt(...spots: Spot[]) {
  const host = launch(spots, ["grain=1"]);
  const frames = [];
  tour(host, spots, () => frames.push(host.frame));
  return frames;
}

function whitePixels({ pixels }) {
  return pixels.reduce((count, byte) => count + byte.toString(2).replaceAll("0", "").length, 0);
}

it("inverts some pixels but under 1%, at the two deepest zooms alone", () => {
  const [far, near, nearest] = framesAt([800, 480, 0, 0], [800, 480, 1, 0], [800, 480, 2, 0]).map(whitePixels);
  expect(far).toBe(0);
  for (const count of [near, nearest]) {
    expect(count).toBeGreaterThan(100);
    expect(count).toBeLessThan(960);
  }
});

it("stays in place as the exposure changes", () => {
  const [black, white] = framesAt([800, 480, 2, 0], [800, 480, 2, 62]);
  expectFrame(white, (x, y) => !whiteIn(black)(x, y), "grain on white");
});

it("scrolls with the picture", () => {
  const [before, after] = framesAt([800, 480, 2, 0], [830, 470, 2, 0]).map(whiteIn);
  const overlap = [...Array(370 * 230).keys()].map((at) => [at % 370, 10 + Math.floor(at / 370)]);
  expect(overlap.filter(([x, y]) => after(x, y)).length).toBeGreaterThan(100);
  expect(overlap.filter(([x, y]) => after(x, y) !== before(x + 30, y - 10))).toEqual([]);
});

it("differs between zooms, and is the same when the player comes back", () => {
  const [first, other, , again] = framesAt([0, 0, 2, 0], [0, 0, 1, 0], [1600, 960, 2, 0], [0, 0, 2, 0]);
  expect(other.pixels).not.toEqual(first.pixels);
  expect(again.pixels).toEqual(first.pixels);
});

it("can be turned off", () => {
  const host = launch([[800, 480, 2, 0]]);
  settle(host);
  expect(whitePixels(host.frame)).toBe(0);
});

it("shows no repeat along 20 screens in any of the eight directions, and every flip", () => {
  for (const dx of [-1, 0, 1]) {
    for (const dy of [-1, 0, 1].filter((step) => step !== 0 || dx !== 0)) {
      const pieces = Array.from({ length: 20 * 4 }, (_, step) => grainPiece(200 + dx * step, 500 + dy * step, 8));
      expect(new Set(pieces.map((piece) => piece.join())).size).toBe(pieces.length);
      if (dx * dy === 0) expect(new Set(pieces.map((piece) => piece[2])).size).toBe(4);
    }
  }
});
