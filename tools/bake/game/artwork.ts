import { STARTING_EXPOSURE } from "../../../assets/island/kit/tone";
import type { Prop } from "../../../assets/island/kit/types";
import { ditherAt, thresholdFor } from "../../../source/imaging/plate-format";
import { type Bitmap, paintBitmap } from "../../pack/formats";
import { paintProp } from "../island/paint";
import { cropped, underLight } from "../island/picture";
import { CLEAR } from "../plates/plate";

/** A prop at exactly its stated size, as the starting exposure shows it. */
export function bitmapOf(prop: Prop): Bitmap {
  const { width, height } = prop;
  const { codes } = cropped(underLight(paintProp(prop), 0), { left: -width / 2, top: -height, width, height });
  return paintBitmap(width, height, (x, y) => {
    const code = codes[y * width + x];
    if (code === CLEAR) return "clear";
    return code + ditherAt(x, y) >= thresholdFor(STARTING_EXPOSURE) ? "white" : "black";
  });
}
