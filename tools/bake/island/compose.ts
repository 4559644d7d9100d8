/**
 * Draws any view straight from the description, pixel by pixel, with no slices, sheets, tile masks or hidden steps.
 * The far zooms are baked from it, and tests hold the device's composer to it.
 */
import { CELL_HEIGHT, CELL_WIDTH } from "../../../source/world/scene-format";
import { polygonSpans } from "../../host/polygon";
import { codesOfLight } from "../plates/light";
import { aligned, bottomOf, type Box, indexIn, overlaps, scaled } from "../../../assets/island/kit/box";
import { shrunkLayer } from "./layer";
import type { Layout } from "./layout";
import { clipped } from "./outline";
import { groundPainter, swatch } from "./patches";
import { drawPicture, filledPicture, type Picture } from "./picture";
import { stampsOf, TIERS } from "./stamps";
import { COARSEST_STEPS } from "./zooms";

/** The rows of the first composed zoom that are held at once while a farther one is made. */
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

/** The linear light of `box` at a zoom that is not composed, in bands from the top. */
export function* farBands(layout: Layout, box: Box, steps: number): Generator<Box & { light: Float32Array }> {
  const shrinks = steps - COARSEST_STEPS;
  const rows = Math.max(1, BAND_ROWS >> shrinks);
  for (let top = box.top; top < bottomOf(box); top += rows) {
    const band = { ...box, top, height: Math.min(rows, bottomOf(box) - top) };
    yield shrunkLayer(composeNear(layout, scaled(band, 1 << shrinks), COARSEST_STEPS), shrinks);
  }
}

/** The codes of `box`, which is in pixels of `zoom`. */
export function composeView(layout: Layout, box: Box, zoom: number): Picture {
  const steps = layout.zooms - 1 - zoom;
  if (steps <= COARSEST_STEPS) return composeNear(layout, box, steps);
  const picture = filledPicture(box, 0);
  for (const band of farBands(layout, box, steps)) {
    picture.codes.set(codesOfLight(band.light), indexIn(box, band.left, band.top));
  }
  return picture;
}
