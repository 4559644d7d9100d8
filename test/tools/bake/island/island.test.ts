/** Holds the real island to its promises. */
import { beforeAll, describe, expect, it } from "vitest";
import { buildIsland } from "../../../../assets/island";
import { aligned, type Box, intersection, scaled } from "../../../../assets/island/kit/box";
import { cached } from "../../../../assets/island/kit/memo";
import { BLACK, codeOf, WHITE } from "../../../../assets/island/kit/tone";
import type { Material, Prop } from "../../../../assets/island/kit/types";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../../source/camera/screen";
import { MAX_CODE, TILE_HEIGHT, TILE_WIDTH } from "../../../../source/imaging/plate-format";
import { Random } from "../../../../source/math/random";
import { composeView } from "../../../../tools/bake/island/compose";
import { Layout } from "../../../../tools/bake/island/layout";
import { paintProp } from "../../../../tools/bake/island/paint";
import { groundOf } from "../../../../tools/bake/island/patches";
import { GLOWS, type Picture } from "../../../../tools/bake/island/picture";
import { materialLookup, membersOf } from "../../../../tools/bake/island/survey";
import { viewBox } from "../../../../tools/bake/island/views";
import { CLEAR } from "../../../../tools/bake/plates/plate";
import { buildGame } from "../../../../tools/pack/bundle";
import type { BundleFiles } from "../../../../tools/pack/formats";
import { zoomStep } from "./measures";
import { StoredWorld } from "./stored-world";

const SCREEN = { width: SCREEN_WIDTH, height: SCREEN_HEIGHT };
const SCREEN_PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT;
const DEEPEST = 8;

const island = buildIsland();
const layout = new Layout(island);
const materialAt = materialLookup(layout);
const isLand = (x: number, y: number) => materialAt(x, y).element !== "water";

function seededPoints(count: number, wanted: (x: number, y: number) => boolean) {
  const random = new Random(3);
  const points = [];
  while (points.length < count) {
    const [x, y] = [random.below(island.width), random.below(island.height)];
    if (wanted(x, y)) points.push({ x, y });
  }
  return points;
}

/** Makes a lookup of which of `areas` a point lies in, or -1. */
function areaLookup(outlines: readonly (typeof island.regions)[number]["outline"][]) {
  const markers = outlines.map((): Material => ({ ...island.sea }));
  const regions = outlines.map((outline, index) => ({ material: markers[index], outline }));
  const markerAt = materialLookup(new Layout({ ...island, regions, placements: [] }));
  return (x: number, y: number) => markers.indexOf(markerAt(x, y));
}

function share<T>(items: readonly T[], test: (item: T) => boolean) {
  return items.filter(test).length / items.length;
}

describe("the island", () => {
  it("is 102,400 by 61,440 pixels in nine zooms, and at least 60% land or shore", () => {
    expect([island.width, island.height, layout.zooms]).toEqual([102_400, 61_440, 9]);
    const points = seededPoints(20_000, () => true);
    expect(share(points, ({ x, y }) => isLand(x, y))).toBeGreaterThanOrEqual(0.6);
  });

  it("has at least 150 kinds of prop", () => {
    const groups = [...new Set(layout.placed.map(({ group }) => group))];
    const kinds = new Set(groups.flatMap(({ members }) => members.map(({ prop }) => prop.kind)));
    expect(kinds.size).toBeGreaterThanOrEqual(150);
  });

  it("hides something in glare and something in gloom in each of twelve districts", () => {
    const districtAt = areaLookup(island.districts.map(({ outline }) => outline));
    const props = island.districts.map(() => new Set<Prop>());
    for (const { group, x, y } of layout.placed)
      for (const { prop } of group.members) props[districtAt(x, y)]?.add(prop);
    /** Whether a good patch of the prop is a picture made wholly of tones that pass the test. */
    const hides = (prop: Prop, isHidden: (code: number) => boolean) => {
      const hidden = paintProp(prop).codes.filter((code) => code !== CLEAR && code >= GLOWS && isHidden(code - GLOWS));
      return hidden.length >= 600 && new Set(hidden).size >= 6;
    };
    const lacking = island.districts.filter((_, index) => {
      const here = [...props[index]];
      const inGlare = here.some((prop) => hides(prop, (code) => code >= codeOf(WHITE)));
      return !inGlare || !here.some((prop) => hides(prop, (code) => code <= codeOf(BLACK)));
    });
    expect(island.districts).toHaveLength(12);
    expect(lacking.map(({ id }) => id)).toEqual([]);
  });

  it("has no ground whose patches show where they meet", () => {
    const change = (a: Picture, b: Picture, first: number, second: number, stride: number, count: number) => {
      let changed = 0;
      for (let at = 0; at < count; at++) {
        if (Math.abs(a.codes[first + at * stride] - b.codes[second + at * stride]) >= 3) changed++;
      }
      return changed;
    };
    // An edge shows when more changes across it than across any line within a patch.
    const shows = (patches: readonly Picture[], lines: number, step: number, stride: number, count: number) => {
      const within = patches.flatMap((patch) =>
        Array.from({ length: lines - 1 }, (_, line) =>
          change(patch, patch, line * step, (line + 1) * step, stride, count),
        ),
      );
      const across = patches.flatMap((a) => patches.map((b) => change(a, b, (lines - 1) * step, 0, stride, count)));
      return Math.max(0, ...across) > Math.max(0, ...within);
    };
    const seamed = layout.materials.filter((material) => {
      const [patches] = groundOf(material).patches;
      return (
        shows(patches, TILE_WIDTH, 1, TILE_WIDTH, TILE_HEIGHT) || shows(patches, TILE_HEIGHT, TILE_WIDTH, 1, TILE_WIDTH)
      );
    });
    expect(seamed.map(({ name }) => name)).toEqual([]);
  });
});

