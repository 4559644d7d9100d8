import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import type { View } from "../../camera/view";
import type { Renderer } from "../../imaging/renderer";
import { cosine, sine } from "../../sight/angle";
import type { TrailCamera } from "./trail-cameras";

const gfx = playdate.graphics;
const WIDTH = 19;
const HEIGHT = 15;
/** How far from the marker's middle the dot lies that shows its aim. */
const AIM_DISTANCE = 15;
const REACH = AIM_DISTANCE + 4;

/** A little camera, with its lens lit once it holds a shot. */
function paintMarker(hasShot: boolean): PlaydateImage {
  const image = gfx.image.new(WIDTH, HEIGHT, gfx.kColorBlack);
  const mask = gfx.image.new(WIDTH, HEIGHT, gfx.kColorBlack);
  gfx.pushContext(mask);
  gfx.setColor(gfx.kColorWhite);
  gfx.fillRect(0, 2, WIDTH, HEIGHT - 2);
  gfx.fillRect(5, 0, 9, 2);
  gfx.popContext();
  gfx.pushContext(image);
  gfx.setColor(gfx.kColorWhite);
  gfx.fillRect(1, 3, WIDTH - 2, HEIGHT - 4);
  gfx.fillRect(6, 1, 7, 2);
  gfx.setColor(gfx.kColorBlack);
  gfx.fillEllipseInRect(5, 4, 9, 9);
  gfx.setColor(gfx.kColorWhite);
  if (hasShot) gfx.fillEllipseInRect(7, 6, 5, 5);
  gfx.popContext();
  image.setMaskImage(mask);
  return image;
}

/** Shows where the trail cameras stand and which way they point, at one size at every zoom. */
export class TrailMarkers {
  private readonly empty = paintMarker(false);
  private readonly full = paintMarker(true);

  constructor(private readonly renderer: Renderer) {}

  draw(view: View, camera: TrailCamera): void {
    const [x, y] = view.toScreen(camera.x, camera.y);
    if (x < -REACH || x > SCREEN_WIDTH + REACH || y < -REACH || y > SCREEN_HEIGHT + REACH) return;
    (camera.shot === undefined ? this.empty : this.full).draw(x - (WIDTH >> 1), y - (HEIGHT >> 1));
    const dotX = x + cosine(AIM_DISTANCE, camera.cone.angle);
    const dotY = y + sine(AIM_DISTANCE, camera.cone.angle);
    gfx.setColor(gfx.kColorBlack);
    gfx.fillRect(dotX - 2, dotY - 2, 5, 5);
    gfx.setColor(gfx.kColorWhite);
    gfx.fillRect(dotX - 1, dotY - 1, 3, 3);
    this.renderer.touch(x - REACH, y - REACH, 2 * REACH, 2 * REACH);
  }
}
