/** Finds each name on a map a place beside its landmark, clear of every marker and of the other names. */
import type { Rect } from "../../math/rect";
import { clamp } from "../../math/scalar";

/** A name keeps this much room round it, which its frame fills when it is selected. */
export const LABEL_RIM = 1;

/**
 * The box of a landmark's triangle, from the landmark's middle. The triangle stands on the landmark's foot, which is up
 * to three pixels lower.
 */
const TRIANGLE: Readonly<Rect> = { left: -5, top: -7, right: 6, bottom: 4 };
/** A dot's rim is 2 pixels wide, and is drawn over a name's own. */
const DOT_RIM = 2 - LABEL_RIM;
/** How far a name may stand off from its landmark, when a marker is in the way. */
const GAPS = [0, 3, 8, 14];
/** How far it may move to one side, in eighths of its width. */
const SHIFTS = [0, -1, 1, -3, 3];
/** Beside its landmark, how far above it a name's top may be, in eighths of its height. */
const RISES = [5, 1, 9];

export interface Label {
  /** Its landmark. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Where it goes when nothing is in the way. */
  readonly isAbove: boolean;
}

/** The room that a `dot` needs. */
export function dotBox(x: number, y: number, radius: number): Rect {
  const reach = radius + DOT_RIM;
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

function triangleOf({ x, y }: Label): Rect {
  return { left: x + TRIANGLE.left, top: y + TRIANGLE.top, right: x + TRIANGLE.right, bottom: y + TRIANGLE.bottom };
}

class Layout {
  constructor(
    private readonly bounds: Readonly<Rect>,
    private readonly taken: Rect[],
  ) {}

  /** Above or below its landmark, and moved across by `shift`. */
  claimUpright(label: Label, isAbove: boolean, gap: number, shift: number): Rect | undefined {
    const { x, y, width, height } = label;
    const top = isAbove ? y + TRIANGLE.top - LABEL_RIM - gap - height : y + TRIANGLE.bottom + LABEL_RIM + gap;
    const { left, right } = this.bounds;
    return this.claim(label, clamp(x - (width >> 1) + shift, left + LABEL_RIM, right - LABEL_RIM - width), top);
  }

  /** The nearest free place of all. */
  claimAny(label: Label): Rect | undefined {
    const { x, y, width, height, isAbove } = label;
    for (const gap of GAPS) {
      for (const eighths of SHIFTS) {
        const shift = (width * eighths) >> 3;
        const place = this.claimUpright(label, isAbove, gap, shift) ?? this.claimUpright(label, !isAbove, gap, shift);
        if (place !== undefined) return place;
      }
      for (const rise of RISES) {
        const top = Math.max(this.bounds.top + LABEL_RIM, y - ((height * rise) >> 3));
        const place =
          this.claim(label, x + TRIANGLE.right + LABEL_RIM + gap, top) ??
          this.claim(label, x + TRIANGLE.left - LABEL_RIM - gap - width, top);
        if (place !== undefined) return place;
      }
    }
    return undefined;
  }

  private claim({ width, height }: Label, x: number, y: number): Rect | undefined {
    const bounds = this.bounds;
    const left = x - LABEL_RIM;
    const top = y - LABEL_RIM;
    const right = x + width + LABEL_RIM;
    const bottom = y + height + LABEL_RIM;
    if (left < bounds.left || top < bounds.top || right > bounds.right || bottom > bounds.bottom) return undefined;
    for (const other of this.taken) {
      if (top < other.bottom && other.top < bottom && left < other.right && other.left < right) return undefined;
    }
    const place = { left: x, top: y, right: x + width, bottom: y + height };
    this.taken.push(place);
    return place;
  }
}

/** Each label's box, by its index. */
export type Places = Record<number, Rect | undefined>;

/** It yields after each search for a place, which can take a few milliseconds. */
export type Placing = Generator<undefined, Places, undefined>;

/** A label with no room, or whose landmark is outside `bounds`, gets no place. */
export function* placeLabels(labels: readonly Label[], markers: readonly Rect[], bounds: Readonly<Rect>): Placing {
  const obstacles = [...markers, ...labels.map((label) => triangleOf(label))];
  const shown: number[] = [];
  labels.forEach(({ x, y }, index) => {
    if (x >= bounds.left && x < bounds.right && y >= bounds.top && y < bounds.bottom) shown.push(index);
  });
  const leftOutOf = (places: Places): number[] => shown.filter((index) => places[index] === undefined);
  function* arrange(favoured: readonly number[]): Placing {
    const layout = new Layout(bounds, [...obstacles]);
    const places: Places = {};
    for (const index of favoured) {
      yield;
      places[index] = layout.claimAny(labels[index]);
    }
    // Those that can have their usual places take them next, so that a marker moves as few names as it can.
    for (const index of shown) places[index] ??= layout.claimUpright(labels[index], labels[index].isAbove, 0, 0);
    for (const index of leftOutOf(places)) {
      yield;
      if (!favoured.includes(index)) places[index] = layout.claimAny(labels[index]);
    }
    return places;
  }

  const first = yield* arrange([]);
  const leftOut = leftOutOf(first);
  if (leftOut.length === 0) return first;
  // A name that its neighbours have hemmed in chooses before them.
  const second = yield* arrange(leftOut);
  return leftOutOf(second).length < leftOut.length ? second : first;
}
