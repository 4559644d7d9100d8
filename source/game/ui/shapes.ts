/** The shapes that the screens share. */
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import { chalk } from "./pen";

const gfx = playdate.graphics;

export const BLACK = gfx.kColorBlack;
export const WHITE = gfx.kColorWhite;
export const MIDDLE_X = SCREEN_WIDTH >> 1;
export const MIDDLE_Y = SCREEN_HEIGHT >> 1;
export const MARGIN = 12;
export const FOOTER_HEIGHT = 22;
export const FOOTER_TOP = SCREEN_HEIGHT - FOOTER_HEIGHT;

export const HALF_TONE = [0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55];
export const PALE_TONE = [0x77, 0xff, 0xdd, 0xff, 0x77, 0xff, 0xdd, 0xff];
/** Black on every other pixel, and clear between. */
export const VEIL = [0, 0, 0, 0, 0, 0, 0, 0, 0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55];

export function box(colour: PlaydateColor, x: number, y: number, width: number, height: number): void {
  gfx.setColor(colour);
  gfx.fillRect(x, y, width, height);
}

export function shade(pattern: readonly number[], x: number, y: number, width: number, height: number): void {
  gfx.setPattern(pattern, 0, 0);
  gfx.fillRect(x, y, width, height);
}

export function pill(colour: PlaydateColor, x: number, y: number, width: number, height: number): void {
  gfx.setColor(colour);
  gfx.fillRoundRect(x, y, width, height, 4);
}

/** A disc of `colour` with a rim of the other, so that it shows on anything. */
export function dot(colour: PlaydateColor, x: number, y: number, radius: number): void {
  gfx.setColor(colour === BLACK ? WHITE : BLACK);
  gfx.fillEllipseInRect(x - radius - 2, y - radius - 2, 2 * radius + 4, 2 * radius + 4);
  gfx.setColor(colour);
  gfx.fillEllipseInRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** White paper with a black edge and a shadow. */
export function card(x: number, y: number, width: number, height: number): void {
  pill(BLACK, x + 1, y + 1, width + 4, height + 4);
  pill(BLACK, x - 2, y - 2, width + 4, height + 4);
  pill(WHITE, x, y, width, height);
}

export function dottedRule(y: number): void {
  shade(HALF_TONE, MARGIN, y, SCREEN_WIDTH - 2 * MARGIN, 1);
}

/** The black strip that says what the buttons do. B is on the left, as it is on the console. */
export function footer(left: string, right: string): void {
  box(BLACK, 0, FOOTER_TOP, SCREEN_WIDTH, FOOTER_HEIGHT);
  chalk.write(left, 8, FOOTER_TOP + 1);
  chalk.alignRight(right, SCREEN_WIDTH - 8, FOOTER_TOP + 1);
}

export function starsText(stars: number): string {
  return string.rep("★", stars) + string.rep("☆", 3 - stars);
}

/** Starts a white page under a black heading. */
export function sheet(heading: string): void {
  gfx.clear(WHITE);
  box(BLACK, 0, 0, SCREEN_WIDTH, 26);
  chalk.centre(heading, MIDDLE_X, 3);
}
