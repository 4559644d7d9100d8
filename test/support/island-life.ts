/** The real island's life, planned and baked once for each test file that asks. */
import { buildIsland } from "../../assets/island";
import { memoized } from "../../assets/island/kit/memo";
import { FAUNA } from "../../assets/island/life/fauna";
import { View } from "../../source/camera/view";
import { MAX_EXPOSURE } from "../../source/imaging/plate-format";
import { WordsInMemory } from "../../source/sight/words";
import { Habitat } from "../../source/world/life/habitat";
import { Layout } from "../../tools/bake/island/layout";
import { bakeLife, planLife } from "../../tools/bake/life/bake";

const bakeOnce = memoized((fauna: typeof FAUNA) => {
  const layout = new Layout(buildIsland());
  const plan = planLife(layout, fauna);
  return { layout, plan, ...bakeLife(plan) };
});

export const islandLife = () => bakeOnce(FAUNA);

/** A fresh habitat in Node, and a view of it. */
export function visitIsland(x: number, y: number, zoom: number, time = 0) {
  const { layout, manifest, words } = islandLife();
  const habitat = new Habitat(manifest, new WordsInMemory(words));
  const view = new View({ ...layout.island, zooms: layout.zooms, wraps: false }, MAX_EXPOSURE);
  habitat.restore({ time, cameras: [] });
  view.jumpTo(x, y, zoom);
  habitat.update(view, 0, 0);
  while (!habitat.isSettled()) habitat.settle(view);
  return { habitat, view, step: (ticks = 1) => habitat.update(view, 20 * ticks, 0) };
}
