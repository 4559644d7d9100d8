/** What stops light: the ground that props block. */
import { bottomOf, type Box, boxBetween, rightOf } from "../../../assets/island/kit/box";
import type { Point } from "../../../assets/island/kit/shapes";
import { between, distance } from "../../../assets/island/layout/lines";
import type { Wall } from "../../../source/sight/tree-format";
import { spotOn } from "../island/survey";
import type { Terrain } from "./terrain";

/** Trunks and posts are narrower. Their shadows would be slivers, and there are very many of them. */
const NARROWEST_SOLID = 96;
/** Anything as thin as this is one wall instead of four. */
const THIN_SOLID = 40;
const LIGHTHOUSE_KIND = "lighthouse";
/** A line that must be lit is kept this far from solids. */
const LINE_MARGIN = 8;

/** The lamp of the island's lighthouse, as it is drawn. */
export function lighthouseLamp({ members }: Terrain): Point | undefined {
  const tower = members.find(({ member }) => member.prop.kind === LIGHTHOUSE_KIND);
  const lantern = tower?.member.prop.spots?.lantern;
  if (tower === undefined || lantern === undefined) return undefined;
  const { x, y } = spotOn(tower, lantern);
  return [Math.round(x), Math.round(y)];
}

/** The lighthouse is left out, as its beams pass over its own foot. */
export function solidsOf({ members }: Terrain): Box[] {
  return members.flatMap(({ member: { prop, raised = 0 }, x, y }) => {
    const solid = prop.solid;
    if (solid === undefined || solid.width < NARROWEST_SOLID || raised > 0 || prop.kind === LIGHTHOUSE_KIND) return [];
    const half = Math.round(solid.width / 2);
    return [boxBetween(x - half, y - Math.round(solid.depth), x + half, y)];
  });
}

export function blocks(solid: Box, from: Point, to: Point): boolean {
  const [left, right] = [solid.left - LINE_MARGIN, rightOf(solid) + LINE_MARGIN];
  const [top, bottom] = [solid.top - LINE_MARGIN, bottomOf(solid) + LINE_MARGIN];
  if (Math.max(from[0], to[0]) < left || Math.min(from[0], to[0]) > right) return false;
  if (Math.max(from[1], to[1]) < top || Math.min(from[1], to[1]) > bottom) return false;
  const steps = Math.ceil(distance(from, to) / LINE_MARGIN) + 1;
  return Array.from({ length: steps + 1 }, (_, step) => between(from, to, step / steps)).some(
    ([x, y]) => x >= left && x <= right && y >= top && y <= bottom,
  );
}

export function wallsOf(solid: Box): Wall[] {
  const [left, top, right, bottom] = [solid.left, solid.top, rightOf(solid), bottomOf(solid)];
  const front = { x1: left, y1: bottom, x2: right, y2: bottom };
  if (solid.height <= THIN_SOLID) return [front];
  return [
    front,
    { x1: left, y1: top, x2: right, y2: top },
    { x1: left, y1: top, x2: left, y2: bottom },
    { x1: right, y1: top, x2: right, y2: bottom },
  ];
}
