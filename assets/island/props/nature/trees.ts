import type { Brush } from "../../kit/brush";
import { curve, ellipse, line, path, type Point, polygon, rect } from "../../kit/shapes";
import { INK } from "../../kit/tone";
import type { Prop } from "../../kit/types";
import { BLOSSOM, type Clump, DARK_LEAVES, dotted, foliage, type Leaves, LEAVES, PALE_LEAVES, trunk } from "./foliage";

function tree(kind: string, variation: string, [width, height]: Point, paint: Prop["paint"]): Prop {
  return { kind, variation, category: "plant", width, height, solid: { width: 32, depth: 24 }, paint };
}

/** The clumps of a round crown of width 1, from its top at 0 to its foot at 1. */
const CROWN: readonly Clump[] = [
  [-0.03, 0.26, 0.28, 0.25],
  [0.24, 0.42, 0.2, 0.21],
  [-0.27, 0.54, 0.2, 0.22],
  [0.26, 0.72, 0.21, 0.2],
  [0.02, 0.6, 0.24, 0.22],
  [-0.15, 0.82, 0.24, 0.17],
];

function broadleaf(kind: string, variation: string, size: Point, leaves: Leaves, fruit?: Prop["paint"]): Prop {
  const [width, height] = size;
  const crown = height * 0.76;
  return tree(kind, variation, size, (brush) => {
    brush.shadow(width * 0.36);
    trunk(brush, width * 0.11, height * 0.36);
    const clumps = CROWN.map(([x, y, radiusX, radiusY]): Clump => {
      return [x * width + brush.random.between(-6, 6), y * crown - height + 4, radiusX * width, radiusY * crown];
    });
    foliage(brush, clumps, leaves);
    if (fruit) dotted(brush, [0, crown * 0.55 - height, width * 0.44, crown * 0.42], 13, () => fruit(brush));
  });
}

export const oaks = [
  broadleaf("oak", "old", [330, 350], DARK_LEAVES),
  broadleaf("oak", "broad", [290, 280], DARK_LEAVES),
  broadleaf("oak", "young", [210, 240], DARK_LEAVES),
];
export const beeches = [
  broadleaf("beech", "tall", [250, 340], LEAVES),
  broadleaf("beech", "young", [190, 250], LEAVES),
];

function apple(brush: Brush): void {
  brush.draw(ellipse(0, 0, 7), 17);
}

function pear(brush: Brush): void {
  brush.merge([ellipse(0, 2, 5.5), ellipse(0, -5, 3, 4)], 17);
}

export const appleTrees = [
  broadleaf("apple tree", "laden", [210, 210], LEAVES, apple),
  broadleaf("apple tree", "young", [170, 180], LEAVES, apple),
];
export const pearTree = broadleaf("pear tree", "laden", [170, 240], LEAVES, pear);
export const cherryTree = broadleaf("cherry tree", "in blossom", [210, 210], BLOSSOM);

function pine(variation: string, size: Point, tiers: number): Prop {
  const [width, height] = size;
  return tree("pine", variation, size, (brush) => {
    brush.shadow(width * 0.36);
    brush.draw(rect(-8, -50, 16, 50), 8);
    const rise = (height - 34) / (tiers + 0.6);
    for (let tier = 0; tier < tiers; tier++) {
      const half = (width / 2 - 2) * (1 - tier / (tiers + 0.7));
      const foot = -40 - tier * rise;
      const top = Math.max(foot - rise * 1.9, 2 - height);
      const teeth = 2 * Math.max(2, Math.round(half / 15));
      const hem = Array.from({ length: teeth + 1 }, (_, tooth): Point => {
        const along = (2 * tooth) / teeth - 1;
        return [along * half, foot + 14 * (1 - along * along) - (tooth % 2) * brush.random.between(9, 15)];
      });
      const waist = (top + foot) / 2 + 6;
      const shape = polygon([0, top], [-half * 0.48, waist], ...hem, [half * 0.48, waist]);
      brush.fill(shape, 18);
      brush.within(shape, () => {
        brush.posed({ x: 30, y: -7 }, () => brush.fill(shape, 12));
        brush.posed({ y: -7 }, () => brush.within(shape, () => brush.fill(rect(10, top, width, height), 4)));
      });
      brush.stroke(shape);
    }
  });
}

