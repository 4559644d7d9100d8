/** What walls and roofs are made of. */
import type { Brush } from "../../../kit/brush";
import { ellipse, line, path, polygon, rect, type Shape } from "../../../kit/shapes";
import { INK, type Tone, WHITE } from "../../../kit/tone";
import { type Bounds, boundsOf, type Outline, spread, steps } from "./geometry";

export const STOREY = 140;

/** Covers the bounds; `clad` trims it to a shape. */
export type Surface = (brush: Brush, bounds: Bounds) => void;

/** Covers a shape with a surface and outlines it. The right-hand fraction `shaded` is turned from the moon. */
export function clad(brush: Brush, shape: Shape, surface: Surface, shaded = 0): void {
  const bounds = boundsOf(shape);
  const { left, top, right, bottom } = bounds;
  brush.within(shape, () => {
    surface(brush, bounds);
    const shade = Math.round((right - left) * shaded);
    if (shade > 0) brush.tint(rect(right - shade, top, shade, bottom - top), -4);
  });
  brush.stroke(shape);
}

function wash(brush: Brush, { left, top, right, bottom }: Bounds, tone: Tone): void {
  brush.fill(rect(left, top, right - left, bottom - top), tone);
}

/** Visits units laid in staggered courses, from the bottom up. */
function courses(bounds: Bounds, width: number, height: number, lay: (x: number, y: number) => void): void {
  steps(bounds.bottom - height, bounds.top - height, -height).forEach((y, row) => {
    for (const x of steps(bounds.left - ((row % 2) * width) / 2, bounds.right, width)) lay(x, y);
  });
}

/** Visits one random place for each `area` square pixels. */
function scatter(brush: Brush, bounds: Bounds, area: number, mark: (x: number, y: number) => void): void {
  const { left, top, right, bottom } = bounds;
  for (let count = ((right - left) * (bottom - top)) / area; count > 0; count--) {
    mark(brush.random.between(left, right), brush.random.between(top, bottom));
  }
}

export function painted(tone: Tone): Surface {
  return (brush, bounds) => wash(brush, bounds, tone);
}

/** Limewash, fallen away here and there from the bricks beneath. */
export function plaster(tone: Tone = WHITE): Surface {
  return (brush, bounds) => {
    wash(brush, bounds, tone);
    scatter(brush, bounds, 9000, (x, y) => {
      for (const shape of [rect(x, y, 16, 8), rect(x + 16, y, 16, 8), rect(x + 8, y + 8, 16, 8)])
        brush.draw(shape, 12, 2);
    });
  };
}

export const timberFrame: Surface = (brush, bounds) => {
  const { left, top, right, bottom } = bounds;
  wash(brush, bounds, WHITE);
  const panels = Math.round((right - left) / 52);
  const panel = (right - left) / panels;
  for (const floor of steps(bottom, top, -STOREY)) {
    for (const y of [floor - 4, floor - 36]) brush.stroke(line([left, y], [right, y]), 0, 8);
    spread(panels, left, right).forEach((x, index) => {
      const lean = (index % 2 === 0 ? panel : -panel) / 2;
      const head = index === 0 || index === panels - 1 ? floor - STOREY : floor - 4;
      brush.stroke(line([x - lean, floor - 36], [x + lean, head]), 0, 6);
    });
  }
  for (const x of steps(left, right + 1, panel)) brush.fill(rect(Math.round(x) - 4, top, 8, bottom - top), 0);
};

export function brick(tone: Tone = 8): Surface {
  return (brush, bounds) => {
    wash(brush, bounds, tone > 10 ? 4 : 0);
    courses(bounds, 24, 12, (x, y) => brush.fill(rect(x, y, 23, 11), brush.random.chance(10) ? tone + 4 : tone));
  };
}

/** Rounded rubble. */
export function stone(tone: Tone = 12): Surface {
  return (brush, bounds) => {
    wash(brush, bounds, tone - 10);
    for (const y of steps(bounds.bottom - 20, bounds.top - 20, -20)) {
      for (let x = bounds.left - brush.random.below(20); x < bounds.right;) {
        const width = brush.random.between(22, 48);
        brush.fill(rect(x, y, width - 2, 18, 6), tone + brush.random.pick([0, 0, 0, 0, 2, 4]));
        x += width;
      }
    }
  };
}

/** Dressed stone, whose joints are only hinted at. */
export function ashlar(tone: Tone = WHITE): Surface {
  return (brush, bounds) => {
    wash(brush, bounds, tone);
    courses(bounds, 48, 24, (x, y) => {
      if (brush.random.chance(12)) brush.fill(rect(x, y, 48, 24), tone - 2);
      if (brush.random.chance(55)) brush.fill(path(`M${x},${y}h1v23h47v1h-48Z`), 0);
    });
  };
}

function seamOf(tone: Tone): Tone {
  return tone < 4 ? WHITE : 0;
}

/** White corner boards, without which a tarred wall is lost against the ground. */
function edgeTarred(brush: Brush, { left, top, right, bottom }: Bounds, tone: Tone): void {
  for (const x of tone < 4 ? [left, right - 8] : []) brush.fill(rect(x, top, 8, bottom - top), WHITE);
}

/** Upright boards. */
export function planks(tone: Tone = 8): Surface {
  return (brush, bounds) => {
    wash(brush, bounds, tone);
    for (const x of steps(bounds.left, bounds.right, 16)) {
      brush.fill(rect(x, bounds.top, tone < 4 ? 1 : 2, bounds.bottom - bounds.top), seamOf(tone));
    }
    scatter(brush, bounds, 5000, (x, y) => brush.stroke(ellipse(x, y, 2, 5), seamOf(tone), 1));
    edgeTarred(brush, bounds, tone);
  };
}

