/** Puts walls, roofs and openings together. */
import type { Brush } from "../../../kit/brush";
import { ellipse, line, path, type Point, polygon, rect } from "../../../kit/shapes";
import { WHITE } from "../../../kit/tone";
import type { Prop } from "../../../kit/types";
import { block, spread, steps } from "./geometry";
import { blank } from "./openings";
import { clad, STOREY, type Surface } from "./surfaces";
import { castShadow, cornice, type Painter, placed } from "./trim";

const OVERHANG = 16;
/** How much of the roof shows behind a gable that faces the viewer. */
const GABLE_DEPTH = 72;
/** Room above the ridge for chimneys and their smoke. */
const HEADROOM = 124;

export type RoofForm = "pitched" | "hipped" | "rounded" | "gable" | "stepped";

/** One box of a building, under its own roof. */
export interface Wing {
  readonly x?: number;
  readonly width: number;
  readonly wall: Surface;
  /** The ground floor's wall, where it differs. */
  readonly base?: Surface;
  readonly roof: Surface;
  readonly form: RoofForm;
  /** From the eaves to the ridge. */
  readonly rise?: number;
  /** The windows and doors of each storey, from the ground up, evenly spaced. */
  readonly floors: readonly (readonly Painter[])[];
  /** Dormers on the roof, or windows in the gable. */
  readonly attic?: readonly Painter[];
  /** What stands on the ridge, evenly spaced. */
  readonly ridge?: readonly Painter[];
}

function riseOf(wing: Wing): number {
  return wing.rise ?? (facesFront(wing) ? Math.round(wing.width * 0.5) : 150);
}

function ridgeHalfOf(wing: Wing): number {
  const half = wing.width / 2 + OVERHANG;
  const hip = wing.form === "rounded" ? 50 : Math.min(riseOf(wing) * 0.6, half * 0.7);
  return half - (wing.form === "pitched" ? 14 : hip);
}

function facesFront({ form }: Wing): boolean {
  return form === "gable" || form === "stepped";
}

function paintRow(brush: Brush, row: readonly Painter[], y: number, width: number): void {
  spread(row.length, -width / 2, width / 2).forEach((x, index) => placed(x, y, row[index])(brush));
}

/** A roof whose ridge runs across the screen, with its eaves at y = 0. */
function paintSlope(brush: Brush, wing: Wing): void {
  const half = wing.width / 2 + OVERHANG;
  const rise = riseOf(wing);
  const ridge = ridgeHalfOf(wing);
  if (wing.form === "rounded") {
    const waves = steps(1, 4, 1).map(() => `q${-half / 4},14 ${-half / 2},0`);
    const shape = path(
      `M${-half},0Q${-half - 4},${-rise} ${-ridge},${-rise}H${ridge}Q${half + 4},${-rise} ${half},0${waves.join("")}Z`,
    );
    clad(brush, shape, wing.roof);
  } else {
    clad(brush, polygon([-half, 0], [-ridge, -rise], [ridge, -rise], [half, 0]), wing.roof);
    if (wing.form === "hipped") brush.tint(polygon([ridge, -rise], [half, 0], [ridge + 10, 0]), -4);
    brush.limb(line([-half, 0], [-ridge, -rise], [ridge, -rise], [half, 0]), WHITE, 4);
    for (const x of spread(Math.round(ridge / 12), -ridge, ridge))
      brush.draw(rect(x - 12, -rise - 5, 24, 10, 4), WHITE);
    cornice(brush, 0, 4, 2 * half + 4);
  }
  paintRow(brush, wing.ridge ?? [], 22 - rise, 2 * ridge);
  paintRow(brush, wing.attic ?? [], -10, wing.width);
}

/** A gable that faces the viewer, with the two slopes running back from it and its eaves at y = 0. */
function paintGable(brush: Brush, wing: Wing): void {
  const half = wing.width / 2;
  const rise = riseOf(wing);
  const stepped = wing.form === "stepped";
  const eaves = stepped ? half : half + OVERHANG;
  for (const side of [-1, 1]) {
    const slope = polygon([side * eaves, 6], [0, -rise], [0, -rise - GABLE_DEPTH], [side * eaves, 6 - GABLE_DEPTH]);
    clad(brush, slope, wing.roof, side > 0 ? 1 : 0);
  }
  brush.limb(
    path(
      `M${-eaves},6v${-GABLE_DEPTH}L0,${-rise - GABLE_DEPTH}L${eaves},${6 - GABLE_DEPTH}V6M0,${-rise}v${-GABLE_DEPTH}`,
    ),
    WHITE,
    4,
  );
  const ridge = wing.ridge ?? [];
  spread(ridge.length, -half, half).forEach((x, index) => {
    placed(x, Math.round(-rise * (1 - Math.abs(x) / half)) - 36, ridge[index])(brush);
  });
  if (stepped) {
    const [tread, riser] = [half / 4.5, (rise + 24) / 5];
    const stair = `M${-half},0${`v${-riser}h${tread}`.repeat(5)}${`v${riser}h${tread}`.repeat(4)}V0Z`;
    clad(brush, path(stair), wing.wall);
    for (const step of steps(-4, 4, 1))
      cornice(brush, step * tread, Math.round((Math.abs(step) - 5) * riser) + 4, tread + 10);
    cornice(brush, 0, 6, wing.width + 8);
  } else {
    clad(brush, polygon([-half, 0], [0, -rise], [half, 0]), wing.wall);
    brush.stroke(line([6 - half, 6], [0, 16 - rise], [half - 6, 6]), -2, 18);
    brush.limb(line([-eaves, 6], [0, -rise], [eaves, 6]), WHITE, 8);
    brush.draw(ellipse(0, -rise - 6, 7), WHITE);
  }
  paintRow(brush, wing.attic ?? [], 18, half);
}

