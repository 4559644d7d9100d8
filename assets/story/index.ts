import { harbour } from "./chapters/harbour";
import type { Story } from "./types";

export const story: Story = {
  chapters: [harbour],
  ending: { title: "The Watch Begins", pages: ["The balloon is up, and the island is yours to look at."] },
};
