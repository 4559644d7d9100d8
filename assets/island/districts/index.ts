import type { DistrictPlan } from "../layout/plan";
import { fairground } from "./fairground";
import { gardens } from "./gardens";
import { harbour } from "./harbour";
import { lighthouse } from "./lighthouse";
import { market } from "./market";
import { marshes } from "./marsh";
import { orchard } from "./orchard";
import { pinewood } from "./pinewood";
import { railway } from "./railway";
import { ruins } from "./ruins";
import { sands } from "./sands";
import { village } from "./village";

export const DISTRICT_PLANS: readonly DistrictPlan[] = [
  harbour,
  market,
  village,
  orchard,
  railway,
  fairground,
  gardens,
  sands,
  marshes,
  pinewood,
  ruins,
  lighthouse,
];
