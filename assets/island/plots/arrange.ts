/** Shorthand for laying out a plot, whose origin is the middle of its front edge. */
import type { Group, Material, Member, Prop } from "../kit/types";
import type { House } from "../props/buildings/parts";

/** A prop, where it stands, and how far it is raised above that. */
export type Stand = readonly [prop: Prop, x: number, y: number, raised?: number];

/** A maker of plots that stand on `ground`, each from rows of props. */
export function plotsOn(ground: Material): (name: string, ...rows: readonly (readonly Stand[])[]) => Group {
  return (name, ...rows) => ({
    name,
    ground,
    members: rows.flat().map(([prop, x, y, raised]): Member => ({ prop, x, y, raised })),
  });
}

/** A house, with `perchers` on its roof and then its eaves. */
export function home(house: House, x: number, y: number, ...perchers: readonly Prop[]): Stand[] {
  // They stand just in front of the house, so that they are drawn after it.
  const perched = perchers.map((prop, index): Stand => {
    const [across, down] = house.perches[index];
    return [prop, x + across, y + 8, 8 - down];
  });
  return [[house, x, y], ...perched];
}

/** Props side by side from `x` rightwards, each a little in front of or behind its neighbours, the foremost at `y`. */
export function row(x: number, y: number, ...props: readonly Prop[]): Stand[] {
  const GAP = 8;
  const STAGGER = [0, -16, -8, -24];
  let left = x;
  return props.map((prop, index): Stand => {
    left += prop.width + GAP;
    return [prop, left - GAP - prop.width / 2, y + STAGGER[index % STAGGER.length]];
  });
}
