import { createRequire } from "node:module";
import type { Brush } from "./brush";
import { DARK, GREY, PAPER } from "./pen";
import { path, type Shape } from "./shapes";
import { INK, type Tone } from "./tone";
import type { Prop } from "./types";

/** Fluent Emoji are drawn in a square of this side, with this much room under them. */
const SIDE = 32;
const PADDING = 2;
const EDGE = 1.2;
/** A colour whose lightness (0 to 255) is under the first is dark, and under the second grey. */
const DARK_BELOW = 70;
const GREY_BELOW = 105;
/** A part smaller than this many pixels is too small to outline. */
const SMALLEST_OUTLINED = 7;

const load = createRequire(import.meta.url);

interface Part {
  readonly shape: Shape;
  readonly tone: Tone;
}

function toneOf(colour: string): Tone {
  const digits = colour.length === 3 ? colour.replace(/./g, "$&$&") : colour;
  const [red, green, blue] = Buffer.from(digits, "hex");
  const lightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  if (lightness < DARK_BELOW) return DARK;
  return lightness < GREY_BELOW ? GREY : PAPER;
}

function partsOf(name: string): Part[] {
  // The set is megabytes of JSON, so it is read only when an icon is first painted.
  const { icons } = load("@iconify-json/fluent-emoji-flat/icons.json") as { icons: Record<string, { body: string }> };
  if (!Object.hasOwn(icons, name)) {
    throw new Error(`There is no icon "${name}". Use a name from @iconify-json/fluent-emoji-flat, such as "teapot".`);
  }
  const parts = [...icons[name].body.matchAll(/<path fill="#(\w+)"[^>]*? d="([^"]+)"/g)];
  if (parts.length === 0) throw new Error(`The icon "${name}" has no filled paths. Choose another.`);
  return parts.map(([, colour, data]) => ({ shape: path(data), tone: toneOf(colour) }));
}

/** Paints a Fluent Emoji's filled paths in three tones, outlined, standing on 0,0 and about `size` px across. */
export function paintIcon(brush: Brush, name: string, size: number): void {
  const parts = partsOf(name);
  const scale = size / (SIDE - 2 * PADDING);
  brush.posed({ x: (-SIDE / 2) * scale, y: (PADDING - SIDE) * scale, scale }, () => {
    for (const { shape, tone } of parts) brush.stroke(shape, tone === PAPER ? INK : PAPER, (3 * EDGE) / scale);
    for (const { shape, tone } of parts) {
      const [left, top, right, bottom] = shape.computeTightBounds();
      const large = Math.min(right - left, bottom - top) * scale >= SMALLEST_OUTLINED;
      if (large) brush.stroke(shape, INK, (2 * EDGE) / scale);
      brush.fill(shape, large || tone === PAPER ? tone : INK);
    }
  });
}

/** Any Fluent Emoji as a prop. It needs about 26 px to be recognisable. */
export function icon(name: string, size: number): Prop {
  return {
    kind: name.replaceAll("-", " "),
    variation: `icon ${size}`,
    category: "thing",
    width: size,
    height: size,
    paint(brush: Brush): void {
      paintIcon(brush, name, size);
    },
  };
}
