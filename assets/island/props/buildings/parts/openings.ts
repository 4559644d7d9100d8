/** Windows and doors. Each is painted with 0,0 on the floor of its storey, below its middle. */
import type { Brush } from "../../../kit/brush";
import { ellipse, line, path, polygon, rect, type Shape } from "../../../kit/shapes";
import { INK, type Tone, WHITE } from "../../../kit/tone";
import { arch, block, boundsOf, type Outline, spread, steps } from "./geometry";
import { emblem } from "./signs";
import { clad, clapboard, planks, tile } from "./surfaces";
import { awning, cornice, flower, type Painter, placed } from "./trim";

/** Fills a shape with a glare, behind which `inside` stands on the middle of the bottom edge. */
export function glare(brush: Brush, shape: Shape, inside: Painter): void {
  const { left, right, bottom } = boundsOf(shape);
  brush.inGlare(() => {
    brush.fill(shape, WHITE);
    brush.within(shape, () => placed((left + right) / 2, bottom, inside)(brush));
  });
  brush.stroke(shape, INK, 4);
}

/** Fills a shape with a gentle light. Unlike a glare, it does not swallow dark shapes upon it at the far zooms. */
export function lamplit(brush: Brush, shape: Shape): void {
  brush.glowing(() => brush.draw(shape, WHITE));
}

/** Fills a shape with deep shade, in which `inside` stands on the middle of the bottom edge. */
export function gloom(brush: Brush, shape: Shape, inside: Painter): void {
  const { left, top, right, bottom } = boundsOf(shape);
  brush.inGloom(() => {
    brush.fill(shape, 2);
    brush.within(shape, () => {
      brush.fill(rect(left, bottom - Math.min(14, (bottom - top) / 6), right - left, 14), 8);
      // People and animals are painted a little whiter than white, which would show through.
      brush.lit(-2, () => placed((left + right) / 2, bottom - 2, inside)(brush));
    });
  });
  brush.stroke(shape);
}

export interface WindowStyle {
  readonly width?: number;
  readonly height?: number;
  /** How far it is above the floor. */
  readonly sill?: number;
  readonly outline?: Outline;
  readonly shutters?: boolean;
  readonly flowers?: boolean;
  /** How many lights the mullions divide a lit window into. */
  readonly lights?: number;
}

function framed(style: WindowStyle, frame: Tone, glaze: (brush: Brush, pane: Shape) => void): Painter {
  const { width = 68, height = 72, sill = 36, outline = block } = style;
  return (brush) => {
    for (const side of style.shutters === true ? [-1, 1] : []) {
      const x = side * (width / 2 + 20);
      brush.draw(block(x, -sill, 20, height), 0);
      for (const y of steps(-sill - 8, -sill - height + 4, -7)) brush.fill(block(x, y + 2, 12, 2), WHITE);
    }
    const margin = frame === WHITE ? 6 : 10;
    brush.draw(outline(0, 2 - sill, width + 2 * margin, height + margin + 2), frame, frame === WHITE ? INK : WHITE);
    glaze(brush, outline(0, -sill, width, height));
    cornice(brush, 0, 10 - sill, width + 20);
    if (style.flowers !== true) return;
    clad(brush, block(0, 24 - sill, width + 8, 18), planks(4));
    for (const x of spread(Math.round(width / 12), -width / 2, width / 2)) {
      brush.draw(ellipse(x + 5, 7 - sill, 7, 4, 0.6), 0);
      flower(brush, x, brush.random.between(0, 5) - sill);
    }
  };
}

/** Curtains looped back in the upper corners of an opening, from a rail at `y`. */
export function drape(brush: Brush, opening: Shape, y: number, size = 16): void {
  const { left, right, bottom } = boundsOf(opening);
  brush.within(opening, () => {
    for (const side of [1, -1]) {
      const swag = `h${side * size}q0,${size * 0.75} ${side * (1 - size)},${size}`;
      brush.draw(path(`M${side > 0 ? left : right},${y}${swag}V${bottom}h${side * -4}Z`), 8);
    }
  });
}

