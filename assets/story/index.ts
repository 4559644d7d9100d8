import type { Story } from "./types";

export const story: Story = {
  chapters: [],
  ending: { title: "The Watch Begins", pages: ["The balloon is up, and the island is yours to look at."] },
};
