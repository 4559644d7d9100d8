/** Runs the description's paint functions, at the deepest zoom. */
import { createCanvas } from "@napi-rs/canvas";
import { Brush, RED_PER_CODE } from "../../../assets/island/kit/brush";
import { seeded } from "../../../assets/island/kit/seeded";
import { rect } from "../../../assets/island/kit/shapes";
import { type Material, MEMBER_GRID, type Prop } from "../../../assets/island/kit/types";
import { MAX_CODE, TILE_HEIGHT, TILE_WIDTH } from "../../../source/imaging/plate-format";
import { CLEAR } from "../plates/plate";
import { aligned, type Box, boxBetween, grown } from "../../../assets/island/kit/box";
import { memoized } from "../../../assets/island/kit/memo";
import { filledPicture, GLOWS, type Picture, trimmed, underLight } from "./picture";

/** How far paint may pass a prop's stated size: this share of it, and a margin. */
const OVERHANG = 1 / 3;
const MARGIN = 16;
const HALF = 128;

export const TILE_BOX: Box = { left: 0, top: 0, width: TILE_WIDTH, height: TILE_HEIGHT };

export function nameOf(prop: Prop): string {
  return prop.variation === undefined ? prop.kind : `${prop.kind} ${prop.variation}`;
}

function paint(box: Box, name: string, strokes: (brush: Brush) => void): Picture {
  const canvas = createCanvas(box.width, box.height).getContext("2d");
  canvas.translate(-box.left, -box.top);
  try {
    strokes(new Brush(canvas, seeded(name)));
  } catch (cause) {
    throw new Error(`Could not paint "${name}": ${String(cause)}`, { cause });
  }
  const { data } = canvas.getImageData(0, 0, box.width, box.height);
  const picture = filledPicture(box, CLEAR);
  for (let index = 0, at = 0; at < data.length; index++, at += 4) {
    if (data[at + 3] < HALF) continue;
    picture.codes[index] = Math.min(MAX_CODE, data[at] / RED_PER_CODE + 0.5) | (data[at + 1] >= HALF ? GLOWS : 0);
  }
  return picture;
}

/** All that a prop can paint on. */
export function canvasOf({ width, height }: Prop): Box {
  const reach = width * (0.5 + OVERHANG);
  const below = Math.max(height, width / 2) * OVERHANG;
  return aligned(grown(boxBetween(-reach, -height * (1 + OVERHANG), reach, below), MARGIN), MEMBER_GRID);
}

/** With its `GLOWS` marks. */
export const paintProp = memoized((prop: Prop): Picture => {
  return trimmed(
    paint(canvasOf(prop), nameOf(prop), (brush) => prop.paint(brush)),
    MEMBER_GRID,
  );
});

export function paintPatch(material: Material, variant: number): Picture {
  const patch = paint(TILE_BOX, `${material.name} ${variant}`, (brush) => {
    brush.fill(rect(0, 0, TILE_WIDTH, TILE_HEIGHT), material.tone);
    material.paint?.(brush, variant);
  });
  return underLight(patch, 0);
}
