import { describe, expect, it } from "vitest";
import { buildIsland } from "../../../assets/island";
import { bottomOf, type Box, grown, moved, overlaps, rightOf } from "../../../assets/island/kit/box";
import type { Point } from "../../../assets/island/kit/shapes";
import type { Island, Placement, Way } from "../../../assets/island/kit/types";
import { extentOf } from "../../../assets/island/layout/extent";
import { boxRound, distanceToLine, encloses, stationsAlong } from "../../../assets/island/layout/lines";
import { SCENE_REACH } from "../../../assets/island/layout/scenes";
import { boxOf } from "../../../assets/island/layout/site";
import { scenes } from "../../../assets/island/scenes";
import { Layout } from "../../../tools/bake/island/layout";
import { materialLookup } from "../../../tools/bake/island/survey";

const island = buildIsland();
const layout = new Layout(island);
const materialAt = materialLookup(layout);

const picturesOf = ({ group, x, y }: Placement) => extentOf(group).pictures.map((box) => moved(box, x, y));
const describePlacement = ({ group, x, y }: Placement) => `${group.name} at ${x},${y}`;
const pointsOn = (way: Way, gap: number) => stationsAlong(way.points, gap).map(({ point }) => point);
const waysOf = (...kinds: Way["kind"][]) => island.ways.filter(({ kind }) => kinds.includes(kind));

describe("the island's layout", () => {
  it("is the same every time", () => {
    const summary = ({ regions, placements, ways }: Island) =>
      JSON.stringify([
        regions.map(({ material, outline }) => [material.name, outline]),
        placements.map(describePlacement),
        ways,
      ]);
    expect(summary(buildIsland()) === summary(island)).toBe(true);
  });

  it("has twelve districts, each round its own landmark alone", () => {
    expect(new Set(island.districts.map(({ id }) => id)).size).toBe(12);
    for (const { id, landmark } of island.districts) {
      const around = island.districts.filter(({ outline }) => encloses(outline, landmark.x, landmark.y));
      expect(around.map((district) => district.id)).toEqual([id]);
    }
  });

  it("leaves every landmark and scene in the open", () => {
    const groups = new Set([...island.districts.map(({ landmark }) => landmark), ...scenes].map(({ group }) => group));
    const shown = island.placements.filter(({ group }) => groups.has(group));
    expect(shown).toHaveLength(island.districts.length + scenes.length);
    const covering = shown.flatMap((placement) => {
      const box = boxOf(placement);
      const others = layout.placedNear(box).filter(({ group }) => group !== placement.group);
      return others.filter((other) => picturesOf(other).some((picture) => overlaps(picture, box)));
    });
    expect(covering.map(describePlacement)).toEqual([]);
  });

  it("keeps every scene within reach of its landmark", () => {
    const strays = island.districts.flatMap(({ id, landmark }) => {
      const groups = scenes.filter(({ district }) => district === id).map(({ group }) => group);
      return island.placements.filter(({ group, x, y }) => {
        return (
          groups.includes(group) &&
          (Math.abs(x - landmark.x) > SCENE_REACH[0] || Math.abs(y - landmark.y) > SCENE_REACH[1])
        );
      });
    });
    expect(strays.map(describePlacement)).toEqual([]);
  });

  it("stands no scene on ground so pale that its figures are lost from far away", () => {
    const groups = new Set(scenes.map(({ group }) => group));
    const lost = island.placements.filter(({ group, x, y }) => groups.has(group) && materialAt(x, y - 32).tone > 4);
    expect(lost.map(describePlacement)).toEqual([]);
  });

  it("roots no upright plant in water", () => {
    const drowned = island.placements.filter(({ group, x, y }) =>
      group.members.some((member) => {
        const { category, flat, solid } = member.prop;
        return category === "plant" && !flat && solid && materialAt(x + member.x, y + member.y).element === "water";
      }),
    );
    expect(drowned.map(describePlacement)).toEqual([]);
  });
});

describe("the island's ways", () => {
  it("are clear of everything that stands", () => {
    const BAND = 64;
    const bands: Point[][] = [];
    for (const point of island.ways.flatMap((way) => pointsOn(way, 64)))
      (bands[Math.floor(point[1] / BAND)] ??= []).push(point);
    const coversAWay = (box: Box) =>
      bands
        .slice(Math.max(0, Math.floor(box.top / BAND)), Math.ceil(bottomOf(box) / BAND))
        .some((band) => band.some(([x, y]) => x > box.left && x < rightOf(box) && y > box.top && y < bottomOf(box)));
    const blocking = island.placements
      .filter(({ group }) => group.members.some(({ prop }) => !prop.flat))
      .filter((placement) => picturesOf(placement).some(coversAWay));
    expect([...new Set(blocking.map(describePlacement))]).toEqual([]);
  });

  it("run on dry ground, and the sea lanes on water", () => {
    const isWet = (point: Point) => materialAt(...point).element === "water";
    const dry = waysOf("road", "street", "path", "rail").flatMap((way) => pointsOn(way, 192));
    const lanes = waysOf("sea lane").flatMap((way) => pointsOn(way, 192));
    expect(dry.filter(isWet).map((point) => point.map(Math.round).join())).toEqual([]);
    expect(lanes.filter((point) => !isWet(point)).map((point) => point.map(Math.round).join())).toEqual([]);
  });

  it("join every road, street and path into one network that reaches every landmark", () => {
    const JUNCTION = 160;
    const apart = new Set(
      waysOf("road", "street", "path").map((way) => ({ way, box: grown(boxRound(way.points), JUNCTION) })),
    );
    const joined = [...apart].slice(0, 1);
    for (const one of joined) {
      apart.delete(one);
      const points = [...pointsOn(one.way, JUNCTION), ...one.way.points];
      for (const other of apart) {
        if (
          overlaps(one.box, other.box) &&
          points.some((point) => distanceToLine(other.way.points, ...point) < JUNCTION)
        ) {
          apart.delete(other);
          joined.push(other);
        }
      }
    }
    expect([...apart].map(({ way }) => `${way.kind} from ${way.points[0].join()}`)).toEqual([]);
    const unreached = island.districts.filter(({ landmark }) => {
      const { height } = boxOf(landmark);
      return joined.every(
        ({ way }) => distanceToLine(way.points, landmark.x, landmark.y - height / 2) > height / 2 + 600,
      );
    });
    expect(unreached.map(({ id }) => id)).toEqual([]);
  });
});