/** Overlapping level boards. */
export function clapboard(tone: Tone = WHITE): Surface {
  return (brush, bounds) => {
    wash(brush, bounds, tone);
    courses(bounds, 120, 16, (x, y) => {
      brush.fill(rect(x, y, 120, tone < 4 ? 1 : 2), seamOf(tone));
      if (brush.random.chance(40)) brush.fill(path(`M${x},${y}h1v16h-1Zm4,7h2v2h-2Z`), seamOf(tone));
    });
    edgeTarred(brush, bounds, tone);
  };
}

export const logs: Surface = (brush, bounds) => {
  const { left, top, right, bottom } = bounds;
  wash(brush, bounds, 8);
  for (const y of steps(bottom - 20, top - 20, -20)) {
    brush.fill(rect(left, y + 2, right - left, 6), 14);
    brush.fill(rect(left, y - 1, right - left, 3), INK);
    for (const x of [left + 11, right - 11]) {
      brush.draw(ellipse(x, y + 10, 10), WHITE);
      brush.stroke(ellipse(x, y + 10, 4), INK, 1);
    }
  }
};

export function slate(tone: Tone = 4): Surface {
  return (brush, bounds) => {
    wash(brush, bounds, -2);
    courses(bounds, 24, 16, (x, y) => {
      brush.fill(rect(x, y, 22, 14), brush.random.chance(9) ? tone + 4 : tone);
      if (brush.random.chance(35)) brush.fill(rect(x, y + 12, 22, 2), WHITE);
    });
  };
}

/** Round-ended tiles, like fish scales. */
export function tile(tone: Tone = 8): Surface {
  return (brush, bounds) => {
    wash(brush, bounds, tone);
    courses(bounds, 24, 16, (x, y) => {
      const scale = path(`M${x},${y - 4}v8a12,12 0 0 0 24,0v-8`);
      brush.draw(scale, brush.random.chance(10) ? tone + 5 : tone);
    });
  };
}

export const thatch: Surface = (brush, bounds) => {
  const { left, top, right, bottom } = bounds;
  wash(brush, bounds, 12);
  const middle = (left + right) / 2;
  for (const y of steps(bottom, top + 40, -36)) {
    for (const x of steps(left, right, 7)) {
      const foot = y - brush.random.below(12);
      const straw = line([x, foot], [x - (x - middle) / 40, foot - brush.random.between(10, 24)]);
      brush.stroke(straw, brush.random.chance(x < middle ? 65 : 25) ? WHITE : 0, 2);
    }
  }
  for (const x of steps(left, right, 40)) {
    brush.draw(path(`M${x},${top - 2}v30l20,16l20,-16v-30`), 14);
    brush.stroke(path(`M${x},${top + 8}l20,16l20,-16M${x},${top + 24}l20,-16l20,16`));
  }
};

/** Corrugated iron, patched. */
export const tin: Surface = (brush, bounds) => {
  wash(brush, bounds, 4);
  for (const x of steps(bounds.left, bounds.right, 12)) {
    brush.fill(rect(x, bounds.top, 2, bounds.bottom - bounds.top), 14);
    brush.fill(rect(x + 2, bounds.top, 3, bounds.bottom - bounds.top), 0);
  }
  scatter(brush, bounds, 16000, (x, y) => {
    brush.draw(rect(x, y, 36, 28), 12);
    brush.stroke(path(`M${x + 5},${y + 5}h1m24,0h1m0,18h-1m-24,0h-1`), INK, 3);
  });
};

/** Dark panes in white bars, with the moon in some of them. */
export const glass: Surface = (brush, bounds) => {
  wash(brush, bounds, WHITE);
  for (const y of steps(bounds.top + 2, bounds.bottom, 40)) {
    for (const x of steps(bounds.left + 2, bounds.right, 28)) {
      brush.fill(rect(x, y, 24, 37), brush.random.pick([2, 4, 4, 8]));
      if (brush.random.chance(30)) brush.stroke(path(`M${x + 4},${y + 18}l12,-12m-8,20l10,-10`), WHITE);
    }
  }
};

/** Upright stripes of canvas or paint. */
export function stripes(dark: Tone = 2, width = 20): Surface {
  return (brush, bounds) => {
    wash(brush, bounds, WHITE);
    for (const x of steps(bounds.left + width, bounds.right, 2 * width)) {
      brush.fill(rect(x, bounds.top, width, bounds.bottom - bounds.top), dark);
    }
  };
}

/** Stripes that follow a dome of the given outline up to its crown. */
export function ribbed(outline: Outline, dark: Tone = 2): Surface {
  return (brush, bounds) => {
    const { left, top, right, bottom } = bounds;
    wash(brush, bounds, WHITE);
    [0.86, 0.66, 0.42, 0.14].forEach((share, index) => {
      brush.fill(
        outline((left + right) / 2, bottom, (right - left) * share, bottom - top),
        index % 2 === 0 ? dark : WHITE,
      );
    });
  };
}

/** Stripes that meet at the top, as on a round tent. */
export function gores(dark: Tone = 2, count = 9): Surface {
  return (brush, bounds) => {
    const { left, top, right, bottom } = bounds;
    wash(brush, bounds, WHITE);
    const half = (right - left) / count / 2;
    for (const x of spread(count, left, right).filter((_, index) => index % 2 === 1)) {
      brush.fill(polygon([(left + right) / 2, top], [x - half, bottom], [x + half, bottom]), dark);
    }
  };
}
