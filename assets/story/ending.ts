import type { Passage } from "./types";

export const ending: Passage = {
  title: "The Watch Is Yours",
  pages: [
    "Take this down. Ten past four. Wind light, westerly. No smugglers.\nTwo thousand candles, one cake, one chair.\nOne sister.\nThe watchkeeper was surprised.",
    "I know which of them walks the floor at night, and who leaves a lamp on for a boat that is not coming. I know every cough on this island.\nI thought that it only went the one way.",
    "Fifty years I have looked at them.\n\nIt never occurred to me that they looked back.",
    "It is the altitude. It makes the eyes run.\nPull that cord, gently, and aim for the flowers. Pearl has poured, and she never could abide it going cold.",
    "No, keep the glass. Keep the notebook too: there will be something new in it every night.\nThe sandwiches are under the seat. Say good night to the little girl. And come down for weddings.",
    "There. Grass. I had forgotten that it was so near.\nUp you go, watchkeeper. If you should pass the lighthouse, there will be an old woman in a rocking chair, with a telescope.\nWave.",
  ],
};
