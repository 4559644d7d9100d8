import { describe, expect, it } from "vitest";
import { bottomOf, boxBetween, overlaps, rightOf } from "../../../../assets/island/kit/box";
import { cached } from "../../../../assets/island/kit/memo";
import type { Point } from "../../../../assets/island/kit/shapes";
import { boxRound, distance } from "../../../../assets/island/layout/lines";
import { CHARACTERS } from "../../../../assets/island/life/characters";
import { LONGEST_ROUND_SECONDS } from "../../../../assets/island/life/types";
import { Random } from "../../../../source/math/random";
import { embody, moveTo, newCreature, startle } from "../../../../source/world/life/creature";
import { Habit, TICKS_PER_SECOND } from "../../../../source/world/life/life-format";
import type { PlacedMember } from "../../../../tools/bake/island/survey";
import { placeCharacter } from "../../../../tools/bake/life/characters";
import { recordOf } from "../../../../tools/bake/life/records";
import { islandLife, visitIsland } from "../../../support/island-life";

const { layout, plan, manifest, words } = islandLife();
const { terrain, creatures } = plan;
const BUCKET = 512;

function settledPoints(count: number): Point[] {
  const random = new Random(11);
  const points: Point[] = [];
  while (points.length < count) {
    const point: Point = [random.below(layout.island.width), random.below(layout.island.height)];
    if (terrain.isSettled(point)) points.push(point);
  }
  return points;
}

describe("the island's creatures", () => {
  it("number at least 20,000, of at least 24 kinds that each move their limbs", () => {
    const animated = creatures.filter(({ species }) => species.moving.frames.length > 1);
    expect(creatures.length).toBeGreaterThanOrEqual(20000);
    expect(new Set(animated.map(({ species }) => species.label)).size).toBeGreaterThanOrEqual(24);
  });

  it.each(["train", "sailing boat"])("include a %s with a long route", (label) => {
    const routes = creatures.filter(({ species }) => species.label === label).map(({ waypoints }) => waypoints);
    const lengths = routes.map((stops) => Math.max(...stops.map(({ at }) => distance(stops[0].at, at))));
    expect(Math.max(...lengths)).toBeGreaterThan(8000);
  });

  it("are filed in cells small enough to read in a busy frame", () => {
    const sizes = manifest.layers.flatMap(({ index, columns, rows }) =>
      Array.from({ length: columns * rows }, (_, cell) => words[index + cell + 1] - words[index + cell]),
    );
    // About 11 modelled milliseconds.
    expect(Math.max(...sizes)).toBeLessThanOrEqual(350);
  });

  it("show in half of the deepest views of settlements", () => {
    const points = settledPoints(400);
    const showing = points.filter(([x, y], index) => {
      const { habitat } = visitIsland(x, y, 8, index * 977);
      const { visible, visibleCount, screen } = habitat.stage;
      return visible.slice(0, visibleCount).some((creature) => {
        const middle = creature.y - creature.kind.height / 2;
        return creature.x >= screen.left && creature.x < screen.right && middle >= screen.top && middle < screen.bottom;
      });
    });
    expect(showing.length / points.length).toBeGreaterThanOrEqual(0.5);
  });

  it.each([5, 6, 7])("do not crowd a screen at zoom %i", (zoom) => {
    const counts = settledPoints(100).map(([x, y]) => visitIsland(x, y, zoom).habitat.stage.visibleCount);
    expect(counts.reduce((sum, count) => sum + count) / counts.length).toBeLessThan(9);
    expect(Math.max(...counts)).toBeLessThan(20);
  });

  it("keep to their own ground and out from behind props, even when they bolt", () => {
    const buckets = new Map<string, PlacedMember[]>();
    const keysOf = (box: PlacedMember["box"]) => {
      const keys = [];
      for (let row = Math.floor(box.top / BUCKET); row * BUCKET <= bottomOf(box); row++) {
        for (let column = Math.floor(box.left / BUCKET); column * BUCKET <= rightOf(box); column++)
          keys.push(`${column},${row}`);
      }
      return keys;
    };
    for (const member of terrain.members.filter(({ member }) => member.prop.flat !== true)) {
      for (const key of keysOf(member.box)) cached(buckets, key, () => []).push(member);
    }

    const random = new Random(2);
    const creature = newCreature(manifest.kinds[0], []);
    const faults = creatures.slice(CHARACTERS.length).flatMap((each) => {
      const { width, height } = each.species.moving.frames[0];
      embody(
        creature,
        manifest.kinds,
        recordOf(each, { id: 0, kind: 0, layer: 0 }, () => 0),
        0,
      );
      return [0, 1, 2].flatMap((sample) => {
        const time = random.below(30000);
        moveTo(creature, time);
        if (each.habit === Habit.Shy && sample === 2) {
          startle(creature, time, creature.x + random.pick([-100, 100]), creature.y);
          moveTo(creature, time + random.below(200));
        }
        const { x, y } = creature;
        const box = boxBetween(x - width / 2, y - height, x + width / 2, y);
        const near = keysOf(box).flatMap((key) => buckets.get(key) ?? []);
        const hider = near.find((prop) => overlaps(prop.box, box) && prop.y + (prop.member.raised ?? 0) > y);
        const material = terrain.materialAt(x, y);
        if (hider !== undefined) return [`${each.species.label} behind ${hider.member.prop.kind} at ${x},${y}`];
        return each.species.standsOn(material) ? [] : [`${each.species.label} on ${material.name} at ${x},${y}`];
      });
    });
    expect(faults).toEqual([]);
  });
});

