import { harbour } from "./chapters/harbour";
import { market } from "./chapters/market";
import { village } from "./chapters/village";
import { orchard } from "./chapters/orchard";
import { marsh } from "./chapters/marsh";
import { pinewood } from "./chapters/pinewood";
import { ruins } from "./chapters/ruins";
import type { Story } from "./types";

export const story: Story = {
  chapters: [harbour, market, village, orchard, marsh, pinewood, ruins],
  ending: { title: "The Watch Begins", pages: ["The balloon is up, and the island is yours to look at."] },
};
