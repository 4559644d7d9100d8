/**
 * Keeps shrunk pictures readable in one bit. Shrinking in linear light washes out ink lines and lamps, and leaves the
 * ground a little uneven, which the dither turns to speckle. None of this may move a 16 px block's light by half a stop.
 */
import { type Box, grown, scaled } from "../../../assets/island/kit/box";
import { BLACK, codeOf, type Tone, WHITE } from "../../../assets/island/kit/tone";
import { MAX_CODE } from "../../../source/imaging/plate-format";
import { clamp } from "../../../source/math/scalar";
import { codeOfLight, LIGHT_OF_CODE } from "../plates/light";
import { CLEAR } from "../plates/plate";
import { filledPicture, type Picture } from "./picture";
import { COMPOSED_ZOOMS } from "./zooms";

/** Only what the starting exposure shows is changed, so glare and gloom keep their pictures. */
const [DIMMEST, PALEST] = [codeOf(BLACK), codeOf(WHITE)];
const SHOWN = Uint8Array.from({ length: MAX_CODE + 1 }, (_, code) => clamp(code, DIMMEST, PALEST));

/** The codes that a pixel sinks for each that it lies below the mean of its four neighbours. */
const INKING = 1.1;
/** A pixel within this many codes of the ground round it becomes that ground, and a speck dims by as many. */
const UNEVENNESS = 2;
/** What stands out of anything paler is a building's detail, and no speck. */
const OPEN_GROUND = codeOf(4);

/** How one baked zoom differs from the zoom that it is shrunk from. */
interface Grade {
  /** What ground of each tone from 0 becomes. Each moves by at most one, most of them towards a tone that dithers cleanly. */
  readonly ground: readonly Tone[];
  /** What stands out of the ground at this tone or more is a light. Anything dimmer is a speck. */
  readonly dimmestLight: Tone;
  /** The codes that a light gains. */
  readonly glow: number;
  /** A speck within this many codes of the ground is lost in it. */
  readonly fade: number;
  /** The codes that clutter loses, so that buildings stand out of a crowd. Farther out, a road is as slight as that. */
  readonly hush?: number;
}

const DUSK = [0, 0, 1, 2, 4, 4, 5, 8, 8, 8, 10, 12, 12, 14, 15, 16];
/** Roads and sands brighten, or they would break up as they grow thin. */
const NIGHT = [0, 0, 2, 2, 4, 4, 5, 8, 8, 8, 11, 12, 13, 14, 15, 16];
/** Black land takes a faint stipple, which tells it from the sea once the shore is only a line. */
const CHART = NIGHT.with(0, 1).with(1, 1);
/** From the deepest baked zoom outwards. */
const GRADES: readonly Grade[] = [
  { ground: DUSK, dimmestLight: 14, glow: 1, fade: 2, hush: 2 },
  { ground: DUSK, dimmestLight: 12, glow: 3, fade: 3, hush: 3 },
  { ground: NIGHT, dimmestLight: 9, glow: 2, fade: 3 },
  { ground: NIGHT, dimmestLight: 9, glow: 3, fade: 4 },
  { ground: CHART, dimmestLight: 8, glow: 3, fade: 4 },
];

/** Clutter has at most `most` pixels paler than open ground within `reach`: a few figures have, and a wall has more. */
const CLUTTER = { reach: 3, most: 20 };
/** How far `zoomedOut` looks, in pixels of its result. */
const REACH = CLUTTER.reach + 1;

/**
 * The dark half of an unsharp mask, which gives back lines and costs little light. The bright half would turn every
 * speck into a star. Clear pixels stay clear, and count as `groundCode`.
 */
