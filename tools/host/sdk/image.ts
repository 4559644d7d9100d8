import type { Meter } from "../meter";
import { Color } from "../raster/brush";
import { ALL_BITS, type Surface } from "../raster/surface";
import { HostObject } from "../vm/values";

/** An image as it was at some moment, to tell whether it has been edited since. */
export interface Snapshot {
  readonly image: Image;
  readonly version: number;
}

/**
 * A surface, with its memory accounted for and the SDK's uncertain cases refused.
 * Sources disagree on whether setMaskImage copies or shares, so nothing is allowed that could tell the two apart.
 */
export class Image extends HostObject {
  readonly className = "image";
  /** Set when its table is reloaded, and cleared when it is fetched again. */
  stale = false;
  private version = 0;
  private attachedMask: Snapshot | undefined;
  private heldBytes = 0;

  constructor(
    private readonly meter: Meter,
    private surface: Surface,
  ) {
    super();
    this.account();
  }

  get width(): number {
    return this.surface.width;
  }

  get height(): number {
    return this.surface.height;
  }

  static isUnchanged({ image, version }: Snapshot): boolean {
    return image.version === version;
  }

  snapshot(): Snapshot {
    return { image: this, version: this.version };
  }

  forReading(): Surface {
    this.checkFresh();
    if (this.attachedMask && !Image.isUnchanged(this.attachedMask)) {
      throw new Error("this image's mask image has changed since it was attached. Call setMaskImage again.");
    }
    return this.surface;
  }

  forWriting(): Surface {
    this.checkFresh();
    this.beginEdit();
    return this.surface;
  }

  clear(color: number): void {
    const surface = this.forWriting();
    surface.pixels.fill(color === Color.white ? ALL_BITS : 0);
    if (color === Color.clear) surface.mask = surface.newPlane();
    else surface.mask?.fill(ALL_BITS);
    this.account();
  }

  refill(surface: Surface): void {
    const [size, newSize] = [this.surface, surface].map(({ width, height }) => `${width}x${height}`);
    if (newSize !== size)
      throw new Error(`the file holds ${newSize} pixels, but must match the ${size} that it refills`);
    this.beginEdit();
    this.surface = surface;
    this.account();
  }

  attachMask(mask: Image): void {
    this.checkFresh();
    const { pixels, mask: maskOfMask } = mask.forReading();
    if (mask === this || maskOfMask) throw new Error("the mask must be another image, with no mask of its own");
    if (mask.width !== this.width || mask.height !== this.height) {
      throw new Error(`the mask is ${mask.width}x${mask.height}, but the image is ${this.width}x${this.height}`);
    }
    if (this.surface.mask && !this.attachedMask) {
      throw new Error("the image has transparent pixels of its own, which could turn black. Call removeMask first.");
    }
    this.setMask(pixels, mask.snapshot());
  }

  removeMask(): void {
    this.checkFresh();
    if (this.surface.mask) this.setMask(undefined, undefined);
  }

  override finalize(): void {
    this.meter.allocate(-this.heldBytes);
  }

  private setMask(plane: Int32Array | undefined, source: Snapshot | undefined): void {
    this.surface.mask = plane;
    this.attachedMask = source;
    this.version++;
    this.account();
  }

  private beginEdit(): void {
    if (this.attachedMask)
      throw new Error("the image may share its attached mask. Call removeMask before changing it.");
    this.version++;
  }

  private checkFresh(): void {
    if (this.stale) throw new Error("this image was fetched before its table was reloaded. Call getImage again.");
  }

  private account(): void {
    this.meter.allocate(this.surface.deviceBytes - this.heldBytes);
    this.heldBytes = this.surface.deviceBytes;
  }
}
