import { type Box, grown, moved, snap } from "../kit/box";
import { cached, memoized } from "../kit/memo";
import type { Point } from "../kit/shapes";
import { type Group, type Material, type Placement, PLACEMENT_GRID, type Region, type Way } from "../kit/types";
import { type Area, outlinesOf } from "./areas";
import { extentOf } from "./extent";
import { ribbon, rounded, stationsAlong } from "./lines";
import { Raster } from "./raster";

/** Says which grounds something may stand on. */
export type Footing = (material: Material) => boolean;

export const onLand: Footing = (material) => material.element === "land";
export const onWater: Footing = (material) => material.element === "water";

export function on(...materials: readonly Material[]): Footing {
  return (material) => materials.includes(material);
}

/** How far apart the points of a natural edge are. */
export const EDGE_STEP = 128;

/** A pool of light is a picture of its group's own ground, so on a much paler one it would show as a dark ring. */
const lightableBy = memoized(
  (ground: Material): Footing =>
    (material) =>
      material.tone <= ground.tone + POOL_TOLERANCE,
);
const POOL_TOLERANCE = 3;

const TAKEN = 1;
const ONLY_FREE = [true, false];

/** The island while it is being laid out. It knows what the ground is everywhere, and where there is still room. */
export class Site {
  readonly regions: Region[] = [];
  readonly placements: Placement[] = [];
  readonly ways: Way[] = [];
  private readonly materials: Material[];
  private readonly ground = new Raster();
  private readonly taken = new Raster();
  private readonly footings = new Map<Footing, boolean[]>();

  constructor(sea: Material) {
    this.materials = [sea];
  }

  pave(material: Material, outline: readonly Point[]): void {
    if (!this.materials.includes(material)) {
      this.materials.push(material);
      this.footings.clear();
    }
    const whole = rounded(outline);
    this.regions.push({ material, outline: whole });
    this.ground.fillOutline(whole, this.materials.indexOf(material));
  }

  cover(material: Material, area: Area, step = EDGE_STEP): void {
    for (const outline of outlinesOf(area, step)) this.pave(material, outline);
  }

  materialAt(x: number, y: number): Material {
    return this.materials[this.ground.valueAt(x, y)];
  }

  /** Keeps a way clear of every picture. */
  open(way: Way): void {
    this.ways.push(way);
    this.taken.fillOutline(ribbon(way.points, way.width + PLACEMENT_GRID), TAKEN);
    // The ribbon takes only the cells whose centres it holds, which can leave gaps at its ends.
    for (const { point } of stationsAlong(way.points, PLACEMENT_GRID / 2)) {
      this.reserve(grown({ left: point[0], top: point[1], width: 0, height: 0 }, PLACEMENT_GRID / 2));
    }
  }

  reserve(box: Box): void {
    this.taken.fillBox(box, TAKEN);
  }

  isFreeAt(x: number, y: number): boolean {
    return this.taken.valueAt(x, y) !== TAKEN;
  }

  isFree(box: Box): boolean {
    return this.taken.holdsOnly(box, 0, 0, ONLY_FREE);
  }

  /** Whether the group would stand on the right ground, with its picture clear of all others and of every way. */
  fits({ group, x, y }: Placement, footing: Footing): boolean {
    const { pictures, feet, pools } = extentOf(group);
    const lieOn = (boxes: readonly Box[], wanted: Footing): boolean => {
      const allowed = cached(this.footings, wanted, () => this.materials.map(wanted));
      return boxes.every((box) => this.ground.holdsOnly(box, x, y, allowed));
    };
    return (
      pictures.every((box) => this.taken.holdsOnly(box, x, y, ONLY_FREE)) &&
      lieOn(feet, footing) &&
      (group.ground === undefined || lieOn(pools, lightableBy(group.ground)))
    );
  }

  /** Places a group whether or not it fits, and keeps `elbowRoom` clear round each of its members. */
  put(placement: Placement, elbowRoom = 0): void {
    this.placements.push(placement);
    for (const box of extentOf(placement.group).pictures)
      this.reserve(grown(moved(box, placement.x, placement.y), elbowRoom));
  }

  /** Places a group with nothing else in its box or within `margin` of that. */
  putInOpen(placement: Placement, margin: number): void {
    this.put(placement);
    this.reserve(grown(boxOf(placement), margin));
  }

  tryPut(placement: Placement, footing: Footing): boolean {
    const fits = this.fits(placement, footing);
    if (fits) this.put(placement);
    return fits;
  }
}

/** A group at the nearest place on the grid. */
export function placed(group: Group, x: number, y: number): Placement {
  return { group, x: snap(x, PLACEMENT_GRID), y: snap(y, PLACEMENT_GRID) };
}

/** A group with the middle of its picture at a place. */
export function centred(group: Group, x: number, y: number): Placement {
  const { box } = extentOf(group);
  return placed(group, x - box.left - box.width / 2, y - box.top - box.height / 2);
}

export function boxOf({ group, x, y }: Placement): Box {
  return moved(extentOf(group).box, x, y);
}
