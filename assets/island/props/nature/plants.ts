/** Everything that grows lower than a tree. */
import type { Brush } from "../../kit/brush";
import { curve, ellipse, line, path, type Point, rect } from "../../kit/shapes";
import { INK, type Tone } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { type Clump, DARK_LEAVES, dotted, foliage, type Leaves, LEAVES, PALE_LEAVES } from "./foliage";

function plant(kind: string, variation: string, [width, height]: Point, paint: Prop["paint"]): Prop {
  return { kind, variation, category: "plant", width, height, paint };
}

function shrub(kind: string, variation: string, size: Point, leaves: Leaves, bloom?: Prop["paint"]): Prop {
  const [width, height] = size;
  return plant(kind, variation, size, (brush) => {
    brush.shadow(width * 0.42);
    const clumps: Clump[] = [
      [width * 0.08, -height * 0.56, width * 0.36, height * 0.4],
      [-width * 0.14, -height * 0.34, width * 0.32, height * 0.33],
    ];
    foliage(brush, clumps, leaves);
    if (bloom) dotted(brush, [0, -height / 2, width * 0.4, height * 0.4], 8, () => bloom(brush));
  });
}

function rosette(brush: Brush): void {
  brush.draw(ellipse(0, 0, 7), 17);
  brush.stroke(path("M-2 1a2.5 2.5 0 1 1 3 2"), INK, 1.5);
}

export const bushes = [shrub("bush", "large", [140, 100], LEAVES), shrub("bush", "small", [96, 68], PALE_LEAVES)];
export const hedges = [shrub("hedge", "high", [130, 110], LEAVES), shrub("hedge", "low", [124, 88], LEAVES)];
export const roseBush = shrub("rose bush", "white", [110, 86], DARK_LEAVES, rosette);
export const gorse = shrub("gorse", "in flower", [124, 72], DARK_LEAVES, (brush) => brush.fill(ellipse(0, 0, 3), 18));

interface Stems {
  readonly count: number;
  readonly tone: Tone;
  /** Paints what each stem carries, at its tip. */
  readonly head?: Prop["paint"];
}

/** Stems that fan out from one root. */
function fan(kind: string, variation: string, size: Point, { count, tone, head }: Stems): Prop {
  const [width, height] = size;
  const room = head ? 14 : 4;
  return plant(kind, variation, size, (brush) => {
    const tips = Array.from({ length: count }, (_, stem): Point => {
      const along = (2 * stem) / (count - 1) - 1;
      const rise = (1 - 0.35 * along * along) * (brush.random.between(72, 100) / 100);
      return [along * (width / 2 - room), (room - height) * rise];
    });
    for (const [x, y] of tips) brush.limb(curve([x * 0.35, -2], [x * 0.45, y * 0.7], [x, y]), tone, 3);
    if (head) for (const [x, y] of tips) brush.posed({ x, y, turn: x / width }, () => head(brush));
  });
}

function daisy(brush: Brush): void {
  const petals = [0, 1, 2, 3, 4].map((petal) => ellipse(5 * Math.sin(petal * 1.26), -5 * Math.cos(petal * 1.26), 3.4));
  brush.merge(petals, 17);
  brush.fill(ellipse(0, 0, 2.4), INK);
}

function bells(brush: Brush): void {
  for (const tier of [3, 2, 1, 0]) brush.draw(ellipse(tier % 2 ? 3 : -3, tier * 8 - 8, 4 + tier, 5), 17);
}

function sunflowerHead(brush: Brush): void {
  brush.posed({ scale: 1.7 }, () => daisy(brush));
  brush.fill(ellipse(0, 0, 6.5), INK);
}

function plume(tone: Tone, length: number): Prop["paint"] {
  return (brush) => brush.draw(ellipse(0, 0, 4.5, length), tone);
}

export const reeds = [
  fan("reeds", "tall", [110, 130], { count: 7, tone: 16 }),
  fan("reeds", "low", [84, 84], { count: 7, tone: 16 }),
];
export const bulrushes = fan("bulrushes", "ripe", [96, 140], { count: 5, tone: 16, head: plume(16, 12) });
export const duneGrass = fan("dune grass", "tuft", [96, 60], { count: 6, tone: 16 });
export const tussock = fan("tussock", "tuft", [60, 38], { count: 5, tone: 16 });
export const daisies = fan("daisies", "open", [76, 52], { count: 4, tone: 16, head: daisy });
export const foxgloves = fan("foxgloves", "tall", [72, 92], { count: 3, tone: 16, head: bells });
export const sunflowers = fan("sunflowers", "tall", [104, 140], { count: 3, tone: 16, head: sunflowerHead });
export const heather = fan("heather", "in flower", [84, 46], { count: 7, tone: 8, head: plume(15, 7) });
export const lavender = fan("lavender", "in flower", [84, 64], { count: 6, tone: 16, head: plume(17, 10) });