describe("200 seeded land views at the deepest zoom", () => {
  /** A stop: four of the sixteen steps between black and white. */
  const PLAIN_DIFFERENCE = 4;
  const views = seededPoints(200, isLand).map((centre) => {
    return { ...centre, codes: composeView(layout, viewBox(centre, SCREEN, 0), DEEPEST).codes };
  });

  it("are none of them blank: a hundredth of each differs from its commonest tone by a stop", () => {
    const blank = views.filter(({ codes }) => {
      const counts = new Array<number>(MAX_CODE + 1).fill(0);
      for (const code of codes) counts[code]++;
      const commonest = counts.indexOf(Math.max(...counts));
      const marked = counts.reduce(
        (sum, count, code) => sum + (Math.abs(code - commonest) >= PLAIN_DIFFERENCE ? count : 0),
        0,
      );
      return marked < SCREEN_PIXELS / 100;
    });
    expect(blank.map(({ x, y }) => `${x},${y} ${materialAt(x, y).name}`)).toEqual([]);
  });

  it("are no two alike: a hundredth of each pair differs by a stop", () => {
    const areAlike = (a: Uint8Array, b: Uint8Array) => {
      let needed = SCREEN_PIXELS / 100;
      for (let at = 0; at < a.length && needed > 0; at++) if (Math.abs(a[at] - b[at]) >= PLAIN_DIFFERENCE) needed--;
      return needed > 0;
    };
    const twins = views.filter((view, index) =>
      views.slice(0, index).some((other) => areAlike(view.codes, other.codes)),
    );
    expect(twins.map(({ x, y }) => `${x},${y} ${materialAt(x, y).name}`)).toEqual([]);
  });
});

describe("settlements", () => {
  it("show three kinds of prop in 90% of views, not counting plants, stones or ground", () => {
    const settlementAt = areaLookup(island.districts.flatMap(({ settlements }) => settlements));
    const kindsIn = (view: Box) => {
      const seen = layout
        .placedNear(view)
        .flatMap(membersOf)
        .filter(({ member, box }) => {
          const { width, height } = intersection(box, view);
          return Math.min(width, height) >= 8 && !["plant", "stone", "ground"].includes(member.prop.category);
        });
      return new Set(seen.map(({ member }) => member.prop.kind)).size;
    };
    const centres = seededPoints(400, (x, y) => settlementAt(x, y) >= 0 && isLand(x, y));
    expect(share(centres, (centre) => kindsIn(viewBox(centre, SCREEN, 0)) >= 3)).toBeGreaterThanOrEqual(0.9);
  });
});

describe("the baked island", () => {
  const centres = [...island.districts.map(({ landmark }) => landmark), ...seededPoints(60, isLand)];
  let bundle: BundleFiles;
  let world: StoredWorld;

  beforeAll(async () => {
    bundle = await buildGame();
    world = new StoredWorld(layout, new Map([...bundle].map(([path, bytes]) => [path.replace("island/", ""), bytes])));
  });

  it("fits a bundle of 50 MB and 6,000 files, with at most 100 entries in a folder", () => {
    expect([...bundle.values()].reduce((sum, bytes) => sum + bytes.length, 0)).toBeLessThanOrEqual(50e6);
    expect(bundle.size).toBeLessThanOrEqual(6000);
    const folders = new Map<string, Set<string>>();
    for (const path of bundle.keys()) {
      path.split("/").forEach((name, depth, names) => {
        cached(folders, names.slice(0, depth).join("/"), () => new Set()).add(name);
      });
    }
    expect([...folders].filter(([, entries]) => entries.size > 100).map(([folder]) => folder)).toEqual([]);
  });

  it.each([5, 6, 7, 8])("holds at zoom %i the pixels of everything drawn with no culling", (zoom) => {
    const wrong = centres.filter((centre) => {
      const box = aligned(viewBox(centre, SCREEN, DEEPEST - zoom), TILE_WIDTH, TILE_HEIGHT);
      return Buffer.compare(world.view(box, zoom).codes, composeView(layout, box, zoom).codes) !== 0;
    });
    expect(wrong.map(({ x, y }) => `${x},${y}`)).toEqual([]);
  });

  it.each([1, 2, 3, 4, 5, 6, 7, 8])(
    "keeps the light of 16 px blocks within half a stop, and gains detail, at zoom %i",
    (zoom) => {
      const above = scaled({ left: 0, top: 0, width: island.width, height: island.height }, 2 ** (zoom - 1 - DEEPEST));
      const steps = centres.map((centre) => {
        const box = viewBox(centre, { width: SCREEN_WIDTH / 2, height: SCREEN_HEIGHT / 2 }, DEEPEST + 1 - zoom);
        return zoomStep(world, intersection(aligned(box, 16), above), zoom);
      });
      const stops = steps.flatMap((step) => step.stops);
      const sum = (field: "edges" | "edgesInsidePairs") => steps.reduce((total, step) => total + step[field], 0);
      expect(Math.max(...stops)).toBeLessThanOrEqual(0.5);
      expect(sum("edgesInsidePairs") / sum("edges")).toBeGreaterThan(0.3);
    },
  );
});
