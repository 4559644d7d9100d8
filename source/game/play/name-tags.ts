import type { District } from "../hunt/hunt-format";
import { smallChalk } from "../ui/pen";

const gfx = playdate.graphics;

const LINE_HEIGHT = 10;

/** A district's name as a picture, which is several times quicker to draw than its letters. */
export interface NameTag {
  readonly district: District;
  readonly image: PlaydateImage;
  readonly width: number;
  readonly height: number;
}

export function nameTag(district: District): NameTag {
  const lines = district.label;
  const width = lines.reduce((widest, line) => Math.max(widest, smallChalk.width(line)), 0) + 5;
  const height = lines.length * LINE_HEIGHT + 2;
  const image = gfx.image.new(width, height, gfx.kColorBlack);
  gfx.pushContext(image);
  lines.forEach((line, row) => smallChalk.centre(line, (width + 1) >> 1, 2 + row * LINE_HEIGHT));
  gfx.popContext();
  return { district, image, width, height };
}
