/** The story, made into a hunt on the island. */
import { overlaps } from "../../../assets/island/kit/box";
import type { Scene } from "../../../assets/island/kit/types";
import type { Character } from "../../../assets/island/life/types";
import type { Passage, Story } from "../../../assets/story/types";
import { type District, MAP_WIDTH, type Place } from "../../../source/game/hunt/hunt-format";
import type { Layout } from "../island/layout";
import { paintedBoxOf } from "../island/stamps";
import { labelFont } from "./fonts";
import { type Hunt, linesOf, type WrittenChapter } from "./hunt-writer";
import { districtGrid, islandMap } from "./island-map";
import { districtOf, targetOf } from "./island-targets";
import { landmarkPhrase, nightlyRounds } from "./nightly";
import { displayable, textWidth } from "./text";

const LABEL_WIDTH = 100;
const LABEL_MARGIN = 8;
/** Zooms out from the deepest, for the opening view and on arriving at a landmark. */
const ARRIVAL_STEPS = 3;
/** The game opens this many world pixels from the first target, towards its landmark. */
const OPENING_DISTANCE = 560;

export interface Cast {
  readonly scenes: readonly Scene[];
  readonly characters: readonly Character[];
}

function districtsOf({ island, zooms }: Layout): District[] {
  const font = labelFont();
  const districts = island.districts.map(({ id, name, landmark }) => {
    const box = paintedBoxOf(landmark.group);
    const words = name.replace(/^the /i, "").toUpperCase().split(" ");
    return {
      id,
      name,
      label: words.map((word) => displayable(word, LABEL_WIDTH, font)),
      landmark: landmarkPhrase(landmark.name),
      x: Math.round(landmark.x + box.left + box.width / 2),
      y: Math.round(landmark.y + box.top + box.height / 2),
      zoom: zooms - 1 - ARRIVAL_STEPS,
    };
  });
  const scale = island.width / MAP_WIDTH;
  const labelBoxes = districts.map(({ x, y, label }) => {
    const width = Math.max(...label.map((line) => textWidth(line, font))) + LABEL_MARGIN;
    return {
      left: x / scale - width / 2,
      top: y / scale,
      width,
      height: label.length * font.cellHeight + LABEL_MARGIN,
    };
  });
  return districts.map((district, index) => {
    const own = labelBoxes[index];
    return { ...district, isLabelAbove: labelBoxes.some((other) => other.top > own.top && overlaps(own, other)) };
  });
}

function passageOf({ title, pages }: Passage): Pick<WrittenChapter, "title" | "pages"> {
  if (pages.length === 0) throw new Error(`"${title}" has no story: give it a page`);
  return { title: linesOf(title, "title", title)[0], pages: pages.map((page) => linesOf(page, "story", title)) };
}

/** Refuses a story that could not be finished. */
function checkOrder({ chapters }: Story): void {
  const earlier = new Set<string>();
  for (const { title, quota, sightings } of chapters) {
    if (quota < 1 || quota > sightings.length) {
      throw new Error(`"${title}" has a quota of ${quota}: make it from 1 to its ${sightings.length} sightings`);
    }
    for (const { id, after } of sightings) {
      if (after !== undefined && !earlier.has(after)) {
        throw new Error(`the sighting "${id}" comes after "${after}", which must be listed before it`);
      }
      earlier.add(id);
    }
  }
}

function openingView(layout: Layout, story: Story, first: { readonly x: number; readonly y: number }): Place {
  const { landmark } = districtOf(layout, story.chapters[0].sightings[0].district);
  const angle = Math.atan2(landmark.y - first.y, landmark.x - first.x);
  const [x, y] = [first.x + OPENING_DISTANCE * Math.cos(angle), first.y + OPENING_DISTANCE * Math.sin(angle)];
  return { x: Math.round(x), y: Math.round(y), zoom: layout.zooms - 1 - ARRIVAL_STEPS };
}

export function islandHunt(layout: Layout, story: Story, { scenes, characters }: Cast): Hunt {
  checkOrder(story);
  const chapters = story.chapters.map((chapter) => ({
    ...passageOf(chapter),
    quota: chapter.quota,
    targets: chapter.sightings.map((sighting) => targetOf(layout, sighting, characters)),
  }));
  const first = chapters.at(0)?.targets[0];
  return {
    chapters: [...chapters, { ...passageOf(story.ending), quota: 0, targets: [] }],
    nightly: nightlyRounds(layout, scenes),
    map: islandMap(layout),
    districts: districtsOf(layout),
    grid: districtGrid(layout.island),
    start: first === undefined ? undefined : openingView(layout, story, first),
  };
}
