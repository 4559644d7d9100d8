/** Whether a photograph shows a target, how well, and if not, why not. */
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import type { View } from "../../camera/view";
import { idiv } from "../../math/int32";
import { LEAST_TARGET_PIXELS, type Target } from "./hunt-format";

/** Screen pixels from the centre within which a target counts, and within which it earns a star. */
const REACH_X = 84;
const REACH_Y = 60;
const CENTRED = 28;
/** Sizes on the screen. */
const LARGE_PIXELS = 40;
const TOO_LARGE_PIXELS = 2 * SCREEN_WIDTH;
/** Steps from the best exposure within which it earns a star. */
const WELL_EXPOSED = 4;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A target as it is at the moment of a photograph. */
export interface Sight {
  /** Its centre, in world pixels. */
  readonly x: number;
  readonly y: number;
  /** The steps by which the light where it stands has brightened it. */
  readonly lift: number;
  /** The player could not centre it: the camera was following, or was a trail camera. */
  readonly countsAnywhere: boolean;
  /** A reason of its own why it cannot count, which is given if it is in the frame. */
  readonly obstacle?: string;
  /** The other half of a pair, in world pixels. */
  readonly partner?: Spot;
}

export interface Mark {
  readonly hasStar: boolean;
  readonly remark: string;
}

export interface Grade {
  readonly framing: Mark;
  readonly size: Mark;
  readonly light: Mark;
  readonly stars: number;
}

/** It has either a `grade` or a `fault`. */
export interface Verdict {
  readonly target: Target;
  /** Where the target is on the screen. */
  readonly x: number;
  readonly y: number;
  /** Where the other half of a pair is on the screen. */
  readonly partner?: Spot;
  /** From where the player aimed, in screen pixels. */
  readonly distance: number;
  readonly grade?: Grade;
  readonly fault?: string;
}

export function isOnScreen(x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x <= SCREEN_WIDTH && y <= SCREEN_HEIGHT;
}

function screenSpot(spot: Spot, view: View): Spot {
  const [x, y] = view.toScreen(spot.x, spot.y);
  return { x, y };
}

function mark(hasStar: boolean, praise: string, criticism: string): Mark {
  return { hasStar, remark: hasStar ? praise : criticism };
}

/** Near the world's edge the view stops short of a target, so aim is measured from the nearest view that there is. */
function aimError(view: View, sight: Sight): LuaMultiReturn<[dx: number, dy: number]> {
  const { centreX, centreY } = view;
  view.centreOn(sight.x, sight.y);
  const [bestX, bestY] = view.toScreen(sight.x, sight.y);
  view.centreOn(centreX, centreY);
  const [x, y] = view.toScreen(sight.x, sight.y);
  return $multi(x - bestX, y - bestY);
}

function aimFault(dx: number, dy: number): string | undefined {
  if (dx < -REACH_X) return "Aim a little further left.";
  if (dx > REACH_X) return "Aim a little further right.";
  if (dy < -REACH_Y) return "Aim a little higher.";
  return dy > REACH_Y ? "Aim a little lower." : undefined;
}

/** Nothing when the photograph is not even a near miss. */
export function judge(target: Target, sight: Sight, view: View): Verdict | undefined {
  const [x, y] = view.toScreen(sight.x, sight.y);
  const pixels = idiv(target.size, view.scale);
  const isDeepest = view.scale === 1;
  if (!isOnScreen(x, y)) return undefined;

  const [dx, dy] = aimError(view, sight);
  const distance = Math.max(Math.abs(dx), Math.abs(dy));
  const exposure = view.exposure + sight.lift;
  let fault = sight.obstacle;
  if (pixels < LEAST_TARGET_PIXELS && !isDeepest) fault ??= "Closer! Zoom in.";
  if (pixels > TOO_LARGE_PIXELS && view.zoom > 0) fault ??= "Too close. Zoom out.";
  if (exposure < target.darkest) fault ??= "Too dark. Brighten the view.";
  if (exposure > target.brightest) fault ??= "Too bright. Darken the view.";
  if (!sight.countsAnywhere) fault ??= aimFault(dx, dy);
  if (fault !== undefined) return { target, x, y, distance, fault };

  const error = exposure - target.exposure;
  const framing = mark(sight.countsAnywhere || distance <= CENTRED, "Well framed", "Off centre");
  const size = mark(isDeepest || pixels >= LARGE_PIXELS, "Nice and close", "A bit small");
  const light = mark(Math.abs(error) <= WELL_EXPOSED, "Lovely light", error < 0 ? "A bit dark" : "A bit bright");
  const stars = [framing, size, light].filter((each) => each.hasStar).length;
  const partner = sight.partner === undefined ? undefined : screenSpot(sight.partner, view);
  return { target, x, y, partner, distance, grade: { framing, size, light, stars } };
}
