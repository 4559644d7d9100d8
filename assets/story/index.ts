import { harbour } from "./chapters/harbour";
import { market } from "./chapters/market";
import { village } from "./chapters/village";
import { orchard } from "./chapters/orchard";
import { railway } from "./chapters/railway";
import { fairground } from "./chapters/fairground";
import { gardens } from "./chapters/gardens";
import { sands } from "./chapters/sands";
import { marsh } from "./chapters/marsh";
import { pinewood } from "./chapters/pinewood";
import { ruins } from "./chapters/ruins";
import { lighthouse } from "./chapters/lighthouse";
import { ending } from "./ending";
import type { Story } from "./types";

export const story: Story = {
  chapters: [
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
  ],
  ending,
};
