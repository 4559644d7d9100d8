import { describe, expect, it } from "vitest";
import { View } from "../../../../source/camera/view";
import { type Words, WordsInMemory } from "../../../../source/sight/words";
import { LIGHTHOUSE_TURN_TICKS } from "../../../../source/world/life/beams";
import { FRIGHT_TICKS } from "../../../../source/world/life/creature";
import { Habitat } from "../../../../source/world/life/habitat";
import { TICKS_PER_SECOND } from "../../../../source/world/life/life-format";
import { MAX_TRAIL_CAMERAS } from "../../../../source/world/life/trail-cameras";
import { EXTENT, headlandLife, TOWER } from "../../../fixtures/headland";
import { callInLua, compileBeside } from "../../../support/lua";
import { replay } from "./replay";

const LONGEST_WAIT = 20 * TICKS_PER_SECOND;
const FAR_AWAY = [2000, 2000] as const;
const TOWN = [78500, 50300] as const;

class Watch {
  wordsRead = 0;
  readonly view = new View(EXTENT, 62);
  readonly habitat: Habitat;

  constructor() {
    const memory = new WordsInMemory(headlandLife().words);
    const words: Words = { read: (offset, count) => ((this.wordsRead += count), memory.read(offset, count)) };
    this.habitat = new Habitat(headlandLife().manifest, words);
    this.view.jumpTo(...FAR_AWAY, 8);
  }

  find(name: string) {
    return { ...this.habitat.locate(name)! };
  }

  visit(name: string, zoom = 7) {
    const { x, y } = this.find(name);
    this.view.jumpTo(x, y, zoom);
    return this;
  }

  /** What `note` gives after each frame. */
  wait<T>(frames: number, note: (changed: boolean) => T = () => undefined as T, look = 0) {
    return Array.from({ length: frames }, () => note(this.habitat.update(this.view, 20, look)));
  }

  onScreen() {
    const { visible, visibleCount } = this.habitat.stage;
    return visible
      .slice(0, visibleCount)
      .map(({ x, y, sprite }) => `${x},${y} ${sprite}`)
      .sort();
  }
}

describe("creatures", () => {
  it("cost nothing while they are far from every camera", () => {
    const watch = new Watch();
    watch.wait(10);
    const before = watch.wordsRead;
    expect(watch.wait(200, (changed) => changed)).not.toContain(true);
    expect([watch.habitat.population.awake, watch.wordsRead - before]).toEqual([0, 0]);
  });

  it("are where they would have been if the player had stayed", () => {
    const [stayed, returned] = [new Watch(), new Watch()];
    stayed.view.jumpTo(...TOWN, 7);
    stayed.wait(3000);
    returned.wait(2980);
    returned.view.jumpTo(...TOWN, 7);
    returned.wait(20);
    expect(returned.onScreen().length).toBeGreaterThan(2);
    expect(returned.onScreen()).toEqual(stayed.onScreen());
  });

  it("are all on the screen on every frame of a fast pan, as they are for a view that waited there", () => {
    const panning = new Watch();
    panning.view.jumpTo(75000, TOWN[1], 7);
    let seen = 0;
    for (let frame = 1; frame <= 130; frame++) {
      panning.view.pan(24, 0);
      panning.wait(1);
      if (frame <= 20) continue;
      const waiting = new Watch();
      waiting.view.jumpTo(panning.view.centreX, TOWN[1], 7);
      waiting.wait(frame);
      expect(panning.onScreen()).toEqual(waiting.onScreen());
      seen += waiting.onScreen().length;
    }
    expect(seen).toBeGreaterThan(200);
  });

  it("go back to sleep when the view leaves or zooms far out", () => {
    const watch = new Watch();
    for (const leave of [() => watch.view.setZoom(4), () => watch.view.jumpTo(...FAR_AWAY, 7)]) {
      watch.view.jumpTo(...TOWN, 7);
      watch.wait(30);
      expect(watch.habitat.population.awake).toBeGreaterThan(20);
      leave();
      watch.wait(15);
      expect([watch.habitat.population.awake, watch.habitat.stage.cast.length]).toEqual([0, 0]);
    }
  });

  it("walk their routes and rest at their stops", () => {
    const watch = new Watch().visit("postman");
    const [start, resting, turning, home] = [0, 50, 250, 200].map(
      (frames) => (watch.wait(frames), watch.find("postman")),
    );
    expect([resting.x - start.x, turning.x - start.x, home.x - start.x]).toEqual([0, 200, 0]);
    expect([resting.isMoving, turning.isMoving, resting.isShowing]).toEqual([false, true, true]);
    expect(watch.habitat.locate("nobody")).toBeUndefined();
  });

  it("take the light of the lamp that they pass", () => {
    const watch = new Watch().visit("lamplighter");
    expect(new Set(watch.wait(500, () => watch.find("lamplighter").light))).toEqual(new Set([0, 6]));
  });

  it("bring a train into view from a long way off, in one piece", () => {
    const watch = new Watch();
    watch.view.jumpTo(86000, 59980, 8);
    const gaps = watch.wait(10000, () => {
      const { visible, visibleCount } = watch.habitat.stage;
      return visibleCount === 2 ? Math.abs(visible[0].x - visible[1].x) : undefined;
    });
    expect(new Set(gaps)).toEqual(new Set([undefined, 36]));
  });
});

