import { beforeAll, describe, expect, it } from "vitest";
import { buildIsland } from "../../../assets/island";
import { Random } from "../../../source/math/random";
import { withRivalCode } from "../../../tools/bench/baseline";
import { photographAt } from "../../../tools/bench/photograph";
import { islandPlaces, type Place, visit } from "../../../tools/bench/places";
import {
  FAST_PANS,
  PAN_ACROSS,
  PAN_DOWN,
  PANS,
  playRoute,
  ROUTES,
  SEARCH,
  STILL,
  SWEEP,
} from "../../../tools/bench/routes";
import { blankTiles, stopAfterPan, zoomAfterRest, zoomFromCold } from "../../../tools/bench/sharpness";
import { summarise } from "../../../tools/bench/summary";
import { builtGame } from "../../support/game";
import { describeShared, sharedPath } from "../../support/shared";

const SEEDS = [1, 2, 3];

function played(place: Place, route, seeds = SEEDS, options = {}) {
  const runs = seeds.flatMap((seed) =>
    place.zooms.map((zoom) => playRoute(place, route, zoom, new Random(seed), options)),
  );
  return {
    ...summarise(runs.flatMap((run) => run.frames)),
    peakBytes: Math.max(...runs.map((run) => run.host.peakBytes)),
  };
}

describeShared("on a 16-megapixel photograph, in modelled time", () => {
  let photograph: Place;
  beforeAll(async () => {
    photograph = await photographAt(sharedPath("pictures/seeding_by_Clements_Engelhardt.jpg"));
  });

  it("a pan across averages at most 8 ms, a pan down 12, and an exposure sweep 15", () => {
    expect(played(photograph, PAN_ACROSS).mean).toBeLessThanOrEqual(8);
    expect(played(photograph, PAN_DOWN).mean).toBeLessThanOrEqual(12);
    expect(played(photograph, SWEEP).mean).toBeLessThanOrEqual(15);
  });

  it.each(ROUTES)("$name: no frame passes 33 ms, or 20 with no file", (route) => {
    const { worst, worstWithoutFile } = played(photograph, route);
    expect(worst).toBeLessThanOrEqual(33);
    expect(worstWithoutFile).toBeLessThanOrEqual(20);
  });

  it.each(SEEDS)(
    "a zoom is sharp within 20 frames, or 5 after a rest, and a fast pan is never blank: seed %i",
    (seed) => {
      expect(zoomFromCold(photograph, 4, new Random(seed)).everywhere).toBeLessThanOrEqual(20);
      expect(zoomAfterRest(photograph, 4, new Random(seed)).everywhere).toBeLessThanOrEqual(5);
      expect(blankTiles(photograph, 4, new Random(seed))).toBe(0);
    },
  );

  it("a still view takes at most 2 ms, and neither it nor a sweep allocates", () => {
    expect(played(photograph, STILL).worst).toBeLessThanOrEqual(2);
    expect([STILL, SWEEP].map((route) => played(photograph, route).bytesPerFrame)).toEqual([0, 0]);
  });

  it("the baseline draws the same frames at twice the cost", async () => {
    const rival = await withRivalCode(photograph);
    const [ours, theirs] = [photograph, rival].map((place) => playRoute(place, PAN_ACROSS, 4, new Random(1)).frames);
    expect(theirs.map((frame) => frame.hash)).toEqual(ours.map((frame) => frame.hash));
    expect(summarise(theirs).mean).toBeGreaterThanOrEqual(2 * summarise(ours).mean);
  });
});

describe("on the island, in modelled time", () => {
  let places: ReturnType<typeof islandPlaces>;
  beforeAll(async () => {
    places = islandPlaces(buildIsland(), await builtGame());
  });

  it.each(ROUTES)("$name: no frame passes 33 ms, or 20 with no file, in under 8 MB", (route) => {
    for (const place of [places.busiest, places.emptiest]) {
      const { worst, worstWithoutFile, peakBytes } = played(place, route, [1]);
      expect(worst, place.name).toBeLessThanOrEqual(33);
      expect(worstWithoutFile, place.name).toBeLessThanOrEqual(20);
      expect(peakBytes, place.name).toBeLessThan(8_000_000);
    }
  });

  it("pans in the busiest place average at most 12 ms, and the fast ones are never blank", () => {
    const { busiest } = places;
    const random = new Random(7);
    const frames = PANS.flatMap((route) =>
      busiest.zooms.flatMap((zoom) => playRoute(busiest, route, zoom, random).frames),
    );
    expect(summarise(frames).mean).toBeLessThanOrEqual(12);
    expect(busiest.zooms.map((zoom) => blankTiles(busiest, zoom, random))).toEqual([0, 0, 0, 0, 0]);
  });

  it("a fast pan gives up its detail only where it would be late, and has it back within 40 frames", () => {
    const [across, , diagonal] = FAST_PANS;
    expect(stopAfterPan(places.emptiest, across, 7, new Random(1)).everywhere).toBe(1);
    const { centre, everywhere } = stopAfterPan(places.busiest, diagonal, 6, new Random(1));
    expect(centre).toBeLessThanOrEqual(10);
    expect(everywhere).toBeGreaterThan(1);
    expect(everywhere).toBeLessThanOrEqual(40);
  });

  it("a pan over composed tiles that are in memory allocates nothing, and nor does a sweep", () => {
    const host = visit(places.busiest, new Random(1), { zoom: 7, argv: ["life=0", "speed=8"] });
    const tour = "40 right\n40 down\n40 left\n40 up\n20\n10 b crank=6\n10 b crank=-6\n200";
    host.play(`300\n${tour}\n${tour}\n${tour}`);
    const frames = host.play("30 right\n30 left\n20\n10 b crank=6");
    expect(frames.filter(({ allocatedBytes, filesOpened }) => allocatedBytes + filesOpened > 0)).toEqual([]);
  });

  it("the baseline costs twice as much across the last baked zoom", async () => {
    const rival = await withRivalCode(places.busiest);
    const [ours, theirs] = [places.busiest, rival].map((place) =>
      played({ ...place, zooms: [4] }, PAN_ACROSS, SEEDS, { argv: ["life=0"] }),
    );
    expect(theirs.mean).toBeGreaterThanOrEqual(2 * ours.mean);
  });

  it("mixed play in the busiest place averages at most 33 ms at pessimistic costs", () => {
    expect(played(places.busiest, SEARCH, [1], { costs: "pessimistic" }).mean).toBeLessThanOrEqual(33);
  });

  it.each([5, 6, 7, 8])(
    "a cold zoom to %i in the busiest place is sharp in 40 frames, and its centre in 10",
    (zoom) => {
      const trials = Array.from({ length: 20 }, (_, seed) => zoomFromCold(places.busiest, zoom, new Random(seed + 1)));
      expect(Math.max(...trials.map(({ everywhere }) => everywhere))).toBeLessThanOrEqual(40);
      expect(Math.max(...trials.map(({ centre }) => centre))).toBeLessThanOrEqual(10);
    },
  );

  it("shows its first picture within 2 seconds", () => {
    const host = visit(places.busiest, new Random(1), { zoom: 5 });
    expect(host.play("15").reduce((sum, frame) => sum + frame.ms, host.startUp.ms)).toBeLessThanOrEqual(2000);
  });
});
