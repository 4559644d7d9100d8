import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Bitmap, colourAt } from "../../tools/pack/formats";
import { bitmapToPng } from "../../tools/pack/png";

/** Fails with the count of wrong pixels and the first one, and leaves the frame in a PNG. */
export function expectFrame(frame: Bitmap, isWhite: (x: number, y: number) => boolean, what: string) {
  let count = 0;
  let first = "";
  for (let y = 0; y < frame.height; y++) {
    for (let x = 0; x < frame.width; x++) {
      if ((colourAt(frame, x, y) === "white") !== isWhite(x, y) && count++ === 0) first = `${x},${y}`;
    }
  }
  if (count === 0) return;
  const path = join(tmpdir(), `nightglass-${what.replace(/\W+/g, "-")}.png`);
  writeFileSync(path, bitmapToPng(frame));
  throw new Error(`${what}: ${count} pixels differ, the first at ${first}. The frame is in ${path}`);
}

export function whiteIn(frame: Bitmap) {
  return (x: number, y: number) => colourAt(frame, x, y) === "white";
}