export const fern = plant("fern", "open", [110, 66], (brush) => {
  for (const turn of [-1.15, 1.15, -0.55, 0.55, 0]) {
    brush.posed({ y: -3, turn }, () => {
      const leaflets = [1, 2, 3, 4, 5].map(
        (step) => `M${step * 1.6 - 13} ${-step * 9 - 13}L0 ${-step * 9 - 6}l${13 - step * 1.6}-7`,
      );
      brush.limb(path(`M0 0V-58${leaflets.join("")}`), 16, 2.6);
    });
  }
});

function toadstool(brush: Brush, cap: Tone, spots: Tone): void {
  brush.draw(rect(-4, -16, 8, 16, 3), 16);
  brush.draw(path("M-15-14Q-13-32 0-32T15-14Z"), cap);
  for (const [x, y] of [
    [-7, -19],
    [1, -26],
    [7, -19],
  ])
    brush.fill(ellipse(x, y, 2.4), spots);
}

export const toadstools = plant("toadstools", "spotted", [60, 36], (brush) => {
  brush.posed({ x: -12 }, () => toadstool(brush, 16, INK));
  brush.posed({ x: 16, scale: 0.7, turn: 0.2 }, () => toadstool(brush, 16, INK));
});

export const glowCaps = plant("toadstools", "glowing", [70, 44], (brush) => {
  brush.glowing(() => {
    brush.posed({ x: 10, scale: 1.25 }, () => toadstool(brush, 28, 19));
    brush.posed({ x: -20, scale: 0.8, turn: -0.2 }, () => toadstool(brush, 28, 19));
  });
});

export const pumpkin = plant("pumpkin", "ripe", [60, 48], (brush) => {
  brush.shadow(24);
  brush.limb(path("M0-34q0-8 7-10"), 8, 4);
  for (const radius of [27, 17, 7]) brush.draw(ellipse(0, -18, radius, 18), 15);
});

function lilyPads(variation: string, flowering: boolean): Prop {
  const paint = (brush: Brush): void => {
    for (const [x, y, scale] of [
      [-34, -40, 0.8],
      [30, -34, 1],
      [-14, -14, 1.1],
    ]) {
      brush.posed({ x, y, scale, flip: brush.random.chance(50) }, () =>
        brush.draw(path("M0 0L22-4A24 11 0 1 0 21 5Z"), 12),
      );
    }
    if (flowering) brush.draw(path("M18-34L12-50L24-44L30-58L36-44L48-50L42-34Z"), 19);
  };
  return { ...plant("lily pads", variation, [120, 60], paint), flat: true };
}

export const lilies = [lilyPads("bare", false), lilyPads("in flower", true)];

export const seaweed: Prop = {
  ...plant("seaweed", "stranded", [90, 36], (brush) => {
    brush.stroke(path("M-40-16q14-16 28-2t26-4t26 0M-12-18q8 16 30 12M-4-16q4-14 18-14"), 0, 4);
    for (const x of [-28, 4, 30]) brush.draw(ellipse(x, -20, 4), 8);
  }),
  flat: true,
};

export const stump = plant("stump", "sawn", [76, 54], (brush) => {
  brush.shadow(28);
  brush.draw(path("M-35 0Q-23-8-23-40H23Q23-8 35 0Q0 9-35 0Z"), 8);
  brush.stroke(path("M-10-4V-24M9-2V-20"));
  brush.draw(ellipse(0, -40, 23, 10), 16);
  brush.stroke(ellipse(0, -40, 11, 4));
});

/** Something sleeps in its hollow end. */
export const hollowLog = plant("log", "hollow", [190, 76], (brush) => {
  brush.shadow(74);
  brush.limb(line([-30, -50], [-44, -68]), 12, 9);
  brush.draw(path("M60-58H-72Q-98-30-72 0H60Z"), 8);
  brush.stroke(path("M-66-51H40"), 16, 5);
  brush.stroke(path("M-60-36h44m16 6h26M-50-14h56"));
  brush.draw(ellipse(60, -29, 29), 16);
  brush.inGloom(() => {
    brush.fill(ellipse(60, -29, 23), 0);
    brush.merge([ellipse(60, -21, 14, 11), ellipse(51, -34, 5), ellipse(69, -34, 5)], 16);
    brush.stroke(path("M52-23q3 3 6 0M63-23q3 3 6 0M60-17v1"));
  });
});

export const driftwood = plant("driftwood", "bleached", [150, 48], (brush) => {
  brush.shadow(50);
  brush.limb(path("M10-14L34-40M-30-12L-48-32"), 16, 5);
  brush.limb(path("M-66-8Q-10-22 66-8"), 16, 11);
  brush.stroke(path("M-30-13q20-3 36-2"), INK, 1.5);
});