/** A blaze of light with a room behind it. Its bars keep to the top, clear of what is inside. */
export function litWindow(room: Painter, style: WindowStyle = {}): Painter {
  // A broad black frame keeps the window apart from a white wall at the far zooms.
  return framed(style, INK, (brush, pane) => {
    const { left, top, right } = boundsOf(pane);
    glare(brush, pane, room);
    const bars = steps(left, right, (right - left) / Math.round((right - left) / 22)).map(
      (x) => `M${Math.round(x)},${top}v14`,
    );
    brush.within(pane, () => {
      const light = (right - left) / (style.lights ?? 1);
      for (const x of steps(left + light, right - 1, light)) brush.draw(rect(Math.round(x) - 3, top, 6, 200), 0);
      brush.stroke(path(`M${left},${top + 14}H${right}${bars.join("")}`));
    });
    drape(brush, pane, top + 14);
  });
}

function glazingBars(brush: Brush, pane: Shape, tone: Tone): void {
  const { left, top, right, bottom } = boundsOf(pane);
  const bars = steps(bottom, top + 1, (top - bottom) / Math.round((bottom - top) / 34)).map(
    (y) => `M${left},${Math.round(y)}H${right}`,
  );
  brush.within(pane, () => brush.stroke(path(`M${(left + right) / 2},${top}V${bottom}${bars.join("")}`), tone, 4));
  brush.stroke(pane);
}

/** An unlit window with the moon on its glass. */
export function darkWindow(style: WindowStyle = {}): Painter {
  return framed({ width: 52, ...style }, WHITE, (brush, pane) => {
    const { left, bottom } = boundsOf(pane);
    brush.fill(pane, -2);
    brush.stroke(path(`M${left + 6},${bottom - 14}l10,-12m-5,17l9,-11`), WHITE, 1.5);
    glazingBars(brush, pane, WHITE);
  });
}

/** Drawn curtains, with a lamp behind them. */
export function curtainedWindow(style: WindowStyle = {}): Painter {
  return framed({ width: 52, ...style }, INK, (brush, pane) => {
    const { left, top, right, bottom } = boundsOf(pane);
    brush.glowing(() => {
      brush.fill(pane, 12);
      brush.within(pane, () => {
        for (const x of steps(left + 4, right, 8)) brush.fill(rect(x, top, 2, bottom - top), 4);
        brush.draw(path(`M0,${top}Q-2,${bottom - 20} -18,${bottom}H18Q2,${bottom - 20} 0,${top}`), 26);
      });
    });
    glazingBars(brush, pane, INK);
  });
}

/** An unglazed opening, with something in the dark behind it. */
export function hatch(inside: Painter, style: WindowStyle = {}): Painter {
  return framed(style, WHITE, (brush, pane) => gloom(brush, pane, inside));
}

export function roundWindow(radius = 20, y = -60): Painter {
  return (brush) => {
    brush.draw(ellipse(0, y, radius + 6), WHITE);
    brush.glowing(() => brush.draw(ellipse(0, y, radius), 25));
    brush.stroke(path(`M${-radius},${y}H${radius}M0,${y - radius}v${2 * radius}`), INK, 3);
  };
}

/** A shop's wares, which are named emblems and always show, and its keeper, who is lost in the glare between them. */
export interface Wares {
  readonly goods: readonly [left: string, right: string];
  readonly keeper: Painter;
}

export function showcase(brush: Brush, shape: Shape, { goods, keeper }: Wares): void {
  const { left, top, right, bottom } = boundsOf(shape);
  lamplit(brush, shape);
  [left + 26, right - 26].forEach((x, index) => {
    placed(x, bottom - 3, emblem(goods[index], 44))(brush);
    for (const jar of [-14, 0, 14]) brush.draw(rect(x + jar - 4, bottom - 68, 9, 14, 3), jar === 0 ? 8 : 0);
    brush.fill(block(x, bottom - 51, 52, 4), INK);
  });
  glare(brush, rect(left + 52, top, right - left - 104, bottom - top), keeper);
}

