import type { Scene } from "../kit/types";
import * as harbour from "./harbour";
import * as market from "./market";
import * as village from "./village";
import * as orchard from "./orchard";
import * as railway from "./railway";
import * as fairground from "./fairground";
import * as gardens from "./gardens";
import * as sands from "./sands";
import * as marsh from "./marsh";
import * as pinewood from "./pinewood";
import * as ruins from "./ruins";
import * as lighthouse from "./lighthouse";

/** Each district's part of the story. */
export const DISTRICT_STORIES = [
  harbour,
  market,
  village,
  orchard,
  railway,
  fairground,
  gardens,
  sands,
  marsh,
  pinewood,
  ruins,
  lighthouse,
];

export const scenes: readonly Scene[] = DISTRICT_STORIES.flatMap((district) => district.scenes);