describe("the story's characters", () => {
  const withHabit = (habit: RegExp) => CHARACTERS.filter((character) => habit.test(character.habit ?? ""));
  const WAIT = LONGEST_ROUND_SECONDS * TICKS_PER_SECOND;

  it("and its still subjects are never hidden by a passer-by at rest", () => {
    const pictureAt = ({ species }: (typeof creatures)[number], [x, y]: Point) => {
      const { width, height } = species.moving.frames[0];
      return boxBetween(x - width / 2, y - height, x + width / 2, y);
    };
    const subjects = [
      ...terrain.members.filter(({ member }) => member.tag !== undefined).map(({ box }) => box),
      ...creatures.slice(0, CHARACTERS.length).map((each) => pictureAt(each, each.waypoints[0].at)),
    ];
    const inTheWay = creatures
      .filter(({ name, habit, reverses }) => name === undefined && habit !== Habit.Watchman && reverses !== true)
      .flatMap((each) => each.waypoints.map(({ at }) => pictureAt(each, at)))
      .filter((picture) => subjects.some((subject) => overlaps(subject, picture)));
    expect(inTheWay).toEqual([]);
  });

  it("that show only in a beam do so for a second or more in any twenty", () => {
    const unlit = withHabit(/^shows/).filter((character) => {
      const { left, top, width, height } = boxRound(placeCharacter(layout.island, character));
      return [0, 333, 777].some((start) => {
        const { habitat, step } = visitIsland(Math.round(left + width / 2), Math.round(top + height / 2), 7, start);
        const frames = Array.from({ length: WAIT }, () => (step(), habitat.locate(character.name)?.isShowing));
        return frames.filter((isShowing) => isShowing === true).length < TICKS_PER_SECOND;
      });
    });
    expect(unlit.map(({ name }) => name)).toEqual([]);
  });

  it("that are wary are caught within twenty seconds by a camera just south of their first stop", () => {
    const missed = withHabit(/^wary/).filter((character) => {
      const [[x, y]] = placeCharacter(layout.island, character);
      const { habitat, step } = visitIsland(0, 0, 4);
      const camera = habitat.trail.place(x, y + 100, 270);
      habitat.trail.setWanted([character.name]);
      for (let tick = 0; tick < WAIT; tick++) step();
      return camera?.shot?.name !== character.name;
    });
    expect(missed.map(({ name }) => name)).toEqual([]);
  });
});
