import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import { TileCache } from "../../imaging/tile-cache";
import { mix } from "../../math/hash";
import { readWorld, World } from "../../world/world";
import type { Check } from "./check";
import { MATH_DIGESTS } from "./math-digests";
import { type Expectations, type ExpectedFrame, TEST_WORLD_FOLDER } from "./self-test-format";

const ROWS_PER_FRAME = 12;
/** The renderer is sharp within a few frames; this is only so that a broken one ends. */
const MOST_FRAMES = 300;

function* hashOf(frame: PlaydateImage): Generator<undefined, number, undefined> {
  let hash = 0;
  for (const band of $range(0, SCREEN_HEIGHT - 1, ROWS_PER_FRAME)) {
    for (const y of $range(band, band + ROWS_PER_FRAME - 1)) {
      for (const left of $range(0, SCREEN_WIDTH - 1, 32)) {
        let word = 0;
        for (const x of $range(left, Math.min(left + 32, SCREEN_WIDTH) - 1)) word = (word << 1) | frame.sample(x, y);
        hash = mix(hash, word);
      }
    }
    yield;
  }
  return hash;
}

function* render(world: World, { x, y, exposure }: ExpectedFrame): Generator<undefined, string, undefined> {
  const { renderer } = world;
  const view = world.newView();
  view.jumpTo(x, y, world.manifest.zooms - 1);
  view.setExposure(exposure);
  for (const _ of $range(1, MOST_FRAMES)) {
    renderer.draw(view, false);
    renderer.work(view);
    yield;
    if (renderer.isSharp) break;
  }
  // The self-test's own screen has been painted over it since.
  renderer.invalidate();
  renderer.draw(view, false);
  return `${yield* hashOf(playdate.graphics.getWorkingImage())}`;
}

/** The real renderer and the real arithmetic, against what Node worked out for them. */
export function hashChecks(expected: Expectations): Check[] {
  let world: World | undefined;
  const frames = expected.frames.map((frame): Check => ({
    name: `A frame at exposure ${frame.exposure}`,
    expected: `${frame.hash}`,
    // A cache of its own leaves the game's tiles alone.
    observe: () => render((world ??= new World(readWorld(TEST_WORLD_FOLDER), new TileCache())), frame),
  }));
  const digests = MATH_DIGESTS.map(({ name, digest }, index): Check => ({
    name,
    expected: `${expected.digests[index]}`,
    observe: () => `${digest()}`,
  }));
  return [...digests, ...frames];
}
