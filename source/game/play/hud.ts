import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import type { View } from "../../camera/view";
import { idiv } from "../../math/int32";
import type { District, Target } from "../hunt/hunt-format";
import { RETICLE_PATH } from "../ui/asset-paths";
import { loadImage } from "../ui/images";
import { chalk, smallChalk } from "../ui/pen";
import { BLACK, box, HALF_TONE, MIDDLE_X, MIDDLE_Y, shade, WHITE } from "../ui/shapes";
import type { Watch } from "../watch";
import type { NameTag } from "./name-tags";

const gfx = playdate.graphics;

const BAR_HEIGHT = 22;
const BAR_TOP = SCREEN_HEIGHT - BAR_HEIGHT;
const LABEL_RIGHT = 297;
const GAUGE_LEFT = 300;
/** A pixel to a step of exposure. */
const GAUGE_WIDTH = 62;
const ZOOM_ROW = 3;
const LIGHT_ROW = 13;
const GAUGE_HEIGHT = 8;
const LOCATOR = { left: 369, top: 3, width: 29, height: 18 };
/** Out to this many world pixels to a screen pixel, the district's name is in the corner; beyond, on its landmark. */
const CLOSEST_MAP_SCALE = 16;
/** Where a tag hangs below a landmark's centre, in world pixels. */
const TAG_DROP = 700;

/** The bar at the foot of the play screen, the reticle, and the names of places. All but the reticle are opaque. */
export class Hud {
  private readonly bar = gfx.image.new(SCREEN_WIDTH, BAR_HEIGHT, gfx.kColorBlack);
  private readonly reticle = loadImage(RETICLE_PATH);
  private readonly reticleX: number;
  private readonly reticleY: number;
  private zoomStep = 0;
  private cellWidth = 1;
  private cellHeight = 1;

  constructor() {
    const [width, height] = this.reticle.getSize();
    this.reticleX = MIDDLE_X - (width >> 1);
    this.reticleY = MIDDLE_Y - (height >> 1);
  }

  /** Prepares the bar. Its light gauge has a notch at the usual exposure, and shows those that `hinted` needs. */
  compose({ view, world }: Watch, text: string, hinted: Target | undefined): void {
    const { width, height, zooms } = view.extent;
    this.zoomStep = idiv(GAUGE_WIDTH + 2, zooms);
    this.cellWidth = idiv(width, LOCATOR.width - 6) + 1;
    this.cellHeight = idiv(height, LOCATOR.height - 6) + 1;
    this.bar.clear(BLACK);
    gfx.pushContext(this.bar);
    chalk.write(text, 5, 2);
    smallChalk.alignRight("ZOOM", LABEL_RIGHT, ZOOM_ROW);
    smallChalk.alignRight("LIGHT", LABEL_RIGHT, LIGHT_ROW);
    box(WHITE, 0, 0, SCREEN_WIDTH, 1);
    for (const zoom of $range(0, zooms - 1)) {
      gfx.fillRect(GAUGE_LEFT + zoom * this.zoomStep, ZOOM_ROW + 3, this.zoomStep - 2, 2);
    }
    gfx.fillRect(GAUGE_LEFT, LIGHT_ROW + 3, GAUGE_WIDTH + 2, 2);
    gfx.fillRect(GAUGE_LEFT + world.manifest.exposure, LIGHT_ROW + 1, 2, GAUGE_HEIGHT - 2);
    gfx.drawRect(LOCATOR.left, LOCATOR.top, LOCATOR.width, LOCATOR.height);
    if (hinted !== undefined) {
      shade(HALF_TONE, GAUGE_LEFT + hinted.darkest, LIGHT_ROW, hinted.brightest - hinted.darkest + 2, GAUGE_HEIGHT);
    }
    gfx.popContext();
  }

  drawBar(view: View): void {
    this.bar.draw(0, BAR_TOP);
    gfx.setColor(WHITE);
    gfx.fillRect(GAUGE_LEFT + view.zoom * this.zoomStep, BAR_TOP + ZOOM_ROW, this.zoomStep - 2, GAUGE_HEIGHT);
    gfx.fillRect(GAUGE_LEFT + view.exposure - 1, BAR_TOP + LIGHT_ROW, 4, GAUGE_HEIGHT);
    const x = LOCATOR.left + 2 + idiv(view.centreX, this.cellWidth);
    gfx.fillRect(x, BAR_TOP + LOCATOR.top + 2 + idiv(view.centreY, this.cellHeight), 3, 3);
  }

  drawReticle(): void {
    this.reticle.draw(this.reticleX, this.reticleY);
  }

  /** The whole island shows only the name under the reticle, because all of them would hide it. */
  drawNames(view: View, tags: readonly NameTag[], here: District | undefined): void {
    const { scale, originX, originY } = view;
    for (const tag of tags) {
      const district = tag.district;
      if (scale <= CLOSEST_MAP_SCALE) {
        if (district === here) tag.image.draw(0, 0);
      } else if (view.zoom > 0 || district === here) {
        const x = idiv(district.x, scale) - originX - (tag.width >> 1);
        const y = idiv(district.y + TAG_DROP, scale) - originY + 2;
        if (x < SCREEN_WIDTH && x > -tag.width && y < SCREEN_HEIGHT && y > -tag.height) tag.image.draw(x, y);
      }
    }
  }
}
