/** Plays the real bundle. A twin of its habitat in Node says where to look. */
import { beforeAll, describe, expect, it } from "vitest";
import type { Point } from "../../../../assets/island/kit/shapes";
import { distance } from "../../../../assets/island/layout/lines";
import { STARTING_EXPOSURE } from "../../../../assets/island/kit/tone";
import { Random } from "../../../../source/math/random";
import { ISLAND_FOLDER } from "../../../../source/world/bundle-format";
import { LIGHTHOUSE_RANGE, LIGHTHOUSE_TURN_TICKS } from "../../../../source/world/life/beams";
import { type Creature, idOf } from "../../../../source/world/life/creature";
import { Habit } from "../../../../source/world/life/life-format";
import { MAX_TRAIL_CAMERAS } from "../../../../source/world/life/trail-cameras";
import { bakeLife, lifeFiles } from "../../../../tools/bake/life/bake";
import type { Plan } from "../../../../tools/bake/life/plan";
import { BUTTONS, type FrameStats } from "../../../../tools/host";
import { openHost } from "../../../../tools/host/node/open-host";
import { type BundleFiles, colourAt } from "../../../../tools/pack/formats";
import { Pilot } from "../../../../tools/playtest/pilot";
import { savedIn } from "../../../../tools/playtest/tester";
import { builtGame } from "../../../support/game";
import { islandLife, visitIsland } from "../../../support/island-life";

const { plan, manifest } = islandLife();
const DEEPEST = 8;
/** Waits for the creatures to wake, then holds A for long enough to follow one. */
const TAKE_HOLD = "15\n25 a\n1";
const TAKEN_AT = 36;

let game: BundleFiles;
beforeAll(async () => {
  game = await builtGame();
}, 600_000);

function openAt([x, y]: Point, zoom: number, files = game) {
  return openHost(files, { argv: [`view=${x},${y},${zoom},${STARTING_EXPOSURE}`] });
}

/** The middle of a creature as the game starts, if holding A there takes it and no other. */
function holdOn(id: number, zoom: number): Point | undefined {
  const [x, y] = plan.creatures[id].waypoints[0].at;
  const isIt = (creature: Creature | undefined) => creature !== undefined && idOf(creature) === id;
  const creature = visitIsland(Math.round(x), Math.round(y), zoom, TAKEN_AT).habitat.stage.cast.find(isIt);
  if (creature === undefined) return undefined;
  const middle: Point = [creature.x, creature.y - (creature.kind.height >> 1)];
  const takesIt = [TAKEN_AT - 8, TAKEN_AT + 16].every((time) => {
    const { habitat, view } = visitIsland(...middle, zoom, time);
    return habitat.follow(view) && isIt(habitat.stage.favourite);
  });
  return takesIt ? middle : undefined;
}

function idsWhere(test: (creature: Plan) => boolean) {
  return plan.creatures.flatMap((creature, id) => (test(creature) ? [id] : []));
}

it("follows a creature, look-shifts to the top edge, and moves back on the first frame", () => {
  // At this zoom the screen's centre is 480 px below the edge at the least, and a shift is 320 px at the most.
  const [zoom, topmost] = [6, 480];
  const nearTop = idsWhere(({ waypoints }) =>
    waypoints.every(({ at: [, y] }) => y > topmost + 120 && y < topmost + 260),
  );
  const host = openAt(
    nearTop.map((id) => holdOn(id, zoom)).find((place) => place !== undefined)!,
    zoom,
  );
  const heights = (frames: FrameStats[]) => frames.map(({ view }) => view![1] >> 2);
  host.play(TAKE_HOLD);
  const held = heights(host.play("120 up"));
  expect(held[0] - held[1]).toBe(2);
  expect(new Set(held.slice(60))).toEqual(new Set([topmost >> 2]));
  expect(heights(host.play("2"))).toEqual([(topmost >> 2) + 2, (topmost >> 2) + 4]);
});

