import { Button } from "../../../source/camera/input";
import { mix } from "../../../source/math/hash";
import { Random } from "../../../source/math/random";
import { ISLAND, Player } from "./player";

const EXTENTS = [ISLAND, { width: 2701, height: 1349, zooms: 4, wraps: true }];

/** A hash of every state that seeded input takes the island's view and a panorama's through. */
export function stateHash(seed: number, frames: number) {
  const random = new Random(seed);
  const players = EXTENTS.map((extent) => new Player(extent));
  let hash = 0;
  let held = 0;
  let degrees = 0;
  for (const _ of $range(1, frames)) {
    if (random.chance(4)) held = random.below(64) & (random.chance(70) ? ~Button.B : -1);
    if (random.chance(5)) degrees = random.chance(50) ? 0 : random.between(-20, 24);
    const elapsedMs = random.between(20, 33);
    for (const player of players) {
      const { view, photographs, longPresses, taps } = player.hold(1, held, degrees, elapsedMs);
      const [x, y] = view.toScreen(view.extent.width - 1, view.extent.height - 1);
      const state = [view.centreX, view.centreY, view.originX, view.originY, view.zoom, view.exposure, x, y];
      for (const value of state) hash = mix(hash, value);
      hash = mix(hash, photographs + longPresses * 3 + taps * 7);
    }
  }
  return hash;
}
