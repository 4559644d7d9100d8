import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import type { View } from "../../camera/view";
import type { Renderer } from "../../imaging/renderer";
import { idiv } from "../../math/int32";
import type { Beam } from "./beams";

const gfx = playdate.graphics;

/** Brightens the picture inside beams' outlines. */
export class BeamPainter {
  private readonly stencil = gfx.image.new(SCREEN_WIDTH, SCREEN_HEIGHT, gfx.kColorBlack);
  /** The outline last painted, in screen pixels. */
  private readonly corners: number[] = [];

  constructor(private readonly renderer: Renderer) {}

  paint(view: View, beam: Beam): void {
    const { points, size } = beam.outline;
    const { scale, originX, originY } = view;
    const corners = this.corners;
    let left = SCREEN_WIDTH;
    let top = SCREEN_HEIGHT;
    let right = 0;
    let bottom = 0;
    for (const at of $range(0, size - 1, 2)) {
      const x = idiv(points[at], scale) - originX;
      const y = idiv(points[at + 1], scale) - originY;
      corners[at] = x;
      corners[at + 1] = y;
      if (x < left) left = x < 0 ? 0 : x;
      if (y < top) top = y < 0 ? 0 : y;
      if (x > right) right = x > SCREEN_WIDTH ? SCREEN_WIDTH : x;
      if (y > bottom) bottom = y > SCREEN_HEIGHT ? SCREEN_HEIGHT : y;
    }
    // Stand-ins have no lit prints.
    if (left >= right || top >= bottom || this.renderer.isBlurred()) return;
    gfx.pushContext(this.stencil);
    gfx.setColor(gfx.kColorBlack);
    gfx.fillRect(left, top, right - left, bottom - top);
    gfx.setColor(gfx.kColorWhite);
    gfx.fillPolygon(...table.unpack(corners, 1, size));
    gfx.popContext();
    this.renderer.brighten(this.stencil, left, top, right, bottom);
  }

  /** Paints a beam and draws a line round it, so that it shows at any exposure. */
  paintOutlined(view: View, beam: Beam): void {
    this.paint(view, beam);
    const corners = this.corners;
    const size = beam.outline.size;
    for (const at of $range(0, size - 1, 2)) {
      const next = at + 2 < size ? at + 2 : 0;
      gfx.setColor(gfx.kColorBlack);
      gfx.drawLine(corners[at] + 1, corners[at + 1] + 1, corners[next] + 1, corners[next + 1] + 1);
      gfx.setColor(gfx.kColorWhite);
      gfx.drawLine(corners[at], corners[at + 1], corners[next], corners[next + 1]);
    }
    const [left, top] = view.toScreen(beam.minX, beam.minY);
    const [right, bottom] = view.toScreen(beam.maxX, beam.maxY);
    this.renderer.touch(left - 2, top - 2, right - left + 5, bottom - top + 5);
  }
}