export function inked(picture: Picture, groundCode = DIMMEST): Picture {
  const { width, codes: from } = picture;
  const codes = from.slice();
  const shownAt = (index: number): number => SHOWN[from[index] === CLEAR ? groundCode : from[index]];
  for (let row = width; row < from.length - width; row += width) {
    for (let at = row + 1; at < row + width - 1; at++) {
      const code = from[at];
      if (code <= DIMMEST || code >= PALEST) continue;
      const depth = (shownAt(at - 1) + shownAt(at + 1) + shownAt(at - width) + shownAt(at + width)) / 4 - code;
      if (depth > 0) codes[at] = Math.max(DIMMEST, code - Math.floor(depth * INKING));
    }
  }
  return { ...picture, codes };
}

function halved(picture: Picture): Picture {
  const { width, codes: from } = picture;
  const half = filledPicture(scaled(picture, 0.5), 0);
  const lightOfPair = (at: number): number => LIGHT_OF_CODE[from[at]] + LIGHT_OF_CODE[from[at + 1]];
  for (let row = 0, write = 0; row < from.length; row += 2 * width) {
    for (let at = row; at < row + width; at += 2) {
      half.codes[write++] = codeOfLight((lightOfPair(at) + lightOfPair(at + width)) / 4);
    }
  }
  return half;
}

function middleOf(a: number, b: number, c: number): number {
  return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
}

function gradedCode(code: number, ground: number, grade: Grade): number {
  const excess = code - ground;
  const isLight = code >= codeOf(grade.dimmestLight);
  if (excess >= -UNEVENNESS && excess <= (isLight || code <= DIMMEST ? UNEVENNESS : grade.fade)) {
    const tone = ground - DIMMEST;
    return tone >= 0 && tone < grade.ground.length ? codeOf(grade.ground[tone]) : ground;
  }
  if (excess < 0 || code <= DIMMEST || code >= PALEST) return code;
  if (isLight) return Math.min(PALEST, code + grade.glow);
  return ground <= OPEN_GROUND ? code - UNEVENNESS : code;
}

/** Whether pale pixels run unbroken through `at`, as far as clutter is looked for: a kerb, a mast or a wall's edge. */
function isOnLine(codes: Uint8Array, at: number, stride: number): boolean {
  for (let step = -CLUTTER.reach; step <= CLUTTER.reach; step++)
    if (codes[at + step * stride] <= OPEN_GROUND) return false;
  return true;
}

function isClutter({ width, codes }: Picture, at: number): boolean {
  if (isOnLine(codes, at, 1) || isOnLine(codes, at, width)) return false;
  const { reach, most } = CLUTTER;
  let pale = 0;
  for (let middle = at - reach * width; middle <= at + reach * width && pale <= most; middle += width) {
    for (let near = middle - reach; near <= middle + reach; near++) if (codes[near] > OPEN_GROUND) pale++;
  }
  return pale <= most;
}

/** The ground round a pixel is the median of its nine, taken by rows. */
function graded(picture: Picture, grade: Grade): Picture {
  const { width, codes: from } = picture;
  const codes = from.slice();
  const { hush = 0 } = grade;
  const middleOfRow = (at: number): number => middleOf(from[at - 1], from[at], from[at + 1]);
  for (let row = width; row < from.length - width; row += width) {
    for (let at = row + 1; at < row + width - 1; at++) {
      const ground = middleOf(middleOfRow(at - width), middleOfRow(at), middleOfRow(at + width));
      const code = from[at];
      codes[at] = gradedCode(code, ground, grade);
      if (hush > 0 && code > OPEN_GROUND && code < PALEST && isClutter(picture, at)) {
        codes[at] = Math.min(codes[at], code - hush);
      }
    }
  }
  return { ...picture, codes };
}

/** What `zoomedOut` needs of the next zoom in to finish all of `box`. */
export function nearerBox(box: Box): Box {
  return scaled(grown(box, REACH), 2);
}

/** The zoom `steps` out, from an opaque picture of the next one in. Its outer `REACH` pixels are left rough. */
export function zoomedOut(nearer: Picture, steps: number): Picture {
  return inked(graded(halved(nearer), GRADES[Math.min(steps - COMPOSED_ZOOMS, GRADES.length - 1)]));
}