export const pines = [
  pine("tall", [220, 380], 5),
  pine("full", [210, 310], 4),
  pine("slim", [160, 270], 4),
  pine("young", [130, 180], 3),
];

function birch(variation: string, height: number, lean: number): Prop {
  return tree("birch", variation, [170, height], (brush) => {
    brush.shadow(50);
    foliage(brush, [[lean + 30, 120 - height, 40, 44]], PALE_LEAVES);
    brush.limb(curve([0, -4], [-lean, -height / 3], [lean, 70 - height]), 16, 11);
    for (let y = 20; y < height / 2; y += 21) {
      brush.stroke(line([-lean * 0.35 + (y % 2 ? -6 : 0), -y], [-lean * 0.35 + (y % 2 ? 0 : 6), -y]), INK, 3);
    }
    const clumps: Clump[] = [
      [lean, 56 - height, 46, 50],
      [lean - 32, 122 - height, 36, 40],
    ];
    foliage(brush, clumps, PALE_LEAVES);
  });
}

export const birches = [birch("tall", 300, 8), birch("leaning", 250, -9)];

export const poplar = tree("poplar", "tall", [110, 380], (brush) => {
  brush.shadow(40);
  trunk(brush, 16, 70);
  const clumps: Clump[] = [
    [0, -310, 28, 64],
    [4, -225, 44, 76],
    [-2, -125, 48, 78],
  ];
  foliage(brush, clumps, LEAVES);
});

/** The tops of a willow's curtains of leaves, back to front, and how far each hangs: all as shares of its size. */
const CURTAINS = [
  [0, 1, 0.5],
  [0.3, 0.8, 0.68],
  [-0.3, 0.84, 0.74],
  [0.13, 0.72, 0.44],
  [-0.12, 0.66, 0.36],
];

function willow(variation: string, size: Point): Prop {
  const [width, height] = size;
  return tree("willow", variation, size, (brush) => {
    brush.shadow(width * 0.38);
    trunk(brush, 34, height * 0.6);
    for (const [across, up, drop] of CURTAINS) {
      const [half, length] = [width * (across === 0 ? 0.3 : 0.18), drop * height];
      const strands = Math.round(half / 8);
      const gap = (2 * half) / strands;
      const hem = Array.from({ length: strands }, (_, strand) => {
        return `L${half - (strand + 0.5) * gap} ${length - brush.random.below(26)}L${half - (strand + 1) * gap} ${length - 44}`;
      });
      const curtain = path(
        `M${-half} ${half}C${-half} ${-half / 3} ${half} ${-half / 3} ${half} ${half}V${length - 40}${hem.join("")}Z`,
      );
      brush.posed({ x: across * width, y: 3 - up * height }, () => {
        brush.fill(curtain, 15);
        brush.within(curtain, () => {
          brush.posed({ x: 14, y: 14 }, () => brush.fill(curtain, across > 0 ? 4 : 8));
          for (let x = gap - half; x < half - 1; x += gap) {
            brush.stroke(curve([x * 0.6, 24 + brush.random.below(24)], [x, half], [x, length - 44]));
          }
        });
        brush.stroke(curtain);
      });
    }
  });
}

export const willows = [willow("great", [320, 310]), willow("small", [240, 230])];

export const deadTree = tree("dead tree", "forked", [200, 260], (brush) => {
  brush.shadow(44);
  const twigs = "M-44-160L-88-178M-50-180L-40-236M42-170L86-196L92-226M34-200L14-250M12-90L62-110L80-104";
  brush.limb(path(twigs), 12, 5);
  brush.limb(path("M-4-100Q-46-140-56-204M4-100Q44-150 36-214"), 12, 12);
  trunk(brush, 26, 116);
  brush.draw(ellipse(-1, -66, 6, 11), -4);
});

export const hawthorn = tree("hawthorn", "windswept", [230, 180], (brush) => {
  brush.shadow(60);
  brush.limb(path("M-50-4Q-56-70 10-110M-42-60Q-50-100-30-120"), 12, 13);
  const clumps: Clump[] = [
    [-16, -140, 58, 30],
    [46, -122, 62, 30],
  ];
  foliage(brush, clumps, LEAVES);
});
