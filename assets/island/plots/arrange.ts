/** Shorthand for laying out a plot, whose origin is the middle of its front edge. */
import type { Group, Material, Member, Prop } from "../kit/types";
import type { House } from "../props/buildings/parts";

type Facing = Pick<Member, "prop" | "flip">;

/** A prop, where it stands, and how far it is raised above that. */
export type Stand = readonly [prop: Prop | Facing, x: number, y: number, raised?: number];

function facing(prop: Prop | Facing): Facing {
  return "prop" in prop ? prop : { prop };
}

/** The prop facing left. Its picture is stored a second time, so this is for small ones. */
export function turned(prop: Prop): Facing {
  return { prop, flip: true };
}

/** A maker of plots that stand on `ground`. */
export function plotsOn(ground: Material): (name: string, stands: readonly Stand[]) => Group {
  return (name, stands) => ({
    name,
    ground,
    members: stands.map(([prop, x, y, raised]): Member => ({ ...facing(prop), x, y, raised })),
  });
}

/** A house, with up to four `perchers` on its roof and then its eaves. */
export function home(house: House, x: number, y: number, ...perchers: readonly (Prop | Facing)[]): Stand[] {
  // They stand just in front of the house, so that they are drawn after it.
  const perched = perchers.map((prop, index): Stand => {
    const [across, down] = house.perches[index];
    return [prop, x + across, y + 8, 8 - down];
  });
  return [[house, x, y], ...perched];
}

const ROW_GAP = 10;
const STAGGER = [-16, 0, -24, -8];

/** Props side by side, centred on `x`, each a little in front of or behind its neighbours and the foremost at `y`. */
export function row(x: number, y: number, ...props: readonly (Prop | Facing)[]): Stand[] {
  const widths = props.map((prop) => facing(prop).prop.width + ROW_GAP);
  let right = x - widths.reduce((total, width) => total + width, 0) / 2;
  return props.map((prop, index): Stand => {
    right += widths[index];
    return [prop, right - widths[index] / 2, y + STAGGER[index % STAGGER.length]];
  });
}
