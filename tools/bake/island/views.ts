/** Views of the description for a person to look at, with no bake. */
import type { Box } from "../../../assets/island/kit/box";
import type { District } from "../../../assets/island/kit/types";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../source/camera/screen";
import { composeView } from "./compose";
import { EXPOSURES } from "./exposures";
import type { Layout } from "./layout";
import type { Panel } from "./sheet-image";

const SCREEN = { width: SCREEN_WIDTH, height: SCREEN_HEIGHT };
/** A contact sheet shows the deepest zoom and this many farther ones. */
const CONTACT_STEPS = 5;
/** Landmarks stand on their placement, so the view looks a little above it. */
const LANDMARK_RISE = 160;

/** The box, in pixels of its zoom, round a point of the deepest zoom. */
export function viewBox(centre: { x: number; y: number }, size: { width: number; height: number }, steps: number): Box {
  const { width, height } = size;
  return { left: (centre.x >> steps) - (width >> 1), top: (centre.y >> steps) - (height >> 1), width, height };
}

/** A row for each zoom: the landmark at each exposure, and then the heart of a settlement. */
export function contactPanels(layout: Layout, { landmark, settlements, outline }: District): Panel[] {
  const area = settlements.at(0) ?? outline;
  const mean = (axis: 0 | 1): number => area.reduce((sum, point) => sum + point[axis], 0) / area.length;
  const away = ({ x, y }: { x: number; y: number }): number => Math.hypot(x - mean(0), y - mean(1));
  const street = layout.placed
    .filter(({ group }) => group !== landmark.group && group.members.some(({ prop }) => prop.category === "building"))
    .reduce((nearest, placed) => (away(placed) < away(nearest) ? placed : nearest), layout.placed[0]);
  return Array.from({ length: CONTACT_STEPS + 1 }, (_, row) => CONTACT_STEPS - row).flatMap((steps) => {
    const zoom = layout.zooms - 1 - steps;
    const panels = ({ x, y }: { x: number; y: number }, names: readonly string[]): Panel[] => {
      const picture = composeView(layout, viewBox({ x, y }, SCREEN, steps), zoom);
      return names.map((name) => ({
        label: `${x},${y},${zoom},${name}`,
        picture,
        exposure: EXPOSURES[name],
        enlarge: 1,
      }));
    };
    return [
      ...panels({ x: landmark.x, y: landmark.y - LANDMARK_RISE }, Object.keys(EXPOSURES)),
      ...panels({ x: street.x, y: street.y - LANDMARK_RISE }, ["normal"]),
    ];
  });
}