describe("a fox in the lighthouse's sweep", () => {
  const lamp: Point = [manifest.lighthouse!.x, manifest.lighthouse!.y];
  const TICKS = LIGHTHOUSE_TURN_TICKS / 2 + 100;

  /** How far a following view went from east to west, and how far past the ends of its creature's route. */
  function travelOf({ waypoints }: Plan, xs: number[]) {
    const ends = waypoints.map(({ at: [x] }) => x);
    const [west, east] = [Math.min(...xs), Math.max(...xs)];
    return { span: east - west, overrun: Math.max(Math.min(...ends) - west, east - Math.max(...ends)) };
  }

  /** What happens to a creature that the twin follows, with no beam on it until the hold is safely taken. */
  function rehearse(id: number, place: Point) {
    const { habitat, view, step } = visitIsland(...place, DEEPEST);
    while (habitat.time < TAKEN_AT) step();
    habitat.follow(view);
    const creature = habitat.stage.favourite;
    if (creature === undefined || creature.litAt >= 0) return undefined;
    const ticks = Array.from({ length: TICKS }, () => {
      step();
      const beams = habitat.beams.shining.slice(0, habitat.beams.count);
      const isSwept = beams.some((beam) => beam.contains(creature.x, creature.y));
      return { x: view.centreX, isSwept, isLit: habitat.isLit(creature) };
    });
    if (ticks.slice(0, TAKEN_AT).some(({ isSwept }) => isSwept)) return undefined;
    return {
      swept: ticks.filter(({ isSwept }) => isSwept).length,
      lit: ticks.filter(({ isLit }) => isLit).length,
      ...travelOf(
        plan.creatures[id],
        ticks.map(({ x }) => x),
      ),
    };
  }

  /** Follows, in the bundle, the first fox whose rehearsal is as `test` asks. */
  function follow(test: (rehearsal: NonNullable<ReturnType<typeof rehearse>>) => boolean) {
    const foxes = idsWhere(
      ({ species, habit, waypoints }) =>
        species.label === "fox" && habit === Habit.Shy && distance(waypoints[0].at, lamp) < LIGHTHOUSE_RANGE,
    );
    for (const id of foxes) {
      const place = holdOn(id, DEEPEST);
      const rehearsal = place === undefined ? undefined : rehearse(id, place);
      if (rehearsal === undefined || !test(rehearsal)) continue;
      const host = openAt(place!, DEEPEST);
      host.play(TAKE_HOLD);
      return travelOf(
        plan.creatures[id],
        host.play(`${TICKS}`).map(({ view }) => view![0]),
      );
    }
    throw new Error("the island has no such fox near its lighthouse");
  }

  it("flees in the open", () => {
    expect(follow(({ lit, overrun }) => lit > 20 && overrun > 120).overrun).toBeGreaterThan(60);
  });

  it("keeps to its round behind a wall", () => {
    const fox = follow(({ swept, lit, span }) => swept > 20 && lit === 0 && span > 4);
    expect(fox.span).toBeGreaterThan(0);
    expect(fox.overrun).toBeLessThanOrEqual(1);
  });
});

