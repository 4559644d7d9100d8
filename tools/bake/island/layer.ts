import { codeOfLight, halve, LIGHT_OF_CODE } from "../plates/light";
import { CLEAR } from "../plates/plate";
import { type Box, scaled } from "../../../assets/island/kit/box";
import { filledPicture, type Picture } from "./picture";

/** A shrunk pixel is kept when this much of it is painted... */
const LEAST_COVER = 0.25;
/** ...or when it is this much brighter than the ground, so that a small lamp keeps its light. */
const NOTABLY_BRIGHTER = 1.3;

/** A picture in linear light whose pixels may be partly painted. `light` is premultiplied by `cover`. */
export interface Layer extends Box {
  readonly light: Float32Array;
  readonly cover: Float32Array;
}

/** `picture`, shrunk `steps` times. Its edges must be multiples of 2 to that power. */
export function shrunkLayer(picture: Picture, steps: number): Layer {
  const box = scaled(picture, 1 / (1 << steps));
  const light = new Float32Array(box.width * box.height);
  const cover = new Float32Array(light.length);
  const { codes, width, height } = picture;
  const share = 1 / (1 << (2 * steps));
  for (let y = 0, read = 0; y < height; y++) {
    const row = (y >> steps) * box.width;
    for (let x = 0; x < width; x++, read++) {
      if (codes[read] === CLEAR) continue;
      light[row + (x >> steps)] += LIGHT_OF_CODE[codes[read]] * share;
      cover[row + (x >> steps)] += share;
    }
  }
  return { ...box, light, cover };
}

export function halvedLayer(layer: Layer): Layer {
  return { ...scaled(layer, 0.5), light: halve(layer.light, layer.width), cover: halve(layer.cover, layer.width) };
}

/** A mask has no half measures, so each pixel that is kept takes in the ground that would show through it. */
export function flattened(layer: Layer, groundLight: number): Picture {
  const picture = filledPicture(layer, CLEAR);
  for (let index = 0; index < picture.codes.length; index++) {
    const cover = layer.cover[index];
    const light = layer.light[index] + groundLight * (1 - cover);
    if (cover >= LEAST_COVER || light >= groundLight * NOTABLY_BRIGHTER) picture.codes[index] = codeOfLight(light);
  }
  return picture;
}
