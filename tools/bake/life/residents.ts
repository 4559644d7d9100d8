/** Fills an island with its unnamed creatures. */
import { seeded } from "../../../assets/island/kit/seeded";
import type { Point } from "../../../assets/island/kit/shapes";
import type { Way } from "../../../assets/island/kit/types";
import { between, distance, distanceToLine, type Station, stationsAlong } from "../../../assets/island/layout/lines";
import type { Haunt, Resident, Species } from "../../../assets/island/life/types";
import type { Random } from "../../../source/math/random";
import { bodyOf, habitOf, type Plan, refugesBeyond, toAndFro } from "./plan";
import type { Body, Terrain } from "./terrain";

/** Ways are walked from one of these to the next. */
const STATION_GAP = 48;
/** How far a straight leg may stray from the way that it follows. */
const WAY_TOLERANCE = 40;
const ATTEMPTS = 10;
const SHORTEST_ROUTE = 48;
/** Where streets meet, at most this many routes have their middle in one square block. */
const CROWD = { block: 512, most: 5 };

interface Traffic {
  /** The mean distance between its creatures. */
  readonly gap: number;
  /** The least and the most length of a route. */
  readonly lengths: readonly [number, number];
  /** How far from the way's middle they keep. */
  readonly spread: number;
}

const TRAFFIC = {
  street: { gap: 210, lengths: [300, 800], spread: 70 },
  lane: { gap: 900, lengths: [600, 2000], spread: 80 },
  waterway: { gap: 2600, lengths: [2000, 5000], spread: 120 },
} satisfies Partial<Record<Haunt, Traffic>>;

/** Few boats, by this chance in a hundred, go far: a cell is read in one frame, with every route that touches it. */
const LONG_VOYAGE = { chance: 10, times: 3 };

/** Open ground is cut into squares of these sides, and each gets a creature by these chances in a hundred. */
const PLOTS = { yard: 248, wilds: 320 };
const CHANCES = { yard: 100, wilds: 45, inshore: 14, offshore: 3 };
/** A roaming creature's route takes from this to twice this many seconds. */
const ROAMING_SECONDS = 3;
const LONGEST_ROAM = 420;
/** Creatures are drawn from the side, so they keep within this many degrees of east or west. */
const ROAMING_SLANT = 30;

class Settler {
  readonly plans: Plan[] = [];
  private readonly crowds = new Map<string, number>();

  constructor(
    private readonly terrain: Terrain,
    private readonly residents: readonly Resident[],
    private readonly random: Random,
  ) {}

