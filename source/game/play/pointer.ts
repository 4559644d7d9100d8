import type { View } from "../../camera/view";
import type { Renderer } from "../../imaging/renderer";
import { idiv } from "../../math/int32";
import type { Target } from "../hunt/hunt-format";
import { BLACK, MIDDLE_X, MIDDLE_Y, WHITE } from "../ui/shapes";

const gfx = playdate.graphics;

/** Directions are vectors about this long. */
const UNIT = 64;
/** Screen pixels from the centre: the arrow's tip goes no further out, and stands above a target that is nearer. */
const REACH = 88;
const BOX = 40;

function arrowhead(colour: PlaydateColor, x: number, y: number, dx: number, dy: number, length: number): void {
  const alongX = idiv(dx * length, UNIT);
  const alongY = idiv(dy * length, UNIT);
  const sideX = idiv(-alongY * 2, 5);
  const sideY = idiv(alongX * 2, 5);
  const backX = x - alongX;
  const backY = y - alongY;
  const notchX = backX + idiv(alongX, 5);
  const notchY = backY + idiv(alongY, 5);
  gfx.setColor(colour);
  gfx.fillPolygon(x, y, backX + sideX, backY + sideY, notchX, notchY, backX - sideX, backY - sideY);
}

/** An arrow towards the target, or down at it once it is near the reticle. */
export function drawPointer(target: Target, view: View, renderer: Renderer): void {
  const [targetX, targetY] = view.toScreen(target.x, target.y);
  const across = Math.abs(targetX - MIDDLE_X);
  const down = Math.abs(targetY - MIDDLE_Y);
  // Within a few percent of the true distance, with no square root.
  const distance = Math.max(across, down) + idiv(Math.min(across, down) * 3, 8);
  const isNear = distance <= REACH;
  const dx = isNear ? 0 : idiv((targetX - MIDDLE_X) * UNIT, distance);
  const dy = isNear ? UNIT : idiv((targetY - MIDDLE_Y) * UNIT, distance);
  const x = isNear ? targetX : MIDDLE_X + idiv(dx * REACH, UNIT);
  const y = isNear ? targetY - idiv(target.size, 2 * view.scale) : MIDDLE_Y + idiv(dy * REACH, UNIT);
  arrowhead(BLACK, x, y, dx, dy, 34);
  arrowhead(WHITE, x - idiv(dx * 7, UNIT), y - idiv(dy * 7, UNIT), dx, dy, 22);
  renderer.touch(x - BOX, y - BOX, 2 * BOX, 2 * BOX);
}
