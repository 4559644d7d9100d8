/** Small groups that line streets, quays and squares. */
import type { Group, Material } from "../kit/types";
import { blackCat, cat, dog, dogAsleep, duck } from "../props/animals/animals";
import { constable, gentleman, girl, postie, traveller } from "../props/people/townsfolk";
import { benches, pillarBox, signposts, villagePump } from "../props/street/furniture";
import { doubleLamp, lampPost } from "../props/street/lights";
import { bicycle, bucket, suitcase } from "../props/things";
import { plotsOn, row, turned } from "./arrange";

/** The groups for one kind of paving, which their lamps light. */
export function streetLife(ground: Material): Group[] {
  const plot = plotsOn(ground);
  const rows = {
    "sleeper under a lamp": row(0, 0, lampPost, benches[2], turned(cat)),
    "last post": row(0, 0, pillarBox, turned(postie), lampPost, bicycle),
    "walking the dog": row(0, 0, gentleman, dog, doubleLamp, turned(blackCat)),
    "asking the way": row(0, 0, traveller, signposts[0], turned(constable), suitcase),
    "at the pump": row(0, 0, girl, villagePump, turned(duck), bucket),
    "old friends": row(0, 0, benches[1], turned(dogAsleep), lampPost),
  };
  return Object.entries(rows).map(([name, stands]) => plot(`${name} on ${ground.name}`, stands));
}
