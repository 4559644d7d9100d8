import { describe, expect, it } from "vitest";
import type { Point } from "../../../assets/island/kit/shapes";
import { distance } from "../../../assets/island/layout/lines";
import { FAUNA } from "../../../assets/island/life/fauna";
import type { Sighting } from "../../../assets/story/types";
import { SHIFT_LIMIT } from "../../../source/camera/look-shift";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../source/camera/screen";
import { districtOf } from "../../../tools/bake/game/island-targets";
import { paintedBoxOf } from "../../../tools/bake/island/stamps";
import { placeCharacter, planCharacters } from "../../../tools/bake/life/characters";
import { Terrain } from "../../../tools/bake/life/terrain";
import { solidsOf } from "../../../tools/bake/life/walls";
import { characterOf, faults, layout, offsetBetween, placementOf, sceneOf, sightings, solved } from "./sightings";

const ZOOM_4_SCALE = 2 ** (layout.zooms - 1 - 4);
const LONGEST_WAIT_SECONDS = 20;
/** Clockwise from the top of the screen. */
const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
/** A point of the compass covers 22.5 degrees each way. This allows half as much again. */
const COMPASS_TOLERANCE = 34;

/** The middle of its picture, where quick travel arrives. */
function landmarkOf({ district }: Sighting) {
  const { name, group, x, y } = districtOf(layout, district).landmark;
  const box = paintedBoxOf(group);
  const size = Math.max(box.width, box.height);
  return { name, size, x: x + box.left + box.width / 2, y: y + box.top + box.height / 2 };
}

function sceneOrLandmarkOf(sighting: Sighting) {
  const scene = sceneOf(sighting);
  return scene === undefined ? landmarkOf(sighting) : placementOf(scene);
}

function screensAway([x, y]: Point, scale: number) {
  return Math.max(Math.abs(x) / SCREEN_WIDTH, Math.abs(y) / SCREEN_HEIGHT) / scale;
}

/** The first compass word of a text must be the way from the landmark. */
function misdirection(text: string, [x, y]: Point) {
  const said = /\b(?:(?:north|south)(?:-(?:east|west))?|east|west)\b/.exec(text.toLowerCase())?.[0];
  if (said === undefined) return false;
  const bearing = ((Math.atan2(x, -y) * 180) / Math.PI + 360) % 360;
  const error = Math.abs(((bearing - 45 * COMPASS.indexOf(said) + 540) % 360) - 180);
  return error > COMPASS_TOLERANCE && `says ${said}, but it lies ${COMPASS[Math.round(bearing / 45) % 8]}`;
}

describe("a clue", () => {
  it("names its landmark", () => {
    const unnamed = faults(sightings, (sighting) => {
      const { name } = landmarkOf(sighting);
      const noun = name.slice(name.lastIndexOf(" ") + 1);
      return !sighting.clue.toLowerCase().includes(noun) && `does not name ${name}`;
    });
    expect(unnamed).toEqual([]);
  });

  it("starts from a landmark that is 48 px or more at zoom 4", () => {
    expect(faults(sightings, (sighting) => landmarkOf(sighting).size < 48 * ZOOM_4_SCALE && "too small")).toEqual([]);
  });

  it.each(["clue", "hint"] as const)("points the way that the subject really lies, in its %s", (field) => {
    const wrong = faults(sightings, (sighting) =>
      misdirection(sighting[field], offsetBetween(landmarkOf(sighting), solved(sighting))),
    );
    expect(wrong).toEqual([]);
  });

  it("would be caught pointing the wrong way", () => {
    expect(misdirection("North-west of the church", [-900, -800])).toBe(false);
    expect(misdirection("North of the church", [-900, -800])).toBe("says north, but it lies north-west");
  });
});

describe("the search", () => {
  it("finds each scene within two screens of its landmark at zoom 4", () => {
    const far = faults(sightings, (sighting) => {
      const screens = screensAway(offsetBetween(landmarkOf(sighting), sceneOrLandmarkOf(sighting)), ZOOM_4_SCALE);
      return screens > 2 && `${screens.toFixed(1)} screens`;
    });
    expect(far).toEqual([]);
  });

  it("finds each subject within three screens of its scene at the deepest zoom, wherever it wanders", () => {
    const far = faults(sightings, (sighting) => {
      const character = characterOf(sighting);
      const stops = character === undefined ? [] : placeCharacter(layout.island, character);
      const places = [solved(sighting), ...stops.map(([x, y]) => ({ x, y }))];
      const scene = sceneOrLandmarkOf(sighting);
      const screens = Math.max(...places.map((place) => screensAway(offsetBetween(scene, place), 1)));
      return screens > 3 && `${screens.toFixed(1)} screens`;
    });
    expect(far).toEqual([]);
  });

  it("gives each creature the habit that its method needs", () => {
    const NEEDS = { beam: /^shows/, trail: /^wary$/, moving: /^(shy|watchman|)$/, pair: /^(shy|watchman|)$/ };
    const wrong = faults(sightings, (sighting) => {
      const { method } = sighting.subject;
      const habit = characterOf(sighting)?.habit ?? "";
      return method !== "still" && !NEEDS[method].test(habit) && `is "${habit}", but asked for by ${method}`;
    });
    expect(wrong).toEqual([]);
  });

  it("puts the two halves of a pair in one frame only with a look-shift", () => {
    const wrong = faults(sightings, (sighting) => {
      const character = characterOf(sighting);
      if (sighting.subject.method !== "pair" || character === undefined) return false;
      const rise = character.animation.frames[0].height / 2;
      const gaps = placeCharacter(layout.island, character).map(([, y]) => Math.abs(y - rise - solved(sighting).y));
      const gap = Math.min(...gaps);
      return (gap <= SCREEN_HEIGHT / 2 || gap > SCREEN_HEIGHT / 2 + SHIFT_LIMIT) && `passes ${gap} px above or below`;
    });
    expect(wrong).toEqual([]);
  });

  it("keeps nobody waiting over 20 seconds for a creature or a lantern to come round", () => {
    const terrain = new Terrain(layout);
    const { named, watchmen } = planCharacters(terrain, FAUNA, solidsOf(terrain));
    const slow = [...named, ...watchmen].filter(({ waypoints, species }) => {
      const seconds = waypoints.reduce((sum, { at, rest }, index) => {
        const length = distance(at, waypoints[(index + 1) % waypoints.length].at);
        return sum + rest + (length === 0 ? 0 : length / species.pace);
      }, 0);
      return Math.round(1000 * seconds) > 1000 * LONGEST_WAIT_SECONDS;
    });
    expect(watchmen.length).toBeGreaterThan(0);
    expect(slow.map(({ name, waypoints }) => name ?? `the watchman at ${waypoints[0].at.join()}`)).toEqual([]);
  });
});
