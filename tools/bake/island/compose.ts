/**
 * Draws any view straight from the description, pixel by pixel, with no slices, sheets, tile masks or hidden steps.
 * The far zooms are baked from it, and tests hold the device's composer to it.
 */
import { CELL_HEIGHT, CELL_WIDTH } from "../../../source/world/scene-format";
import { polygonSpans } from "../../host/polygon";
import { aligned, bottomOf, type Box, overlaps, scaled } from "../../../assets/island/kit/box";
import { nearerBox, zoomedOut } from "./crisp";
import type { Layout } from "./layout";
import { clipped } from "./outline";
import { groundPainter, swatch } from "./patches";
import { cropped, drawPicture, filledPicture, type Picture } from "./picture";
import { stampsOf, TIERS } from "./stamps";
import { COARSEST_STEPS } from "./zooms";

/** The rows of a far zoom that are made at once. */
const BAND_ROWS = 256;

function composeNear(layout: Layout, box: Box, steps: number): Picture {
  const picture = swatch(layout.island.sea, box, steps);
  const cells = aligned(box, CELL_WIDTH, CELL_HEIGHT);
  for (const region of layout.regionsAt(steps)) {
    if (!overlaps(region.box, cells)) continue;
    const paint = groundPainter(picture, region.material, steps);
    polygonSpans(clipped(region.outline, cells), box.top, bottomOf(box), paint);
  }
  const near = layout.placedNear(aligned(scaled(box, 1 << steps), 1 << steps));
  for (const tier of TIERS) {
    for (const placed of near) {
      for (const { art, x, y } of stampsOf(placed.group, tier, steps)) {
        drawPicture(picture, art.at(steps), (placed.x + x) >> steps, (placed.y + y) >> steps);
      }
    }
  }
  return picture;
}

function composeFar(layout: Layout, box: Box, steps: number): Picture {
  const picture = filledPicture(box, 0);
  for (let top = box.top; top < bottomOf(box); top += BAND_ROWS) {
    const band = { ...box, top, height: Math.min(BAND_ROWS, bottomOf(box) - top) };
    const nearer = composeView(layout, nearerBox(band), layout.zooms - steps);
    drawPicture(picture, cropped(zoomedOut(nearer, steps), band));
  }
  return picture;
}

/** The codes of `box`, which is in pixels of `zoom`. */
export function composeView(layout: Layout, box: Box, zoom: number): Picture {
  const steps = layout.zooms - 1 - zoom;
  return steps <= COARSEST_STEPS ? composeNear(layout, box, steps) : composeFar(layout, box, steps);
}
