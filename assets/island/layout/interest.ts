import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../source/camera/screen";
import { aligned, bottomOf, type Box, moved, rightOf } from "../kit/box";
import type { Point } from "../kit/shapes";
import type { Category } from "../kit/types";
import type { Area } from "./areas";
import { pictureOf } from "./extent";
import type { Site } from "./site";

const STEP = 64;
/** A view is lively when it shows this many kinds of prop. */
const LIVELY = 3;
const SCENERY: readonly Category[] = ["plant", "stone", "ground"];
/** How far the centre of a view can be from a picture, and still show enough of it to count. */
const REACH: Point = [SCREEN_WIDTH / 2 - 12, SCREEN_HEIGHT / 2 - 12];

/**
 * Knows which views of an area are dull at the deepest zoom, as things are placed in it. Filling only those keeps a town
 * lively from close by without turning it to speckle from far away.
 */
export class Interest {
  private readonly box: Box;
  private readonly columns: number;
  /** The first few kinds that the view centred on each grid point shows. */
  private readonly kinds: string[][];
  private noted = 0;

  constructor(
    private readonly site: Site,
    private readonly area: Area,
  ) {
    this.box = aligned(area.box, STEP);
    this.columns = this.box.width / STEP;
    this.kinds = Array.from({ length: (this.columns * this.box.height) / STEP }, () => []);
  }

  /** The places where a newcomer with `newKinds` kinds would make at least `share` of the views that show it lively. */
  wanting(newKinds: number, share: number): Area {
    return {
      box: this.box,
      depthAt: (x, y) => {
        if (this.area.depthAt(x, y) < 0) return -1;
        this.catchUp();
        const views = this.viewsOf({ left: x, top: y, width: 0, height: 0 });
        return (
          views.filter(({ length }) => length < LIVELY && length + newKinds >= LIVELY).length - share * views.length
        );
      },
    };
  }

  private catchUp(): void {
    for (; this.noted < this.site.placements.length; this.noted++) {
      const { group, x, y } = this.site.placements[this.noted];
      for (const member of group.members) {
        const { kind, category } = member.prop;
        if (SCENERY.includes(category)) continue;
        for (const kinds of this.viewsOf(moved(pictureOf(member), x, y))) {
          if (kinds.length < LIVELY && !kinds.includes(kind)) kinds.push(kind);
        }
      }
    }
  }

  private viewsOf(picture: Box): string[][] {
    const { left, top, height } = this.box;
    const firstColumn = Math.max(0, Math.ceil((picture.left - REACH[0] - left) / STEP));
    const lastColumn = Math.min(this.columns - 1, (rightOf(picture) + REACH[0] - left) / STEP);
    const lastRow = Math.min(height / STEP - 1, (bottomOf(picture) + REACH[1] - top) / STEP);
    const views: string[][] = [];
    for (let row = Math.max(0, Math.ceil((picture.top - REACH[1] - top) / STEP)); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++)
        views.push(this.kinds[row * this.columns + column]);
    }
    return views;
  }
}