describe("in the busiest place", () => {
  const ZOOM = 6;
  let busiest: Point;

  beforeAll(() => {
    const random = new Random(4);
    const beats = plan.creatures.filter(
      ({ habit, waypoints }) => habit === Habit.Watchman && plan.terrain.isSettled(waypoints[0].at),
    );
    const crowds = Array.from({ length: 150 }, () => {
      const [x, y] = random.pick(beats).waypoints[0].at.map(Math.round);
      const { stage, beams } = visitIsland(x, y, ZOOM).habitat;
      return { place: [x, y] as const, crowd: stage.visibleCount + 3 * beams.count };
    });
    busiest = crowds.sort((a, b) => b.crowd - a.crowd)[0].place;
  });

  function setCameras(count: number) {
    const pilot = new Pilot(game);
    pilot.carryOn();
    pilot.flyTo(...busiest, DEEPEST);
    pilot.zoomTo(ZOOM);
    for (let camera = 0; camera < count; camera++) {
      pilot.openTab(/Set a camera/);
      pilot.press("a");
      pilot.hold(15, { crank: 3 * camera });
      pilot.press("a");
    }
    return pilot;
  }

  function savedLife({ host }: Pilot) {
    host.lock();
    host.unlock();
    return savedIn(host)!.life!;
  }

  it("a trail camera fires while the player is across the island", () => {
    const pilot = setCameras(MAX_TRAIL_CAMERAS);
    pilot.flyTo((busiest[0] + 45000) % 90000, 30000, DEEPEST);
    const arrived = savedLife(pilot).time;
    pilot.hold(1500);
    const fired = savedLife(pilot).cameras.filter(({ shot }) => shot !== undefined && shot.time > arrived);
    expect(fired.length).toBeGreaterThan(0);
    for (const { x, y, shot } of fired) expect(distance([x, y], [shot!.x, shot!.footY])).toBeLessThanOrEqual(400);
    expect(pilot.openTab(/Set a camera/)).toMatch(/Caught: /);
  });

  it("no frame passes 33 ms, with a lantern on the screen and eight trail cameras set", () => {
    const pilot = setCameras(MAX_TRAIL_CAMERAS);
    expect(savedLife(pilot).cameras).toHaveLength(MAX_TRAIL_CAMERAS);
    const frames = [ZOOM, 7, DEEPEST, 5].flatMap((zoom) => {
      pilot.zoomTo(zoom);
      const pans = [BUTTONS.right, BUTTONS.down, BUTTONS.left, BUTTONS.up].flatMap((buttons) =>
        pilot.hold(25, { buttons }),
      );
      return [...pans, ...pilot.hold(200)];
    });
    expect(Math.max(...frames.map(({ ms }) => ms))).toBeLessThanOrEqual(33);
  });

  it.each([
    ["a fast scroll", 60, { buttons: BUTTONS.down | BUTTONS.right }],
    ["a dive", 4, { crank: 45 }],
  ])("a photograph straight after %s holds the creatures and beams that are there", (_, frames, input) => {
    const pilot = new Pilot(game, { profile: true });
    pilot.carryOn();
    const back = "buttons" in input ? 700 << (DEEPEST - ZOOM) : 0;
    pilot.flyTo(busiest[0] - back, busiest[1] - back, DEEPEST);
    pilot.zoomTo(back > 0 ? ZOOM : ZOOM - 3);
    pilot.hold(frames - 1, input);
    pilot.step({ ...input, buttons: (input.buttons ?? 0) | BUTTONS.a });
    let photographed = 0;
    do {
      pilot.step();
      const calls = new Map(pilot.host.takeProfile().map((entry) => [entry.name, entry.calls]));
      if (calls.has("Life.drawCreatures")) photographed = calls.get("Sprites.draw") ?? 0;
    } while (!pilot.isPlaying);
    const [x, y, zoom] = pilot.view;
    const { habitat } = visitIsland(x, y, zoom, savedLife(pilot).time);
    const out = habitat.stage.visible.slice(0, habitat.stage.visibleCount).filter((each) => habitat.isOut(each));
    expect(out.length).toBeGreaterThan(3);
    expect(Math.abs(photographed - out.length)).toBeLessThanOrEqual(1);
  });

  it("the debug overlay leaves every other frame for loading", () => {
    const pilot = setCameras(1);
    pilot.openTab(/Debug overlay/);
    pilot.press("down", "down", "down", "down", "a", "b");
    pilot.zoomTo(7);
    pilot.hold(300);
    expect(pilot.hold(100).filter(({ ms }) => ms < 10).length).toBeGreaterThan(25);
  });

  it.each([0, 2])("a jump in from zoom %i draws only what lives at its end, debug overlay and all", (zoom) => {
    const pilot = setCameras(0);
    pilot.openTab(/Debug overlay/);
    pilot.press("down", "down", "down", "down", "a", "b");
    pilot.zoomTo(zoom);
    pilot.openTab(/Set a camera/);
    const frames = [pilot.step({ buttons: BUTTONS.a }), ...pilot.hold(30)];
    expect(pilot.read()).toContain("Aim: crank");
    expect(Math.max(...frames.map(({ ms }) => ms))).toBeLessThanOrEqual(33);
    expect(Math.max(...frames.map(({ allocatedBytes }) => allocatedBytes))).toBeLessThan(60_000);
  });

  it("the debug overlay draws at every zoom, and while following", () => {
    const pilot = setCameras(1);
    pilot.openTab(/Debug overlay/);
    pilot.press("down", "down", "down", "down", "a", "b");
    pilot.host.lock();
    pilot.host.unlock();
    expect(savedIn(pilot.host)!.settings.debugOverlay).toBe(true);
    pilot.until(
      "follow someone",
      () => pilot.read().includes("Following the"),
      () => {
        pilot.carryOn();
        pilot.hold(4, { buttons: BUTTONS.right });
        pilot.hold(25, { buttons: BUTTONS.a });
        pilot.step();
      },
    );
    // A row through the first of the chart's white tiles.
    const chartRow = () => Array.from({ length: 10 }, (_, x) => colourAt(pilot.host.frame, 21 + x, 175));
    for (const zoom of [DEEPEST, 7, 6, 5, 4, 2, 0]) {
      pilot.zoomTo(zoom);
      pilot.hold(70, { buttons: BUTTONS.up });
      // It is left out of busy frames.
      const rows = Array.from({ length: 10 }, () => (pilot.step({ buttons: BUTTONS.up }), chartRow()));
      expect(rows).toContainEqual(["black", ...Array(8).fill("white"), "black"]);
    }
  });

  it("ten times the creatures elsewhere add under a tenth to a frame", () => {
    const elsewhere = plan.creatures.filter(
      ({ name, waypoints }) => name === undefined && waypoints.every(({ at }) => distance(at, busiest) > 12000),
    );
    const creatures = [...plan.creatures, ...Array.from({ length: 10 }, () => elsewhere).flat()];
    const crowded = new Map(game);
    for (const [path, bytes] of lifeFiles(bakeLife({ ...plan, creatures })))
      crowded.set(`${ISLAND_FOLDER}/${path}`, bytes);
    const [usual, tenfold] = [game, crowded].map((files) => {
      const frames = openAt(busiest, ZOOM, files).play("200\n40 right\n40 left\n100");
      return frames.reduce((sum, { ms }) => sum + ms, 0) / frames.length;
    });
    expect(creatures.length).toBeGreaterThan(10 * 20000);
    expect(tenfold / usual).toBeLessThan(1.1);
  });
});
