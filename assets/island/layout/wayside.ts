/** What stands along the roads between the towns. */
import { moved } from "../kit/box";
import { memoized } from "../kit/memo";
import type { Group, Material } from "../kit/types";
import { road } from "../materials";
import { lampPost } from "../props/street/lights";
import type { Area } from "./areas";
import { Dealer } from "./dealer";
import { ribbon, stationsAlong } from "./lines";
import { ROADS } from "./routes";
import { type Footing, on, onLand, placed, type Site } from "./site";

const LAMP_GAP = 1300;
const LAMP_ASIDE = 112;
const HOMESTEAD_GAP = 2900;
/** From the middle of a road to the front of a homestead. */
const SETBACK = 352;
const DOORSTEP = { left: -64, top: 0, width: 128, height: 160 };

export const lampOn = memoized((ground: Material): Group => {
  return { name: `lamp on ${ground.name}`, ground, members: [{ prop: lampPost, x: 0, y: 0 }] };
});

const onRoad = on(road);
const onVerge: Footing = (material) => onLand(material) && material !== road;

/** Stands homesteads here and there on the north side of the roads in an area, each with a path to its door. */
export function settleRoads(site: Site, over: Area, homesteads: readonly Group[]): void {
  const dealer = new Dealer(`roadside ${homesteads[0].name}`, 4 * HOMESTEAD_GAP);
  for (const { point } of Object.values(ROADS).flatMap((points) => stationsAlong(points, HOMESTEAD_GAP))) {
    if (over.depthAt(...point) < 0 || dealer.random.chance(25)) continue;
    const offers = homesteads.map((group) => placed(group, point[0], point[1] - SETBACK));
    const choice = dealer.choose(
      offers.filter((offer) => site.fits(offer, onVerge) && site.isFree(moved(DOORSTEP, offer.x, offer.y))),
    );
    if (choice === undefined) continue;
    site.put(choice);

    site.pave(
      road,
      ribbon(
        [
          [choice.x, choice.y],
          [choice.x, point[1]],
        ],
        DOORSTEP.width,
      ),
    );
    site.reserve(moved(DOORSTEP, choice.x, choice.y));
  }
}

export function lightRoads(site: Site): void {
  for (const points of Object.values(ROADS)) {
    for (const {
      point: [x, y],
      heading,
    } of stationsAlong(points, LAMP_GAP)) {
      // To the north of the middle, so that the post does not stand in front of the traffic.
      const aside = Math.cos(heading) < 0 ? -LAMP_ASIDE : LAMP_ASIDE;
      site.tryPut(placed(lampOn(road), x + aside * Math.sin(heading), y - aside * Math.cos(heading)), onRoad);
    }
  }
}
