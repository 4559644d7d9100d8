/** What begins and ends every frame, whatever is on the screen. */
import { CRANK_UNITS_PER_DEGREE, type Input } from "../camera/input";
import type { View } from "../camera/view";

interface ViewReport {
  x: number;
  y: number;
  zoom: number;
  exposure: number;
  /** Which of the bundle's worlds is on the screen, from 0; -1 in a menu. */
  world: number;
}

declare global {
  /** For the reports of `nightglass run`. */
  var nightglassView: ViewReport;
}

/** A longer gap is a pause, and must not look like a long press. */
const LONGEST_FRAME_MS = 100;

const input: Input = { held: 0, pressed: 0, released: 0, crank: 0, elapsedMs: 0 };
const report: ViewReport = { x: 0, y: 0, zoom: 0, exposure: 0, world: -1 };
let previousMs: number | undefined;

globalThis.nightglassView = report;

/** Starts the frame's clock and reads the controls, always into the same object. */
export function beginFrame(): Readonly<Input> {
  playdate.resetElapsedTime();
  const [held, pressed, released] = playdate.getButtonState();
  const [degrees] = playdate.getCrankChange();
  const now = playdate.getCurrentTimeMilliseconds();
  const elapsedMs = now - (previousMs ?? now);
  previousMs = now;
  input.held = held;
  input.pressed = pressed;
  input.released = released;
  input.crank = degrees === 0 ? 0 : Math.floor(degrees * CRANK_UNITS_PER_DEGREE + 0.5);
  input.elapsedMs = elapsedMs > LONGEST_FRAME_MS ? LONGEST_FRAME_MS : elapsedMs;
  return input;
}

export function reportView(view: View, world: number): void {
  report.world = world;
  report.x = view.centreX;
  report.y = view.centreY;
  report.zoom = view.zoom;
  report.exposure = view.exposure;
}
