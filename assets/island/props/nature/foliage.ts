/** What trees, bushes and hedges are painted with. */
import type { Brush } from "../../kit/brush";
import { ellipse, path, type Shape } from "../../kit/shapes";
import { INK, type Tone } from "../../kit/tone";

export type Clump = readonly [x: number, y: number, radiusX: number, radiusY: number];

export interface Leaves {
  readonly lit: Tone;
  readonly body: Tone;
  readonly shaded: Tone;
}

export const DARK_LEAVES: Leaves = { lit: 14, body: 4, shaded: -2 };
export const LEAVES: Leaves = { lit: 16, body: 8, shaded: 1 };
export const PALE_LEAVES: Leaves = { lit: 17, body: 12, shaded: 4 };
export const BLOSSOM: Leaves = { lit: 18, body: 16, shaded: 8 };

const SCALLOP = 24;

/** An ellipse with a scalloped edge. */
export function cloud(brush: Brush, [x, y, radiusX, radiusY]: Clump): Shape {
  const count = Math.max(7, Math.round((Math.PI * (radiusX + radiusY)) / SCALLOP));
  const at = (step: number, beyond: number): string => {
    const angle = (2 * Math.PI * step) / count;
    return `${x + (radiusX + beyond) * Math.cos(angle)} ${y + (radiusY + beyond) * Math.sin(angle)}`;
  };
  const scallops = Array.from({ length: count }, (_, step) => {
    return `Q${at(step + 0.5, brush.random.between(5, 11))} ${at(step + 1, -5)}`;
  });
  return path(`M${at(0, -5)}${scallops.join("")}Z`);
}

/** Paints `count` things at places spread over a clump. */
export function dotted(brush: Brush, [x, y, radiusX, radiusY]: Clump, count: number, paint: () => void): void {
  const start = brush.random.below(7);
  for (let index = 0; index < count; index++) {
    const reach = 0.85 * Math.sqrt((index + 0.5) / count);
    // The golden angle spreads them evenly with no rows.
    const angle = start + index * 2.4;
    brush.posed({ x: x + radiusX * reach * Math.cos(angle), y: y + radiusY * reach * Math.sin(angle) }, paint);
  }
}

/** Paints clumps of leaves, back to front, each with the moon on its upper left. */
export function foliage(brush: Brush, clumps: readonly Clump[], leaves: Leaves): void {
  for (const clump of clumps) {
    const [x, y, radiusX, radiusY] = clump;
    const shape = cloud(brush, clump);
    brush.fill(shape, leaves.lit);
    brush.within(shape, () => {
      brush.fill(cloud(brush, [x + radiusX * 0.16, y + radiusY * 0.26, radiusX, radiusY]), leaves.body);
      brush.fill(cloud(brush, [x + radiusX * 0.5, y + radiusY * 0.9, radiusX, radiusY * 0.8]), leaves.shaded);
      const mark = leaves.body > 4 ? INK : leaves.lit + 2;
      dotted(brush, clump, Math.round((radiusX * radiusY) / 600), () => brush.stroke(path("M-5-1q5 7 10 0"), mark));
    });
    brush.stroke(shape);
  }
}

export function trunk(brush: Brush, width: number, height: number): void {
  const half = width / 2;
  const flank = (side: number): string => `${side * half} ${-height * 0.1}`;
  const shape = path(
    `M${-half * 1.9} 0Q${flank(-1)} ${-half * 0.9} ${-height * 0.6}L${-half * 1.8} ${-height}H${half * 1.8}` +
      `L${half * 0.9} ${-height * 0.6}Q${flank(1)} ${half * 1.9} 0Q0 7 ${-half * 1.9} 0Z`,
  );
  brush.fill(shape, 12);
  brush.within(shape, () => {
    brush.fill(ellipse(half * 1.5, -height / 2, half * 1.4, height), 4);
    brush.stroke(path(`M${-half * 0.4} -8v${-height * 0.2}m2-10v${-height * 0.2}`));
  });
  brush.stroke(shape);
}