export function paintWing(brush: Brush, wing: Wing): void {
  const { width, floors } = wing;
  const eaves = -floors.length * STOREY;
  brush.posed({ x: wing.x }, () => {
    clad(brush, block(0, 0, width, -eaves), wing.wall);
    if (wing.base !== undefined) {
      clad(brush, block(0, 0, width, STOREY), wing.base);
      cornice(brush, 0, 6 - STOREY, width + 10);
    }
    brush.tint(rect(width / 2 - 12, eaves, 12, -eaves), -5);
    if (!facesFront(wing)) brush.fill(rect(-width / 2, eaves, width, 20), -2);
    brush.posed({ y: eaves }, () => (facesFront(wing) ? paintGable : paintSlope)(brush, wing));
    floors.forEach((row, floor) => paintRow(brush, row, -floor * STOREY, width - 16));
  });
}

export interface HousePlan {
  readonly kind: string;
  readonly variation?: string;
  /** From back to front, together centred on x = 0. */
  readonly wings: readonly Wing[];
  /** Painted last: signs, creepers, ladders. */
  readonly trim?: readonly Painter[];
  /** It stands this far above the ground, on whatever `trim` paints there. */
  readonly raised?: number;
}

export interface House extends Prop {
  /** Where something can sit: two places on the skyline, and then two on the eaves. */
  readonly perches: readonly Point[];
}

function perchesOf(wing: Wing, raised: number): Point[] {
  const { x = 0, width, floors, ridge = [] } = wing;
  const eaves = -floors.length * STOREY - raised;
  const rise = riseOf(wing);
  const gutters = [-1, 1].map((side): Point => [x + side * (width / 2 - 16), eaves - (facesFront(wing) ? 16 : 4)]);
  if (facesFront(wing)) {
    const slopes = [-0.5, ridge.length === 0 ? 0 : 0.3];
    return [
      ...slopes.map((share): Point => [
        x + (share * width) / 2,
        eaves - rise * (1 - Math.abs(share)) - GABLE_DEPTH + 4,
      ]),
      ...gutters,
    ];
  }
  const half = ridgeHalfOf(wing);
  const taken = spread(ridge.length, -half, half).filter((_, index) => ridge[index] !== blank);
  const free = steps(20 - half, half - 20, 8).filter((place) => taken.every((other) => Math.abs(other - place) > 44));
  const places = [0.15, 0.85].map((share) => free[Math.floor(free.length * share)] ?? (share < 0.5 ? -half : half));
  return [...places.map((place): Point => [x + place, eaves - rise]), ...gutters];
}

export function house({ kind, variation, wings, trim = [], raised = 0 }: HousePlan): House {
  const half = Math.max(...wings.map((wing) => Math.abs(wing.x ?? 0) + wing.width / 2));
  const tops = wings.map((wing) => {
    const behind = facesFront(wing) ? GABLE_DEPTH : 0;
    return wing.floors.length * STOREY + riseOf(wing) + behind + (wing.ridge === undefined ? 12 : HEADROOM);
  });
  return {
    kind,
    variation,
    category: "building",
    perches: perchesOf(
      wings.reduce((widest, wing) => (wing.width > widest.width ? wing : widest)),
      raised,
    ),
    width: 2 * (half + OVERHANG + 16),
    height: Math.max(...tops) + raised,
    solid: { width: 2 * half, depth: Math.min(200, 2 * half) },
    paint(brush: Brush): void {
      for (const { x = 0, width, floors } of raised === 0 ? wings : []) {
        castShadow(brush, x - width / 2, x + width / 2, floors.length * STOREY);
      }
      brush.posed({ y: -raised }, () => wings.forEach((wing) => paintWing(brush, wing)));
      for (const paint of trim) paint(brush);
    },
  };
}
