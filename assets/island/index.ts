/** Puts the island together. The result is the same every time. */
import type { Point } from "./kit/shapes";
import type { District, Island, Material, Scene } from "./kit/types";
import { type Area, both, outlinesOf, widened, without } from "./layout/areas";
import { SQUARE, WHOLE_CHART } from "./layout/chart";
import { inland, land, layCoast } from "./layout/coast";
import { type Field, hedgeFields, layFields } from "./layout/fields";
import { type DistrictPlan, territoryOf } from "./layout/plan";
import { layRoutes, verges } from "./layout/routes";
import { placeScene } from "./layout/scenes";
import { placed, Site } from "./layout/site";
import { buildTown, layStreets } from "./layout/town";
import { lightRoads, settleRoads } from "./layout/wayside";
import { footpath, road, sea } from "./materials";
import { layMoonPath, plantShores } from "./wilds/shores";
import { plantWaters } from "./wilds/wetland";
import { DISTRICT_PLANS } from "./districts";
import { scenes as islandScenes } from "./scenes";

const OUTLINE_STEP = 512;
const OUTSKIRTS = 560;
const OFFSHORE = 6 * SQUARE;
/** Bare ground round a landmark, which keeps its silhouette clear. */
const LANDMARK_MARGIN = 64;
/** Neighbouring districts' grounds overlap by this, so that no rock shows between them. */
const GROUND_OVERLAP = 40;

const TOWNS = DISTRICT_PLANS.flatMap((plan) => plan.towns);

interface Holding {
  readonly plan: DistrictPlan;
  readonly district: District;
  /** The district behind its shore. */
  readonly home: Area;
}

function holdingOf(plan: DistrictPlan): Holding {
  const { id, name, landmark, towns } = plan;
  const territory = territoryOf(plan, DISTRICT_PLANS);
  const [outline] = outlinesOf(both(territory, widened(land, OFFSHORE)), OUTLINE_STEP).sort(
    (a, b) => b.length - a.length,
  );
  const district: District = {
    id,
    name,
    outline,
    settlements: towns.flatMap((town) => outlinesOf(town.area, OUTLINE_STEP / 2)),
    landmark: { ...placed(landmark.group, ...landmark.at), name: landmark.name },
  };
  return { plan, district, home: both(widened(territory, GROUND_OVERLAP), inland) };
}

function layFarmland(site: Site, { farmland }: DistrictPlan): Field[] {
  if (farmland === undefined) return [];
  const room = without(both(farmland.area, widened(inland, -300)), verges);
  const towns = TOWNS.map((town) => widened(town.area, 300));
  return layFields(site, towns.reduce(without, room), farmland.crops);
}

/** Roads are pale in the country and take the dark paving of a town, by way of a tone between the two. */
function surfaceAt([x, y]: Point): Material {
  const near = TOWNS.filter(({ area }) => area.depthAt(x, y) > -OUTSKIRTS);
  const town = near.find(({ area }) => area.depthAt(x, y) > -OUTSKIRTS / 3);
  return town?.paving ?? (near.length > 0 ? footpath : road);
}

function layGround(site: Site, holdings: readonly Holding[]): Field[] {
  layCoast(site);
  layMoonPath(site);
  for (const { plan, home } of holdings) site.cover(plan.ground, home);
  const fields = DISTRICT_PLANS.flatMap((plan) => layFarmland(site, plan));
  for (const { plan, home } of holdings) plan.shape?.(site, home);
  for (const town of TOWNS) site.cover(town.ground, town.area);
  for (const plan of DISTRICT_PLANS) plan.pave?.(site);
  layRoutes(site, surfaceAt);
  return fields;
}

export function buildIsland(scenes: readonly Scene[] = islandScenes): Island {
  const site = new Site(sea);
  const holdings = DISTRICT_PLANS.map(holdingOf);
  const districts = holdings.map(({ district }) => district);
  const fields = layGround(site, holdings);
  const towns = TOWNS.map((town) => ({ town, fronts: layStreets(site, town) }));

  for (const { landmark } of districts) site.putInOpen(landmark, LANDMARK_MARGIN);
  for (const { id, landmark } of districts) {
    for (const scene of scenes) if (scene.district === id) placeScene(site, scene, landmark);
  }
  for (const { plan, home } of holdings) plan.furnish?.(site, home);
  for (const { town, fronts } of towns) buildTown(site, town, fronts);
  for (const { plan, home } of holdings) if (plan.homesteads) settleRoads(site, home, plan.homesteads);
  lightRoads(site);
  plantWaters(site);
  hedgeFields(site, fields);
  for (const { crop, area } of fields) crop.sow(site, area);
  for (const { plan, home } of holdings) plan.plant(site, home);
  plantShores(site);

  const { regions, placements, ways } = site;
  return { width: WHOLE_CHART.width, height: WHOLE_CHART.height, sea, regions, placements, districts, ways };
}
