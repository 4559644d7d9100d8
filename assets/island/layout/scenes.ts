/** Finds room for the little stories. */
import { grown } from "../kit/box";
import type { Point } from "../kit/shapes";
import type { Material, Placement, Scene } from "../kit/types";
import { bank, cliff, shade, surf } from "../materials";
import { boxOf, type Footing, onLand, placed, type Site } from "./site";

/** A clue is fair when its scene is within two screens of the landmark at zoom 4. */
export const SCENE_REACH: Point = [12800, 7680];
const SEARCH_STEP = 64;
/** Bare ground round a scene, which sets it apart from the crowd. */
const MARGIN = 32;

const FOOTINGS: Readonly<Record<Material["element"], Footing>> = {
  land: onLand,
  shore: (material) => material.element === "shore" && ![bank, cliff, shade].includes(material),
  water: (material) => material.element === "water" && material !== surf,
};

/** Offsets in ever wider rings. */
function* spiral(): Generator<Point> {
  yield [0, 0];
  for (let radius = SEARCH_STEP; radius < 2 * SCENE_REACH[0]; radius += SEARCH_STEP) {
    for (let angle = 0; angle < 2 * Math.PI; angle += SEARCH_STEP / radius) {
      yield [radius * Math.cos(angle), radius * Math.sin(angle)];
    }
  }
}

export function placeScene(site: Site, { group, district, offset, on = "land" }: Scene, landmark: Placement): void {
  for (const [x, y] of spiral()) {
    const placement = placed(group, landmark.x + offset[0] + x, landmark.y + offset[1] + y);
    if (Math.abs(placement.x - landmark.x) > SCENE_REACH[0] || Math.abs(placement.y - landmark.y) > SCENE_REACH[1])
      continue;
    if (site.fits(placement, FOOTINGS[on]) && site.isFree(grown(boxOf(placement), MARGIN))) {
      site.putInOpen(placement, MARGIN);
      return;
    }
  }
  throw new Error(
    `The scene "${group.name}" finds no room on ${on} within ${SCENE_REACH.join(" by ")} px of the landmark of ` +
      `${district}. Make it smaller, or give it another element or district.`,
  );
}
