import { idiv, imod } from "../math/int32";
import { ceilDiv, clamp } from "../math/scalar";
import { Camera } from "./camera";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "./screen";

/** What a view can range over. Lengths are in world pixels, which are those of the deepest zoom. */
export interface Extent {
  readonly width: number;
  readonly height: number;
  readonly zooms: number;
  readonly wraps: boolean;
}

const HALF_WIDTH = SCREEN_WIDTH >> 1;
const HALF_HEIGHT = SCREEN_HEIGHT >> 1;

/** Bounds along one axis, padded so that a short picture sits centred and an odd last pixel shows. */
function padded(length: number, screen: number): LuaMultiReturn<[low: number, high: number]> {
  if (length >= screen) return $multi(0, length + (length & 1));
  const low = 0 - (((screen - length) >> 1) & ~1);
  return $multi(low, low + screen);
}

function cameraFor(extent: Extent, zoom: number): Camera {
  const scale = 1 << (extent.zooms - 1 - zoom);
  const width = ceilDiv(extent.width, scale);
  const [left, right] = padded(width, SCREEN_WIDTH);
  const [top, bottom] = padded(ceilDiv(extent.height, scale), SCREEN_HEIGHT);
  const bounds = extent.wraps ? { left: 0, top, right: width, bottom } : { left, top, right, bottom };
  return new Camera(SCREEN_WIDTH, SCREEN_HEIGHT, bounds, extent.wraps);
}

/** Where the player is looking: a place, a zoom and an exposure. Change it through its methods, `zoomLean` aside. */
export class View {
  /** The world pixel at the centre of the screen. */
  centreX = 0;
  centreY = 0;
  zoom = 0;
  /** -1 or 1 while the crank is on its way to the next zoom out or in, and otherwise 0. */
  zoomLean = 0;
  exposure = 0;
  /** World pixels to a screen pixel. */
  scale = 1;
  /**
   * The pixel of this zoom that is drawn at the screen's top left. It is even, because a dither that moves by an odd
   * number of pixels flashes on this LCD.
   */
  originX = 0;
  originY = 0;
  /** The exact position and the bounds, in pixels of this zoom. */
  camera: Camera;

  private readonly cameras: Camera[] = [];

  constructor(
    readonly extent: Extent,
    readonly maxExposure: number,
  ) {
    for (const zoom of $range(0, extent.zooms - 1)) this.cameras.push(cameraFor(extent, zoom));
    this.camera = this.cameras[0];
    this.jumpTo(extent.width >> 1, extent.height >> 1, 0);
  }

  /** Puts a world pixel at the centre, or as near as the bounds allow. */
  centreOn(worldX: number, worldY: number): void {
    const { camera, scale } = this;
    const centreX = camera.wraps ? imod(worldX, this.extent.width) : worldX;
    const x = idiv(centreX, scale) - HALF_WIDTH;
    const y = idiv(worldY, scale) - HALF_HEIGHT;
    camera.moveTo(x, y);
    // An axis that was not stopped keeps its fraction of a pixel, so zooming out and in again returns to the same spot.
    this.centreX = camera.wraps || camera.x === x ? centreX : (camera.x + HALF_WIDTH) * scale;
    this.centreY = camera.y === y ? worldY : (camera.y + HALF_HEIGHT) * scale;
    this.originX = camera.x & ~1;
    this.originY = camera.y & ~1;
  }

  /** Scrolls by screen pixels. */
  pan(dx: number, dy: number): void {
    this.centreOn(this.centreX + dx * this.scale, this.centreY + dy * this.scale);
  }

  jumpTo(worldX: number, worldY: number, zoom: number): void {
    const deepest = this.extent.zooms - 1;
    this.zoom = clamp(zoom, 0, deepest);
    this.scale = 1 << (deepest - this.zoom);
    this.camera = this.cameras[this.zoom];
    this.centreOn(worldX, worldY);
  }

  setZoom(zoom: number): void {
    this.jumpTo(this.centreX, this.centreY, zoom);
  }

  setExposure(exposure: number): void {
    this.exposure = clamp(exposure, 0, this.maxExposure);
  }

  /** The camera of any zoom, centred as this view is. */
  cameraAt(zoom: number): Camera {
    const camera = this.cameras[zoom];
    const scale = 1 << (this.extent.zooms - 1 - zoom);
    camera.centreOn(idiv(this.centreX, scale), idiv(this.centreY, scale));
    return camera;
  }

  /** Where a world pixel is drawn. In a panorama, that is its nearest repeat. */
  toScreen(worldX: number, worldY: number): LuaMultiReturn<[x: number, y: number]> {
    const camera = this.camera;
    let x = idiv(worldX, this.scale) - this.originX;
    if (camera.wraps) {
      const reach = (camera.bounds.right >> 1) - HALF_WIDTH;
      x = imod(x + reach, camera.bounds.right) - reach;
    }
    return $multi(x, idiv(worldY, this.scale) - this.originY);
  }
}
