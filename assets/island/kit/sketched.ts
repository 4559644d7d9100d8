import { createCanvas } from "@napi-rs/canvas";
import { Random } from "../../../source/math/random";
import { Brush } from "./brush";
import { type Drawing, sketch } from "./pen";
import type { Prop } from "./types";

/** A drawing is measured at a quarter of its size, and may be this many times 4 px wide and high. */
const GAUGE_WIDTH = 160;
const GAUGE_HEIGHT = 96;
const SHRINK = 4;
const ALPHA = 3;

const gauge = createCanvas(GAUGE_WIDTH, GAUGE_HEIGHT).getContext("2d");

type Size = Pick<Prop, "width" | "height">;
export type PropDetails = Omit<Prop, "width" | "height" | "paint">;

function measure(drawing: Drawing): Size {
  gauge.resetTransform();
  gauge.clearRect(0, 0, GAUGE_WIDTH, GAUGE_HEIGHT);
  gauge.setTransform(1 / SHRINK, 0, 0, 1 / SHRINK, GAUGE_WIDTH / 2, GAUGE_HEIGHT);
  sketch(new Brush(gauge, new Random(1)), drawing);
  const { data } = gauge.getImageData(0, 0, GAUGE_WIDTH, GAUGE_HEIGHT);
  let reach = 1;
  let rise = 1;
  for (let pixel = 0; pixel < GAUGE_WIDTH * GAUGE_HEIGHT; pixel++) {
    if (data[pixel * 4 + ALPHA] === 0) continue;
    reach = Math.max(reach, Math.abs((pixel % GAUGE_WIDTH) + 0.5 - GAUGE_WIDTH / 2) + 0.5);
    rise = Math.max(rise, GAUGE_HEIGHT - Math.floor(pixel / GAUGE_WIDTH));
  }
  return { width: 2 * reach * SHRINK, height: rise * SHRINK };
}

/** A prop whose size is that of its drawing, measured when first asked for: up to 640 px wide and 384 px high. */
export function sketched(details: PropDetails, drawing: Drawing): Prop {
  let size: Size | undefined;
  return {
    ...details,
    get width(): number {
      return (size ??= measure(drawing)).width;
    },
    get height(): number {
      return (size ??= measure(drawing)).height;
    },
    paint(brush: Brush): void {
      sketch(brush, drawing);
    },
  };
}