describe("beams", () => {
  it("send a fox in the open away from the light, and leave the one behind a wall alone", () => {
    const watch = new Watch().visit("exposed fox", 6);
    const home = watch.find("exposed fox").x;
    const states = watch.wait(LIGHTHOUSE_TURN_TICKS, () => [watch.find("exposed fox"), watch.find("sheltered fox")]);
    expect(Math.max(...states.map(([exposed]) => exposed.x))).toBe(home + 260);
    expect(states.every(([, sheltered]) => sheltered.isShowing && !sheltered.isFleeing && !sheltered.isInBeam)).toBe(
      true,
    );
    const fright = states.findIndex(([exposed]) => exposed.isFleeing);
    expect(states[fright + FRIGHT_TICKS + 4][0]).toMatchObject({ x: home, isFleeing: false });
  });

  it.each(["ghost", "chalk mark"])("show the %s for over a second in every twenty, and not otherwise", (name) => {
    const watch = new Watch().visit(name, 8);
    const states = watch.wait(LONGEST_WAIT, () => watch.find(name));
    const showing = states.filter(({ isShowing }) => isShowing);
    expect(showing.length).toBeGreaterThan(TICKS_PER_SECOND);
    expect(showing.length).toBeLessThan(0.8 * LONGEST_WAIT);
    expect(showing.every(({ isInBeam }) => isInBeam)).toBe(true);
  });

  it("reach a point in the open once in half a turn, and never one behind a wall", () => {
    const watch = new Watch().visit("exposed fox", 5);
    const [x, y] = [TOWER[0] + 2400, TOWER[1] - 1024];
    const { beams } = watch.habitat;
    const reached = watch.wait(LIGHTHOUSE_TURN_TICKS / 2, () => [beams.reach(x, y + 400), beams.reach(x, y)]);
    expect([reached.some(([open]) => open), reached.some(([, behind]) => behind)]).toEqual([true, false]);
  });
});

describe("following", () => {
  it("keeps a creature in the padded box, and look-shifts", () => {
    const watch = new Watch().visit("postman", 8);
    watch.wait(5);
    expect(watch.habitat.follow(watch.view)).toBe(true);
    expect(watch.habitat.followed()?.name).toBe("postman");
    const gaps = watch.wait(500, () => Math.abs(watch.find("postman").x - watch.view.centreX));
    expect(Math.max(...gaps)).toBeLessThan(40);
    const top = watch.view.camera.y;
    watch.wait(60, undefined, -1);
    expect(watch.view.camera.y).toBe(top - 80);
    watch.habitat.release();
    expect(watch.habitat.followed()).toBeUndefined();
  });

  it("takes nothing that is further than 24 px, or that is not showing", () => {
    const watch = new Watch().visit("lamplighter", 8);
    watch.view.pan(-22 - 25, 0);
    watch.wait(5);
    expect(watch.habitat.follow(watch.view)).toBe(false);
    watch.view.pan(1, 0);
    expect(watch.habitat.follow(watch.view)).toBe(true);
    watch.habitat.release();
    watch.visit("ghost", 8).wait(200);
    expect([watch.find("ghost").isShowing, watch.habitat.follow(watch.view)]).toEqual([false, false]);
  });
});

