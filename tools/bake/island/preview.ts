/** Shows whatever a module of the description exports, as the device would. */
import type { Animation, Group, Material, Prop } from "../../../assets/island/kit/types";
import { PLAIN_GROUND } from "./art";
import { aligned, bottomOf, grown, intersection, isEmpty, rightOf, scaled } from "../../../assets/island/kit/box";
import { canvasOf, nameOf, paintProp } from "./paint";
import { swatch } from "./patches";
import { drawPicture, paintedBox, type Picture } from "./picture";
import type { Panel } from "./sheet-image";
import { paintedBoxOf, stampsOf, TIERS } from "./stamps";

const SWATCH = { left: 0, top: 0, width: 512, height: 192 };
const LARGEST_ENLARGED = 260;
const BORDER = 4;

export interface PreviewOptions {
  /** Keeps what has one of these in its name or its export's name. */
  readonly only?: readonly string[];
  readonly steps: number;
  readonly exposures: readonly number[];
  /** By default, small pictures are doubled. */
  readonly enlarge?: number;
}

export interface Preview {
  readonly panels: readonly Panel[];
  readonly notes: readonly string[];
}

interface Subject {
  readonly exportName: string;
  readonly label: string;
  readonly item: Group | Material;
  readonly isProp?: boolean;
}

function findSubjects(value: unknown, exportName: string, seen: Set<unknown>): Subject[] {
  if (typeof value !== "object" || value === null || seen.has(value)) return [];
  seen.add(value);
  const alone = (prop: Prop, label: string): Subject => {
    return { exportName, label, item: { name: label, members: [{ prop, x: 0, y: 0 }] }, isProp: true };
  };
  if ("kind" in value && "paint" in value) return [alone(value as Prop, nameOf(value as Prop))];
  if ("frames" in value && "name" in value) {
    const { name, frames } = value as Animation;
    return frames.map((frame, index) => alone(frame, `${name} ${index}`));
  }
  if ("members" in value || "element" in value) {
    const item = value as Group | Material;
    return [{ exportName, label: item.name, item }];
  }
  return Object.values(value).flatMap((inner) => findSubjects(inner, exportName, seen));
}

function groupPicture(group: Group, steps: number): Picture {
  const box = aligned(grown(scaled(paintedBoxOf(group), 1 / (1 << steps)), BORDER), BORDER);
  const stamps = TIERS.flatMap((tier) => stampsOf(group, tier, steps));
  const picture = swatch(group.ground ?? PLAIN_GROUND, box, steps);
  for (const { art, x, y } of stamps) drawPicture(picture, art.at(steps), x >> steps, y >> steps);
  return picture;
}

function warningsFor(prop: Prop): string[] {
  const painted = paintedBox(paintProp(prop));
  if (isEmpty(painted)) return [`Warning: "${nameOf(prop)}" paints nothing.`];
  const inner = intersection(painted, grown(canvasOf(prop), -1));
  if (inner.width === painted.width && inner.height === painted.height) return [];
  const reach = `x ${painted.left}..${rightOf(painted)}, y ${painted.top}..${bottomOf(painted)}`;
  return [`Warning: "${nameOf(prop)}" is cut off (it reaches ${reach}). Raise its width or height.`];
}

function megapixels(boxes: readonly { width: number; height: number }[]): string {
  return (boxes.reduce((sum, { width, height }) => sum + width * height, 0) / 1e6).toFixed(2);
}

export function preview(exports: Readonly<Record<string, unknown>>, options: PreviewOptions): Preview {
  const { only, steps, exposures } = options;
  const subjects = Object.entries(exports)
    .flatMap(([name, value]) => findSubjects(value, name, new Set()))
    .filter(({ exportName, label }) => {
      return only?.some((part) => `${exportName} ${label}`.toLowerCase().includes(part.toLowerCase())) ?? true;
    })
    .filter((subject, index, all) => all.findIndex(({ label }) => label === subject.label) === index);
  const panels = subjects.flatMap(({ label, item }) => {
    const picture = "members" in item ? groupPicture(item, steps) : swatch(item, SWATCH, steps);
    const enlarge = options.enlarge ?? (Math.max(picture.width, picture.height) <= LARGEST_ENLARGED ? 2 : 1);
    return exposures.map((exposure) => ({ label, picture, exposure, enlarge }));
  });
  const groups = subjects.flatMap(({ item, isProp }) => ("members" in item && isProp !== true ? [item] : []));
  const props = [
    ...new Set(subjects.flatMap(({ item }) => ("members" in item ? item.members : []).map((m) => m.prop))),
  ];
  const areas =
    `${props.length} props, ${megapixels(props.map(paintProp))} MP painted; ` +
    `${groups.length} groups, ${megapixels(groups.map(paintedBoxOf))} MP of boxes.`;
  return { panels, notes: [...props.flatMap(warningsFor), areas] };
}
