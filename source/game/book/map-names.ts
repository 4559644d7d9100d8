import { clockUs } from "../../imaging/budget";
import type { Rect } from "../../math/rect";
import type { NameTag } from "../play/name-tags";
import type { Chart } from "../ui/chart";
import { box, WHITE } from "../ui/shapes";
import { LABEL_RIM, placeLabels, type Places, type Placing } from "./label-layout";

const gfx = playdate.graphics;

const PREPARING_US = 10000;

/** The districts' names on a chart, or on the part of it within `bounds`. Boxes are in the chart's pixels. */
export class MapNames {
  private readonly placing: Placing;
  private places: Places | undefined;

  constructor(
    chart: Chart,
    private readonly tags: readonly NameTag[],
    markers: readonly Rect[],
    bounds: Readonly<Rect> = { left: 0, top: 0, right: chart.width, bottom: chart.height },
  ) {
    const labels = tags.map(({ district, width, height }) => ({
      x: chart.of(district.x),
      y: chart.of(district.y),
      width,
      height,
      isAbove: district.isLabelAbove,
    }));
    this.placing = placeLabels(labels, markers, bounds);
  }

  /** Goes on finding the names their places, for half a frame. False when there was nothing left to do. */
  prepare(): boolean {
    if (this.places !== undefined) return false;
    do {
      const step = this.placing.next();
      if (step.done === true) this.places = step.value;
    } while (this.places === undefined && clockUs() < PREPARING_US);
    return true;
  }

  /** On a chart drawn at `left`, `top`: ink on paper, with the `selected` one picked out in black. */
  draw(left: number, top: number, selected?: NameTag): void {
    this.tags.forEach((tag, index) => {
      const place = this.places?.[index];
      if (place === undefined) return;
      const x = left + place.left;
      const y = top + place.top;
      if (tag === selected) {
        box(WHITE, x - LABEL_RIM, y - LABEL_RIM, tag.width + 2 * LABEL_RIM, tag.height + 2 * LABEL_RIM);
      }
      gfx.setImageDrawMode(tag === selected ? gfx.kDrawModeCopy : gfx.kDrawModeInverted);
      tag.image.draw(x, y);
    });
    gfx.setImageDrawMode(gfx.kDrawModeCopy);
  }
}
