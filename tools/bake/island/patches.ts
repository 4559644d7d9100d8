/** Each material's ground patches, at each composed zoom. */
import type { Material } from "../../../assets/island/kit/types";
import { TILE_HEIGHT, TILE_WIDTH } from "../../../source/imaging/plate-format";
import { GROUND_VARIANTS, groundVariant, quadrantVariant } from "../../../source/world/scene-format";
import { codeOfLight, codesOfLight, halve, lightOfCodes } from "../plates/light";
import { TILE_PIXELS } from "../plates/plate";
import { bottomOf, type Box, indexIn, rightOf } from "../../../assets/island/kit/box";
import { memoized } from "../../../assets/island/kit/memo";
import { paintPatch, TILE_BOX } from "./paint";
import { filledPicture, type Picture } from "./picture";
import { COARSEST_STEPS, COMPOSED_ZOOMS } from "./zooms";

type SpanPainter = (y: number, left: number, right: number) => void;

export interface Ground {
  /** The mean, in linear light. */
  readonly light: number;
  /** What it is filled with where it is flat. */
  readonly code: number;
  /** The variants for each number of steps out from the deepest zoom; none where it is flat. */
  readonly patches: readonly (readonly Picture[])[];
}

function shrunkVariants(finer: readonly Float32Array[], finerSteps: number): Float32Array[] {
  const halves = finer.map((light) => halve(light, TILE_WIDTH));
  const [width, height] = [TILE_WIDTH / 2, TILE_HEIGHT / 2];
  return finer.map((_, variant) => {
    const light = new Float32Array(TILE_PIXELS);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const half = halves[quadrantVariant(variant, quadrant, COARSEST_STEPS - finerSteps)];
      const corner = (quadrant >> 1) * height * TILE_WIDTH + (quadrant & 1) * width;
      for (let y = 0; y < height; y++) light.set(half.subarray(y * width, (y + 1) * width), corner + y * TILE_WIDTH);
    }
    return light;
  });
}

export const groundOf = memoized((material: Material): Ground => {
  let variants = Array.from({ length: GROUND_VARIANTS }, (_, variant) =>
    lightOfCodes(paintPatch(material, variant).codes),
  );
  let sum = 0;
  for (const variant of variants) for (const pixel of variant) sum += pixel;
  const light = sum / (GROUND_VARIANTS * TILE_PIXELS);
  const code = codeOfLight(light);
  const markedZooms = material.paint === undefined ? 0 : (material.markedZooms ?? COMPOSED_ZOOMS);
  const patches: Picture[][] = [];
  for (let steps = 0; steps <= COARSEST_STEPS; steps++) {
    if (steps > 0) variants = shrunkVariants(variants, steps - 1);
    patches.push(steps < markedZooms ? variants.map((variant) => ({ ...TILE_BOX, codes: codesOfLight(variant) })) : []);
  }
  return { light, code, patches };
});

/** Paints the pixels from `left` up to `right` of one row with a material, as far as they lie in the picture. */
export function groundPainter(picture: Picture, material: Material, steps: number): SpanPainter {
  const { code, patches } = groundOf(material);
  const variants = patches[steps];
  return (y, left, right) => {
    const end = Math.min(right, rightOf(picture));
    const row = Math.floor(y / TILE_HEIGHT);
    let x = Math.max(left, picture.left);
    if (variants.length === 0 && x < end) picture.codes.fill(code, indexIn(picture, x, y), indexIn(picture, end, y));
    while (variants.length > 0 && x < end) {
      const column = Math.floor(x / TILE_WIDTH);
      const { codes } = variants[groundVariant(column, row, COARSEST_STEPS - steps)];
      const start = indexIn(TILE_BOX, x - column * TILE_WIDTH, y - row * TILE_HEIGHT);
      const count = Math.min(end, (column + 1) * TILE_WIDTH) - x;
      picture.codes.set(codes.subarray(start, start + count), indexIn(picture, x, y));
      x += count;
    }
  };
}

/** A stretch of nothing but `material`. */
export function swatch(material: Material, box: Box, steps: number): Picture {
  const picture = filledPicture(box, 0);
  const paint = groundPainter(picture, material, steps);
  for (let y = box.top; y < bottomOf(box); y++) paint(y, box.left, rightOf(box));
  return picture;
}
