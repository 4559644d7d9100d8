/** The description, snapped to its grids and put in drawing order. Nothing is painted until it is asked for. */
import {
  type Group,
  type Island,
  type Material,
  type Placement,
  PLACEMENT_GRID,
} from "../../../assets/island/kit/types";
import { zoomsToFit } from "../plates/pyramid";
import { type Box, moved, overlaps, snap, union } from "../../../assets/island/kit/box";
import { footOf, poolsOf } from "./members";
import { cached, memoized } from "../../../assets/island/kit/memo";
import { boxOfOutline, type Outline, outlineAt } from "./outline";
import { canvasOf } from "./paint";
import { poolBox } from "./pools";
import { COMPOSED_ZOOMS } from "./zooms";

export interface Placed extends Placement {
  /** Holds all that it can paint. */
  readonly reach: Box;
}

export interface ZoomedRegion {
  readonly material: Material;
  readonly outline: Outline;
  readonly box: Box;
}

const reachOf = memoized((group: Group): Box => {
  const canvases = group.members.map((member) => {
    const { x, y } = footOf(member);
    return moved(canvasOf(member.prop), x, y);
  });
  return union([...canvases, ...poolsOf(group).map(poolBox)]);
});

export class Layout {
  readonly zooms: number;
  /** Back to front. */
  readonly placed: readonly Placed[];
  /** The sea comes first. */
  readonly materials: readonly Material[];
  private readonly regions = new Map<number, ZoomedRegion[]>();

  constructor(readonly island: Island) {
    this.zooms = Math.max(zoomsToFit(island.width, island.height), COMPOSED_ZOOMS + 1);
    this.materials = [...new Set([island.sea, ...island.regions.map(({ material }) => material)])];
    this.placed = island.placements
      .map((placement) => {
        const [x, y] = [snap(placement.x, PLACEMENT_GRID), snap(placement.y, PLACEMENT_GRID)];
        return { group: placement.group, x, y, reach: moved(reachOf(placement.group), x, y) };
      })
      .sort((a, b) => a.y - b.y);
  }

  /** Those that may show in a box of the deepest zoom, back to front. */
  placedNear(box: Box): Placed[] {
    return this.placed.filter(({ reach }) => overlaps(reach, box));
  }

  regionsAt(steps: number): readonly ZoomedRegion[] {
    return cached(this.regions, steps, () =>
      this.island.regions.map(({ material, outline: points }) => {
        const outline = outlineAt(points, steps);
        return { material, outline, box: boxOfOutline(outline) };
      }),
    );
  }
}
