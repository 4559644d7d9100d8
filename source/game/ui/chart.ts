import type { Extent } from "../../camera/view";
import { idiv } from "../../math/int32";
import { ceilDiv } from "../../math/scalar";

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
}
