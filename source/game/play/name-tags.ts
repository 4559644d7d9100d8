import type { District } from "../hunt/hunt-format";
import { smallChalk } from "../ui/pen";

const gfx = playdate.graphics;

export const TAG_HEIGHT = 14;

/** A district's name as a picture, which is several times quicker to draw than its letters. */
export interface NameTag {
  readonly district: District;
  readonly image: PlaydateImage;
  readonly width: number;
}

export function nameTag(district: District): NameTag {
  const width = smallChalk.width(district.label) + 7;
  const image = gfx.image.new(width, TAG_HEIGHT, gfx.kColorBlack);
  gfx.pushContext(image);
  smallChalk.write(district.label, 4, 3);
  gfx.popContext();
  return { district, image, width };
}