export function shopWindow(wares: Wares): Painter {
  const width = 156;
  return (brush) => {
    brush.draw(block(0, 0, width + 16, 118), 0, WHITE);
    for (const x of spread(3, -width / 2, width / 2)) brush.stroke(block(x, -6, width / 3 - 10, 12), WHITE);
    showcase(brush, block(0, -26, width, 80), wares);
    awning(brush, -116, width + 32, 24);
  };
}

export interface DoorStyle {
  readonly tone?: Tone;
  readonly outline?: Outline;
  /** A little tiled roof above it. */
  readonly porch?: boolean;
}

export function door({ tone = 0, outline = block, porch = false }: DoorStyle = {}): Painter {
  const detail = tone < 8 ? WHITE : INK;
  return (brush) => {
    brush.draw(outline(0, 0, 66, 112), WHITE);
    brush.draw(outline(0, 0, 54, 106), tone);
    for (const x of [-11, 11]) brush.stroke(block(x, -14, 14, 26), detail);
    brush.glowing(() => brush.draw(arch(0, -72, 32, 20), 22));
    brush.stroke(path("M0,-72v-20M0,-72l-11,-13M0,-72l11,-13"));
    brush.stroke(line([-8, -52], [6, -52]), detail, 4);
    brush.fill(ellipse(19, -54, 3.5), detail);
    brush.draw(block(0, 4, 76, 9), 14);
    if (!porch) return;
    brush.limb(path("M-36,-92l-8,-16M36,-92l8,-16"), WHITE, 4);
    clad(brush, polygon([-52, -108], [0, -144], [52, -108]), tile(4));
    brush.limb(line([-52, -108], [0, -144], [52, -108]), WHITE, 4);
  };
}

export function plankDoor(width = 56, height = 104, tone: Tone = 12): Painter {
  return (brush) => {
    const half = width / 2 - 5;
    clad(brush, block(0, 0, width, height), planks(tone));
    brush.limb(path(`M${-half},${14 - height}H${half}L${-half},-14H${half}`), WHITE, 6);
    brush.draw(ellipse(half - 4, -height / 2, 4), 0, WHITE);
  };
}

/** An archway in a stone surround, with something in the dark beyond. */
export function archway(inside: Painter, width = 100, height = 116, outline: Outline = arch): Painter {
  return (brush) => {
    clad(brush, outline(0, 0, width + 24, height + 12), clapboard());
    gloom(brush, outline(0, 0, width, height), inside);
    brush.draw(polygon([-9, -height - 16], [9, -height - 16], [6, 4 - height], [-6, 4 - height]), WHITE);
  };
}

/** Double doors standing open on the dark, or on a glare when `fill` is `glare`. */
export function openDoors(inside: Painter, width = 120, height = 116, fill = gloom): Painter {
  return (brush) => {
    fill(brush, block(0, 0, width, height), inside);
    for (const side of [-1, 1]) placed(side * (width / 2 + 18), 0, plankDoor(36, height))(brush);
    cornice(brush, 0, -height, width + 80);
  };
}

/** A window in a gable of its own, to stand on a roof. */
export function dormer(window: Painter): Painter {
  return (brush) => {
    brush.fill(polygon([46, 0], [62, -12], [62, -92], [0, -122]), 0);
    clad(brush, polygon([-46, 0], [-46, -86], [0, -120], [46, -86], [46, 0]), clapboard());
    placed(0, 28, window)(brush);
    brush.limb(line([-54, -82], [0, -122], [54, -82]), 0, 7, WHITE);
  };
}

/** A stretch of bare wall. */
export const blank: Painter = () => undefined;
