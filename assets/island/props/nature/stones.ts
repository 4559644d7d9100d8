import type { Brush } from "../../kit/brush";
import { blob, ellipse, line, path, type Point, polygon, rect } from "../../kit/shapes";
import type { Prop } from "../../kit/types";

function stone(kind: string, variation: string, [width, height]: Point, paint: Prop["paint"]): Prop {
  return { kind, variation, category: "stone", width, height, paint };
}

/** A weathered rock, with the moon on its crown and its right side in shade. */
function crag(brush: Brush, x: number, y: number, width: number, height: number): void {
  const at = (across: number, up: number): Point => [
    x + (across + brush.random.between(-4, 4) / 100) * width,
    y - (up - brush.random.below(8) / 100) * height,
  ];
  const [left, right, peak, ledge] = [at(-0.47, 0.04), at(0.47, 0.04), at(-0.1, 1), at(0.3, 0.62)];
  const shape = blob(
    left,
    left,
    at(-0.48, 0.5),
    at(-0.3, 0.66),
    at(-0.28, 0.96),
    peak,
    at(0.24, 0.98),
    ledge,
    ledge,
    at(0.48, 0.5),
    right,
    right,
    at(0, -0.04),
  );
  brush.fill(shape, 16);
  brush.within(shape, () => {
    const brow = [at(-0.6, 0.3), at(-0.3, 0.44), at(-0.16, 0.72), at(0.06, 0.7), at(0.3, 0.96)];
    brush.fill(polygon(...brow, at(0.6, 1), at(0.6, -0.2), at(-0.6, -0.2)), 12);
    const edge = [at(0.26, 1), at(0.12, 0.62), at(0.24, 0.36), at(0.06, 0.14), at(-0.3, -0.04)];
    brush.draw(polygon(...edge, at(0.6, -0.2), at(0.6, 1)), 2);
    for (let up = 0.3; up < 0.8 && height > 60; up += 56 / height) {
      brush.stroke(line(at(-0.5, up), at(-0.24, up - 0.03), at(-0.12, up + 0.04)));
    }
  });
  brush.stroke(shape);
}

function boulder(variation: string, size: Point): Prop {
  return stone("boulder", variation, size, (brush) => {
    brush.shadow(size[0] * 0.46);
    crag(brush, 0, 0, ...size);
  });
}

export const boulders = [boulder("great", [200, 140]), boulder("middling", [124, 84]), boulder("small", [68, 44])];

export const tor: Prop = {
  ...stone("tor", "split", [380, 300], (brush) => {
    brush.shadow(160);
    crag(brush, -20, -30, 220, 270);
    crag(brush, 100, -8, 170, 170);
    crag(brush, -104, 0, 160, 120);
  }),
  solid: { width: 320, depth: 60 },
};

function seaRock(kind: string, size: Point): Prop {
  const [width, height] = size;
  return stone(kind, "awash", size, (brush) => {
    brush.stroke(ellipse(0, -14, width * 0.47, 22), 16, 4);
    crag(brush, -width * 0.06, -14, width * 0.66, height - 14);
    crag(brush, width * 0.22, -6, width * 0.36, height * 0.4);
  });
}

export const seaStack = seaRock("sea stack", [280, 400]);
export const skerry = seaRock("skerry", [190, 96]);

export const pebbles = stone("pebbles", "three", [64, 28], (brush) => {
  for (const [x, y, radius] of [
    [4, -17, 11],
    [-17, -9, 12],
    [19, -6, 8],
  ]) {
    brush.draw(ellipse(x, y, radius, radius * 0.65), 16);
  }
});

export const cairn = stone("cairn", "balanced", [84, 112], (brush) => {
  brush.shadow(36);
  [38, 31, 24, 17, 10].forEach((radius, layer) => {
    brush.draw(ellipse(brush.random.between(-3, 3), -14 - layer * 22, radius, 14 - layer), layer % 2 ? 12 : 16);
  });
});

export const menhir = stone("menhir", "carved", [100, 200], (brush) => {
  brush.shadow(48);
  crag(brush, 0, 0, 100, 200);
});

export const dryWall = stone("dry wall", "tumbled", [230, 64], (brush) => {
  brush.fill(rect(-100, -6, 220, 14, 6), 0);
  [7, 6, 4].forEach((count, course) => {
    for (let index = 0; index < count; index++) {
      const shape = rect(-112 + index * 32 + (course % 2) * 14, -20 - course * 20, 31, 20, 7);
      brush.draw(shape, brush.random.pick([8, 12, 16]));
    }
  });
});

/** A starfish lies at the bottom, too deep for the moon. */
export const rockPool: Prop = {
  ...stone("rock pool", "still", [190, 84], (brush) => {
    const pool = path("M-84-40Q-70-78-6-74Q80-84 88-44Q84-6 14-8Q-76 0-84-40Z");
    brush.limb(pool, 16, 6);
    brush.inGloom(() => {
      brush.fill(pool, 2);
      brush.posed({ x: 14, y: -40 }, () => brush.limb(path("M0 0V-17M0 0L17-6M0 0L11 14M0 0L-11 14M0 0L-17-6"), 16, 6));
    });
    brush.stroke(path("M-60-48h26m-16 10h22"), 14);
  }),
  flat: true,
};

export const shell = stone("shell", "scallop", [32, 28], (brush) => {
  brush.draw(path("M-5-1L-14-14Q0-36 14-14L5-1Z"), 17);
  brush.stroke(path("M-2-5L-6-18M2-5L6-18"));
});
