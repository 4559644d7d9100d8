import { STARTING_EXPOSURE } from "../../../assets/island/kit/tone";
import type { Prop } from "../../../assets/island/kit/types";
import { ditherAt, thresholdFor, VISIBLE_CODES } from "../../../source/imaging/plate-format";
import { type Bitmap, paintBitmap } from "../../pack/formats";
import { paintProp } from "../island/paint";
import { cropped, underLight } from "../island/picture";
import { CLEAR } from "../plates/plate";

/** A step this large is an edge, which a dither would fray. */
const EDGE_CODES = 7;

/** A prop at exactly its stated size, as the starting exposure shows it. */
export function bitmapOf(prop: Prop): Bitmap {
  const { width, height } = prop;
  const { codes } = cropped(underLight(paintProp(prop), 0), { left: -width / 2, top: -height, width, height });
  return paintBitmap(width, height, (x, y) => {
    const code = codes[y * width + x];
    if (code === CLEAR) return "clear";
    const near = [-1, 1, -width, width].map((step) => codes[y * width + x + step] ?? code);
    const isEdge = Math.max(code, ...near) - Math.min(code, ...near) >= EDGE_CODES;
    return code + (isEdge ? VISIBLE_CODES / 2 : ditherAt(x, y)) >= thresholdFor(STARTING_EXPOSURE) ? "white" : "black";
  });
}
