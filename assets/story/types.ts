/** The notebook as it is authored. The baker works out places, sizes and exposures, and refuses text that overflows. */
import type { DistrictId, Scene } from "../island/kit/types";

/** Something that stays still. It must be at least 24 px long. */
export interface Fixture {
  /** Its scene; the district's landmark when absent. */
  readonly scene?: Scene;
  /** The `tag` of a member of that group. */
  readonly tag: string;
  /** One of the `spots` of that member's prop; the whole prop when absent. */
  readonly spot?: string;
}

/** What the photograph must show. A `creature` is the name of one of the named creatures in assets/island/life. */
export type Subject =
  | ({
      readonly method: "still";
      /** For something painted `inGlare` (darker) or `inGloom` (brighter). */
      readonly exposure?: "darker" | "brighter";
    } & Fixture)
  /** Photographed wherever it has got to. */
  | { readonly method: "moving"; readonly creature: string }
  /** Photographed while a beam lights it. */
  | { readonly method: "beam"; readonly creature: string }
  /** Only a trail camera's picture counts. */
  | { readonly method: "trail"; readonly creature: string }
  /** The player follows the creature and look-shifts to get the fixture, above or below it, into the same frame. */
  | ({ readonly method: "pair"; readonly creature: string } & Fixture);

export interface Sighting {
  /** Saves remember it by this, so it never changes. */
  readonly id: string;
  /** Shown on the screen during the search: "A cat behind glass". About 32 characters at most. */
  readonly wanted: string;
  /** Leads from the district's landmark, which it names, to the scene and on to the subject. About 165 characters. */
  readonly clue: string;
  /** The first hint, in plainer words; the map and the exposure follow by themselves. About 150 characters. */
  readonly hint: string;
  /** Earned by the find. About 36 characters. */
  readonly name: string;
  /** Earned by the find. About 120 characters. */
  readonly caption: string;
  readonly district: DistrictId;
  readonly subject: Subject;
  /** Makes a trail: the `id` of the sighting, in this chapter or an earlier one, whose find reveals this one. */
  readonly after?: string;
  /** The ending waits for it, and so does the next chapter while three sightings are open. */
  readonly required?: boolean;
}

export interface Passage {
  /** About 22 characters at most. */
  readonly title: string;
  /** Each is about 270 characters at most; "\n" starts a new line. */
  readonly pages: readonly string[];
}

/** Its pages are read when it opens. Sightings left over stay open through later chapters. */
export interface StoryChapter extends Passage {
  /** The finds that open the next chapter. Leave three over. */
  readonly quota: number;
  /**
   * At most 12. The game opens beside the very first, and points at it: make that one still, in plain sight. The
   * second teaches exposure: make it a lit window close by, to be darkened.
   */
  readonly sightings: readonly Sighting[];
}

export interface Story {
  readonly chapters: readonly StoryChapter[];
  readonly ending: Passage;
}
