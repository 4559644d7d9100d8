import { View } from "../../../../source/camera/view";
import { mix } from "../../../../source/math/hash";
import { Random } from "../../../../source/math/random";
import { WordsInMemory } from "../../../../source/sight/words";
import { Habitat } from "../../../../source/world/life/habitat";
import type { LifeManifest } from "../../../../source/world/life/life-format";

const FRAMES = 6000;
const FRAMES_PER_HASH = 250;

function hashOf(habitat: Habitat, view: View, before: number): number {
  const values = [habitat.time, habitat.appearance, habitat.population.awake, view.centreX, view.centreY];
  for (const { x, y, sprite, startledAt, litAt } of habitat.stage.cast) values.push(x, y, sprite, startledAt, litAt);
  for (const { shot } of habitat.trail.cameras)
    if (shot !== undefined) values.push(shot.time, shot.pose.frame, shot.x, shot.y);
  for (const { outline } of habitat.beams.shining.slice(0, habitat.beams.count)) {
    values.push(...outline.points.slice(0, outline.size));
  }
  return values.reduce((hash, value) => mix(hash, value), before);
}

/** Wanders among `places` at random, following creatures and leaving trail cameras, and hashes every frame's state. */
export function replay(manifest: LifeManifest, words: number[], places: number[][]) {
  const habitat = new Habitat(manifest, new WordsInMemory(words));
  const view = new View({ width: 102400, height: 61440, zooms: 9, wraps: false }, 62);
  const random = new Random(5);
  const result = { hashes: [] as number[], followed: 0, lit: 0, shots: 0 };
  let [hash, dx, dy] = [0, 0, 0];
  for (const frame of $range(0, FRAMES - 1)) {
    if (random.below(150) === 0 || frame === 0) {
      const [x, y] = random.pick(places);
      habitat.release();
      view.jumpTo(x, y, random.between(3, 8));
      const { trail } = habitat;
      if (trail.place(x - 100, y, random.between(-30, 30)) === undefined) trail.pickUp(random.pick(trail.cameras));
    }
    if (random.chance(4)) [dx, dy] = [random.between(-2, 2), random.between(-1, 1)];
    if (habitat.followed() !== undefined) result.followed++;
    else if (!random.chance(5) || !habitat.follow(view)) view.pan(dx, dy);
    habitat.update(view, random.between(18, 40), dy);
    if (habitat.beams.count > 0) result.lit++;
    if (habitat.trail.takeFired() !== undefined) result.shots++;
    hash = hashOf(habitat, view, hash);
    if (result.hashes.length * FRAMES_PER_HASH < frame) result.hashes.push(hash);
  }
  return result;
}