  fillWay(way: Way): void {
    const { terrain, random } = this;
    const stations = stationsAlong(way.points, STATION_GAP);
    const isWater = way.kind === "river" || way.kind === "sea lane";
    for (let index = 0; index < stations.length;) {
      const { point } = stations[index];
      const haunt = isWater ? "waterway" : terrain.isSettled(point) ? "street" : "lane";
      const { gap, lengths, spread } = TRAFFIC[haunt];
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const species = this.pick(haunt, point);
        if (species === undefined) break;
        const times = isWater && random.chance(LONG_VOYAGE.chance) ? LONG_VOYAGE.times : 1;
        const count = Math.round((times * random.between(...lengths)) / STATION_GAP);
        const aside = random.between(-spread, spread) * (1 - attempt / ATTEMPTS);
        const start = Math.max(0, index - (count >> 1));
        const line = this.lineAlong(bodyOf(species), stations.slice(start, start + count), aside);
        if (this.add(species, species.habit === "shy" ? line.slice(0, 2) : line)) break;
      }
      index += Math.ceil(random.between(gap / 2, gap * 1.5) / STATION_GAP);
    }
  }

  fillOpenGround(haunt: keyof typeof PLOTS): void {
    const { width, height } = this.terrain.layout.island;
    const side = PLOTS[haunt];
    for (let top = 0; top + side <= height; top += side) {
      for (let left = 0; left + side <= width; left += side) this.fillPlot(haunt, left, top);
    }
  }

  private fillPlot(haunt: keyof typeof PLOTS, left: number, top: number): void {
    const { terrain, random } = this;
    const side = PLOTS[haunt];
    const middle: Point = [left + side / 2, top + side / 2];
    if (terrain.isSettled(middle) !== (haunt === "yard")) return;
    const waters = terrain.districtAt(middle) === undefined ? "offshore" : "inshore";
    if (!random.chance(CHANCES[terrain.materialAt(...middle).element === "water" ? waters : haunt])) return;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const from: Point = [left + random.below(side), top + random.below(side)];
      const species = this.pick(haunt, from);
      if (species === undefined || !terrain.hasRoom(bodyOf(species), from)) continue;
      const degrees = random.between(-ROAMING_SLANT, ROAMING_SLANT) + random.pick([0, 180]);
      const length = Math.min(LONGEST_ROAM, species.pace * ROAMING_SECONDS * (1 + random.below(100) / 100));
      const angle = (degrees * Math.PI) / 180;
      const goal: Point = [from[0] + length * Math.cos(angle), from[1] + length * Math.sin(angle)];
      if (this.add(species, [from, terrain.furthest(bodyOf(species), from, goal)])) return;
    }
  }

  private pick(haunt: Haunt, point: Point): Species | undefined {
    const district = this.terrain.districtAt(point);
    const material = this.terrain.materialAt(...point);
    const weights = this.residents.map(({ species, haunts, districts }) => {
      const isAtHome = districts === undefined || (district !== undefined && districts.includes(district));
      return isAtHome && haunt in haunts && species.standsOn(material) ? (haunts[haunt] ?? 0) : 0;
    });
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    if (total === 0) return undefined;
    let ticket = this.random.below(total);
    return this.residents[weights.findIndex((weight) => (ticket -= weight) < 0)].species;
  }

  /** The longest unbroken run of the stations that a body can pass, `aside` from them, in few straight legs. */
  private lineAlong(body: Body, stations: readonly Station[], aside: number): Point[] {
    const points = stations.map(({ point: [x, y], heading }): Point => {
      return [Math.round(x - aside * Math.sin(heading)), Math.round(y + aside * Math.cos(heading))];
    });
    const run = longestRun(this.terrain, body, points);
    const line = run.slice(0, 1);
    for (let from = 0; from < run.length - 1;) {
      let to = run.length - 1;
      while (to > from + 1 && !this.isShortCut(body, run.slice(from, to + 1))) to = (from + to + 1) >> 1;
      line.push(run[to]);
      from = to;
    }
    return line;
  }

  private isShortCut(body: Body, points: readonly Point[]): boolean {
    const leg = [points[0], points[points.length - 1]];
    return (
      points.every(([x, y]) => distanceToLine(leg, x, y) <= WAY_TOLERANCE) && this.terrain.isClear(body, leg[0], leg[1])
    );
  }

  private add(species: Species, line: readonly Point[]): boolean {
    if (line.length < 2 || distance(line[0], line[line.length - 1]) < SHORTEST_ROUTE) return false;
    const middle = between(line[0], line[line.length - 1], 0.5);
    const block = middle.map((length) => Math.floor(length / CROWD.block)).join();
    const crowd = this.crowds.get(block) ?? 0;
    if (crowd === CROWD.most) return false;
    this.crowds.set(block, crowd + 1);
    const random = this.random;
    const rest = (): number => random.between(species.rests[0] * 10, species.rests[1] * 10) / 10;
    this.plans.push({
      species,
      habit: habitOf(species),
      waypoints: toAndFro(line, rest(), rest()),
      phase: random.below(1000) / 1000,
      refuges: species.habit === "shy" ? refugesBeyond(this.terrain, bodyOf(species), line[0], line[1]) : [],
    });
    return true;
  }
}

/** Splits a line of points wherever a body cannot go from one to the next. */
export function clearRuns(terrain: Terrain, body: Body, points: readonly Point[]): Point[][] {
  const runs: Point[][] = [[]];
  for (const point of points) {
    const run = runs[runs.length - 1];
    if (run.length > 0 && terrain.isClear(body, run[run.length - 1], point)) run.push(point);
    else runs.push(terrain.hasRoom(body, point) ? [point] : []);
  }
  return runs;
}

function longestRun(terrain: Terrain, body: Body, points: readonly Point[]): Point[] {
  return clearRuns(terrain, body, points).reduce((longest, run) => (run.length > longest.length ? run : longest));
}

export function planResidents(terrain: Terrain, residents: readonly Resident[]): Plan[] {
  const settler = new Settler(terrain, residents, seeded("residents"));
  for (const way of terrain.layout.island.ways) if (way.kind !== "rail") settler.fillWay(way);
  settler.fillOpenGround("yard");
  settler.fillOpenGround("wilds");
  return settler.plans;
}
