/** The parts of the title picture, each painted from its own origin. */
import type { Brush } from "../island/kit/brush";
import { ellipse, line, path, polygon, rect, type Shape } from "../island/kit/shapes";
import { BLACK, WHITE } from "../island/kit/tone";

export function sparkle(x: number, y: number, radius: number): Shape {
  const [top, bottom, left, right] = [y - radius, y + radius, x - radius, x + radius];
  return path(
    `M${x} ${top}Q${x} ${y} ${right} ${y}Q${x} ${y} ${x} ${bottom}Q${x} ${y} ${left} ${y}Q${x} ${y} ${x} ${top}`,
  );
}

/** Black at the top, with a glow along the `horizon`. */
export function paintSky(brush: Brush, width: number, horizon: number): void {
  brush.fill(rect(0, 0, width, horizon), BLACK);
  [1, 2, 4, 8, 12].forEach((tone, band) => {
    const depth = Math.round(horizon * [0.5, 0.44, 0.37, 0.29, 0.16][band]);
    brush.fill(ellipse(width / 2, horizon, width * 1.1, depth), tone);
  });
  for (let star = 0; star < width / 6; star++) {
    const [x, y] = [brush.random.below(width), brush.random.below(Math.round(horizon * 0.55))];
    if (star % 11 === 0) brush.fill(sparkle(x + 0.5, y + 0.5, 5), WHITE + 8);
    else brush.fill(rect(x, y, 1, 1), WHITE);
  }
}

export function paintMoon(brush: Brush): void {
  brush.fill(ellipse(0, 0, 20), BLACK);
  brush.fill(path("M4 -15A15.5 15.5 0 1 0 13 9A13.5 13.5 0 0 1 4 -15"), WHITE);
}

/** Ripples, thickest under the town's lights. */
export function paintSea(brush: Brush, width: number, depth: number): void {
  brush.fill(rect(0, 0, width, depth), BLACK);
  for (let y = 2; y < depth; y += 3) {
    for (let ripple = 0; ripple < 16 - y / 2; ripple++) {
      brush.fill(rect(brush.random.below(width), y, brush.random.between(3, 10), 1), WHITE);
    }
  }
}

function paintHouse(brush: Brush, x: number, width: number, height: number): void {
  const [eaves, ridge] = [-height, -height - width * 0.5];
  brush.fill(rect(x + width - 5, ridge + 1, 3, 10), BLACK);
  brush.fill(polygon([x, 0], [x, eaves], [x + width / 2, ridge], [x + width, eaves], [x + width, 0]), BLACK);
  brush.stroke(line([x - 1, eaves + 1], [x + width / 2, ridge]), WHITE, 1.5);
  for (let y = eaves + 2; y < -6; y += 8) {
    for (let left = x + 3; left < x + width - 4; left += 6) {
      if (brush.random.chance(65)) brush.fill(rect(left, y, 3, 4), WHITE);
    }
  }
}

function paintWheel(brush: Brush): void {
  brush.stroke(ellipse(0, -27, 19), BLACK, 3);
  brush.stroke(line([-11, 0], [0, -27], [11, 0]), BLACK, 3);
  for (let spoke = 0; spoke < 10; spoke++) {
    const [x, y] = [19 * Math.sin(spoke * 0.628), -27 + 19 * Math.cos(spoke * 0.628)];
    brush.stroke(line([0, -27], [x, y]), BLACK, 1.5);
    brush.fill(ellipse(x, y, 3.5), BLACK);
    brush.fill(ellipse(x, y, 2), WHITE);
  }
}

function paintWindmill(brush: Brush): void {
  brush.fill(path("M-9 0L-5 -24Q0 -32 5 -24L9 0Z"), BLACK);
  for (const turn of [0.5, 2.07, 3.64, 5.21]) {
    brush.posed({ y: -25, turn }, () => brush.fill(path("M-1 0V-21H6V-6H1V0Z"), BLACK));
  }
  brush.fill(rect(-1, -15, 3, 4), WHITE);
}

function paintLighthouse(brush: Brush): void {
  const tower = polygon([-10, 0], [-6, -46], [6, -46], [10, 0]);
  brush.draw(tower, WHITE);
  brush.within(tower, () => {
    for (const y of [-37, -19]) brush.fill(polygon([-12, y + 3], [12, y - 3], [12, y + 6], [-12, y + 12]), BLACK);
  });
  brush.draw(rect(-5, -58, 10, 10), WHITE);
  brush.draw(rect(-10, -49, 20, 4), WHITE);
  brush.draw(path("M-8 -58Q0 -69 8 -58Z"), WHITE);
}

