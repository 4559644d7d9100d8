import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { buildIsland } from "../../../../assets/island";
import { story } from "../../../../assets/story";
import { dotBox, type Label, placeLabels } from "../../../../source/game/book/label-layout";
import { PAGE_TOP } from "../../../../source/game/book/page";
import { HUNT_INDEX_FILE, type HuntIndex, MAP_HEIGHT, MAP_WIDTH } from "../../../../source/game/hunt/hunt-format";
import { nearestLandmark } from "../../../../source/game/hunt/landmarks";
import type { Rect } from "../../../../source/math/rect";
import { ISLAND_FOLDER } from "../../../../source/world/bundle-format";
import { labelFont } from "../../../../tools/bake/game/fonts";
import { textWidth } from "../../../../tools/bake/game/text";
import { type BundleFiles, colourAt, decodeJson } from "../../../../tools/pack/formats";
import { answersIn } from "../../../../tools/playtest/bot";
import { Pilot } from "../../../../tools/playtest/pilot";
import { builtGame } from "../../../support/game";

const WHOLE_MAP = { left: 0, top: 0, right: MAP_WIDTH, bottom: MAP_HEIGHT };
const island = buildIsland();
const onMap = (length: number) => Math.floor((length * MAP_WIDTH) / island.width);
/** The black of each landmark's triangle, row by row. */
const triangles = island.districts.flatMap(({ landmark }) => {
  const [x, y] = [onMap(landmark.x), onMap(landmark.y)];
  return [0, 1, 2, 3].map((row) => ({
    left: x - row,
    right: x + row + 1,
    top: y - 7 + 2 * row,
    bottom: y - 5 + 2 * row,
  }));
});

let game: BundleFiles;
let index: HuntIndex;
let labels: Label[];

beforeAll(async () => {
  game = await builtGame();
  index = decodeJson(game.get(`${ISLAND_FOLDER}/${HUNT_INDEX_FILE}`)) as HuntIndex;
  const font = labelFont();
  labels = index.districts.map(({ x, y, label, isLabelAbove }) => ({
    x: onMap(x),
    y: onMap(y),
    width: Math.max(...label.map((line) => textWidth(line, font))) + 5,
    height: 10 * label.length + 2,
    isAbove: isLabelAbove,
  }));
});

const overlap = (a: Rect, b: Rect) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Lays the names out round dots, and gives the faults and how many names have a place. */
function layOut(dots: [x: number, y: number, radius: number][], bounds: Rect = WHOLE_MAP) {
  const placing = placeLabels(
    labels,
    dots.map((dot) => dotBox(...dot)),
    bounds,
  );
  let step = placing.next();
  while (step.done !== true) step = placing.next();
  const boxes = Object.values(step.value).filter((box) => box !== undefined);
  const discs = dots.map(([x, y, r]) => ({ left: x - r - 2, top: y - r - 2, right: x + r + 2, bottom: y + r + 2 }));
  const faults = boxes.filter(
    (box) =>
      [...triangles, ...discs, ...boxes].some((other) => other !== box && overlap(box, other)) ||
      box.left < bounds.left ||
      box.top < bounds.top ||
      box.right > bounds.right ||
      box.bottom > bounds.bottom,
  );
  return { faults, named: boxes.length };
}

function openMap() {
  const pilot = new Pilot(game);
  pilot.carryOn();
  pilot.zoomTo(0);
  return { pilot, said: pilot.openTab(/BOOKMARKS/) };
}

describe("the map's names", () => {
  it("all have a place, clear of the markers and each other, wherever the player is", () => {
    const failures: string[] = [];
    for (let y = 0; y < MAP_HEIGHT; y++) {
      for (let x = y % 3; x < MAP_WIDTH; x += 3) {
        const { faults, named } = layOut([[x, y, 4]]);
        if (faults.length > 0 || named < labels.length) failures.push(`${x},${y}`);
      }
    }
    expect(failures).toEqual([]);
  });

  it("cover nothing among bookmarks, and are not cut off in a hint's window", () => {
    const dot = fc.tuple(fc.nat(MAP_WIDTH), fc.nat(MAP_HEIGHT), fc.constantFrom(4, 7, 11));
    const corner = fc.tuple(fc.nat(MAP_WIDTH - 176), fc.nat(MAP_HEIGHT - 96));
    const property = fc.property(fc.array(dot, { maxLength: 7 }), corner, (dots, [left, top]) => {
      expect(layOut(dots).faults).toEqual([]);
      expect(layOut(dots, { left, top, right: left + 176, bottom: top + 96 }).faults).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("leave every landmark's triangle whole on the screen, whichever is selected", () => {
    const { pilot } = openMap();
    for (const { name } of index.districts) {
      const frame = pilot.host.frame;
      const covered = triangles.filter(({ left, right, top }) =>
        [left, right - 1].some((x) => [0, 1].some((row) => colourAt(frame, x, PAGE_TOP - 1 + top + row) !== "black")),
      );
      expect(covered, name).toEqual([]);
      pilot.press("down");
    }
  });
});

describe("the map's cursor", () => {
  it("starts on the landmark that the pinned clue names", () => {
    expect(openMap().said).toContain("Fly to the tall ship");
    const targets = answersIn(game, ISLAND_FOLDER).chapters.flatMap((chapter) => chapter.targets);
    const nearest = targets.map(({ x, y }) => index.districts[nearestLandmark(index.districts, x, y)].id);
    expect(nearest).toEqual(story.chapters.flatMap(({ sightings }) => sightings.map(({ district }) => district)));
  });
});