describe("trail cameras", () => {
  function besideBadger(degrees = 0) {
    const watch = new Watch();
    const { x, y } = watch.find("badger");
    return { watch, trail: watch.habitat.trail, camera: watch.habitat.trail.place(x - 200, y + 60, degrees)! };
  }

  it("catch a wary creature only once the player has gone", () => {
    const { watch, trail, camera } = besideBadger();
    trail.setWanted(["badger"]);
    const showing = watch.visit("badger").wait(600, () => watch.find("badger").isShowing);
    expect([showing.includes(true), camera.shot?.name]).toEqual([false, "postman"]);
    watch.view.jumpTo(...FAR_AWAY, 8);
    watch.wait(40);
    expect(camera.shot).toMatchObject({ name: "badger", label: "fox", size: 88 });
    expect([trail.takeFired(), trail.takeFired()]).toEqual([camera, undefined]);
  });

  it("never let a passer-by overwrite a wanted shot", () => {
    for (const wanted of ["badger", "postman"]) {
      const { watch, trail, camera } = besideBadger();
      trail.setWanted([wanted]);
      watch.wait(50);
      const shot = camera.shot;
      watch.wait(5000);
      expect([shot?.name, camera.shot === shot]).toEqual([wanted, true]);
    }
  });

  it("let one passer-by replace another", () => {
    const watch = new Watch();
    const camera = watch.habitat.trail.place(...TOWN, 0)!;
    expect(new Set(watch.wait(6000, () => camera.caughtId)).size).toBeGreaterThan(2);
  });

  it("see nothing behind them, behind a wall, or while they are being aimed", () => {
    const { watch, trail, camera } = besideBadger(180);
    const behindWall = trail.place(TOWER[0] + 2100, TOWER[1] - 900, -25)!;
    expect(behindWall.cone.contains(TOWER[0] + 2400, TOWER[1] - 1024)).toBe(true);
    watch.wait(600);
    trail.showCone(camera);
    trail.aim(camera, 0);
    watch.wait(600);
    expect([camera.shot, behindWall.shot]).toEqual([undefined, undefined]);
    trail.showCone(undefined);
    watch.wait(40);
    expect(camera.shot).toBeDefined();
  });

  it("number eight, and leave nothing behind when they are picked up", () => {
    const watch = new Watch();
    const { trail, population, zones } = watch.habitat;
    const placed = Array.from({ length: MAX_TRAIL_CAMERAS + 1 }, (_, index) =>
      trail.place(TOWN[0] + 100 * index, TOWN[1], 0),
    );
    expect(placed.indexOf(undefined)).toBe(MAX_TRAIL_CAMERAS);
    watch.wait(50);
    expect(population.awake).toBeGreaterThan(5);
    for (const camera of [...trail.cameras, ...trail.cameras]) trail.pickUp(camera);
    expect([population.awake, zones.grids.length, trail.takeFired()]).toEqual([0, 1, undefined]);
  });

  it("come back from a save with their shots, and go on firing", () => {
    const { watch, camera } = besideBadger();
    watch.wait(50);
    const later = new Watch();
    later.habitat.restore(JSON.parse(JSON.stringify(watch.habitat.save())));
    expect(later.habitat.save()).toEqual(watch.habitat.save());
    const [restored] = later.habitat.trail.cameras;
    restored.shot = undefined;
    later.wait(50);
    expect(later.habitat.save().cameras[0].shot?.time).toBeGreaterThan(camera.shot!.time);
  });
});

it("gives the same state hashes in Node and in 32-bit Lua", async () => {
  const { manifest, words } = headlandLife();
  const watch = new Watch();
  const places = [[...TOWN], ...manifest.named.map(({ name }) => [watch.find(name).x, watch.find(name).y])];
  const inNode = replay(manifest, [...words], places);
  expect(Math.min(inNode.followed, inNode.lit, 100 * inNode.shots)).toBeGreaterThan(300);
  const program = await compileBeside(import.meta.url, "./replay.ts");
  const args = [JSON.parse(JSON.stringify(manifest)), [...words], places];
  expect(callInLua(program, "replay", { args }).value).toEqual(inNode);
});