/** The island from the sea, 400 wide, standing on y = 0. */
export function paintSkyline(brush: Brush, beam: "inland" | "out to sea" = "inland"): void {
  brush.posed({ x: 352, y: -75, flip: beam === "out to sea" }, () =>
    brush.fill(path("M0 0L-162 -15L-102 -5L-182 -2L-102 3L-156 12Z"), 14),
  );
  brush.fill(path("M0 1V-8Q30 -26 70 -14T150 -6H290Q320 -8 332 -22H374Q384 -8 400 -4V1Z"), BLACK);
  brush.posed({ x: 36, y: -16 }, () => paintWindmill(brush));
  brush.posed({ x: 292, y: -5 }, () => paintWheel(brush));
  brush.posed({ x: 352, y: -22 }, () => paintLighthouse(brush));
  for (const x of [66, 77, 87, 318]) brush.fill(polygon([x - 7, -8], [x, -34 + (x % 7)], [x + 7, -8]), BLACK);
  brush.fill(path("M170 0V-34L177 -56L184 -34V0Z"), BLACK);
  brush.fill(ellipse(177, -29, 3.5), WHITE);
  const houses = [
    96, 16, 14, 113, 20, 20, 134, 15, 14, 150, 20, 24, 185, 21, 16, 207, 15, 24, 223, 21, 19, 245, 16, 14,
  ];
  for (let at = 0; at < houses.length; at += 3) paintHouse(brush, houses[at], houses[at + 1], houses[at + 2]);
}

/** 64 wide and 96 high, standing on y = 0, with the watch at the glass. */
export function paintBalloon(brush: Brush): void {
  const envelope = path("M-8 -32C-14 -42 -29 -48 -29 -67A29 27 0 0 1 29 -67C29 -48 14 -42 8 -32Z");
  for (const x of [-8, 8]) brush.limb(line([x, -32], [x * 1.15, -12]), WHITE, 1.2);
  brush.draw(envelope, WHITE);
  brush.within(envelope, () => {
    brush.fill(path("M0 -95C-30 -84 -22 -54 -5 -32H-2C-9 -54 -13 -84 0 -95"), 4);
    brush.fill(path("M0 -95C30 -84 22 -54 5 -32H2C9 -54 13 -84 0 -95"), BLACK);
    brush.fill(path("M14 -95C38 -76 24 -50 7 -32H40V-95Z"), 12);
  });
  brush.stroke(envelope, WHITE, 1.5);
  brush.draw(rect(-9, -34, 18, 4, 1), WHITE);
  brush.merge([ellipse(0, -20, 3.6), ellipse(0, -12, 5, 5)], WHITE);
  brush.merge([polygon([3, -21], [20, -18], [18, -12], [3, -18])], WHITE);
  brush.draw(rect(-11, -13, 22, 12, 2), 12);
  brush.draw(rect(-12, -14, 24, 4, 1), WHITE);
}

/** The game's name, 260 wide on a baseline at y = 0. */
export function paintLogo(brush: Brush): void {
  const bowl = (x: number): string => `M${x + 11} -12A11 12 0 1 0 ${x + 11} -11.9`;
  const g = (x: number): string => `${bowl(x)}M${x + 11} -24V4q0 11 -11 11q-7 0 -10 -4`;
  const s = (x: number): string => `M${x + 15} -21q-3 -3 -7 -3q-8 0 -8 6q0 4 8 6t8 6q0 6 -8 6q-5 0 -8 -3`;
  const letters = [
    "M0 0V-38L24 0V-38",
    "M37 0V-23",
    g(59),
    "M83 0V-38M83 -14q2 -10 11 -10t9 10V0",
    "M118 -33V-8q0 8 8 8M112 -23h14",
    g(146),
    "M170 -38V-6q0 6 5 6",
    `${bowl(195)}M206 -24V0`,
    s(218),
    s(244),
  ];
  const word = path(letters.join(""));
  brush.stroke(word, BLACK, 14);
  brush.stroke(word, WHITE, 6);
  brush.fill(sparkle(37, -38, 10), WHITE + 8);
}
