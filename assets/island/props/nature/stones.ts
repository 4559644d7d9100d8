import type { Brush } from "../../kit/brush";
import { ellipse, line, path, type Point, polygon, rect } from "../../kit/shapes";
import type { Prop } from "../../kit/types";

function stone(kind: string, variation: string, [width, height]: Point, paint: Prop["paint"]): Prop {
  return { kind, variation, category: "stone", width, height, paint };
}

/** A rock of three facets: a lit top, a front and a shaded right side. */
function crag(brush: Brush, x: number, y: number, width: number, height: number): void {
  const at = (across: number, up: number): Point => [
    x + (across + brush.random.between(-3, 3) / 100) * width,
    y - (up - brush.random.below(7) / 100) * height,
  ];
  const [left, shoulder, peak, ridge] = [at(-0.46, 0.05), at(-0.38, 0.62), at(-0.14, 0.98), at(0.2, 0.92)];
  const [flank, right, toe, middle] = [at(0.4, 0.5), at(0.46, 0.06), at(0.14, 0), at(0.06, 0.58)];
  brush.draw(polygon(left, shoulder, middle, toe), 12);
  brush.draw(polygon(middle, ridge, flank, right, toe), 2);
  brush.draw(polygon(shoulder, peak, ridge, middle), 16);
  if (height > 60) brush.stroke(line(at(-0.2, 0.56), at(-0.14, 0.38), at(-0.24, 0.22)));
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
