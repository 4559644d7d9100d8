import { type Box, indexIn, scaled } from "../../../../assets/island/kit/box";
import type { Picture } from "../../../../tools/bake/island/picture";
import { LIGHT_OF_CODE } from "../../../../tools/bake/plates/light";
import type { StoredWorld } from "./stored-world";

const BLOCK = 16;

function meanLight(picture: Picture, block: Box): number {
  let sum = 0;
  for (let y = block.top; y < block.top + block.height; y++) {
    for (let x = block.left; x < block.left + block.width; x++)
      sum += LIGHT_OF_CODE[picture.codes[indexIn(picture, x, y)]];
  }
  return sum / (block.width * block.height);
}

/** Compares `box` of the zoom above `zoom` with the same ground at `zoom`. */
export function zoomStep(world: StoredWorld, box: Box, zoom: number) {
  const coarse = world.view(box, zoom - 1);
  const fine = world.view(scaled(box, 2), zoom);
  const stops: number[] = [];
  for (let top = box.top; top + BLOCK <= box.top + box.height; top += BLOCK) {
    for (let left = box.left; left + BLOCK <= box.left + box.width; left += BLOCK) {
      const block = { left, top, width: BLOCK, height: BLOCK };
      stops.push(Math.abs(Math.log2(meanLight(fine, scaled(block, 2)) / meanLight(coarse, block))));
    }
  }
  let edges = 0;
  let edgesInsidePairs = 0;
  for (let at = 1; at < fine.codes.length; at++) {
    if (Math.abs(fine.codes[at] - fine.codes[at - 1]) < 2) continue;
    edges++;
    edgesInsidePairs += at % 2;
  }
  // A blown-up copy changes only between pairs of pixels. A sharp picture changes as often inside them.
  return { stops, edges, edgesInsidePairs };
}
