import type { Extent } from "../../camera/view";
import { idiv } from "../../math/int32";
import { ceilDiv, clamp } from "../../math/scalar";
import type { NameTag } from "../play/name-tags";
import { BLACK, pill, WHITE } from "./shapes";

const gfx = playdate.graphics;

/** A map's image, and where a world pixel lies on it. */
export class Chart {
  readonly width: number;
  readonly height: number;

  /** World pixels to a pixel of the map, in sixteenths. */
  private readonly scale: number;

  constructor(
    readonly image: PlaydateImage,
    extent: Extent,
  ) {
    const [width, height] = image.getSize();
    this.width = width;
    this.height = height;
    this.scale = width >= height ? ceilDiv(extent.width * 16, width) : ceilDiv(extent.height * 16, height);
  }

  /** Either coordinate. */
  of(worldPosition: number): number {
    return idiv(worldPosition * 16, this.scale);
  }

  /** A district's name by its landmark, on a map drawn at `left`, `top`: ink on paper, or picked out in black. */
  drawTag({ district, image, width, height }: NameTag, left: number, top: number, isSelected: boolean): void {
    const x = left + clamp(this.of(district.x) - (width >> 1), 4, this.width - width - 4);
    const y = top + clamp(this.of(district.y) + (district.isLabelAbove ? -height - 7 : 3), 4, this.height - height - 4);
    if (isSelected) {
      pill(WHITE, x - 4, y - 4, width + 8, height + 8);
      pill(BLACK, x - 2, y - 2, width + 4, height + 4);
    } else {
      gfx.setImageDrawMode(gfx.kDrawModeInverted);
    }
    image.draw(x, y);
    gfx.setImageDrawMode(gfx.kDrawModeCopy);
  }
}
