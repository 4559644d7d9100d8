/** The frame in which the album and the gallery each show one picture of many. */
import { COVER_HEIGHT, COVER_WIDTH } from "../ui/asset-paths";
import { ink, smallInk } from "../ui/pen";
import { card, MIDDLE_X } from "../ui/shapes";

export const MOUNT_LEFT = MIDDLE_X - (COVER_WIDTH >> 1);
export const MOUNT_TOP = 35;

const BORDER = 4;
const COUNTER_X = 375;

export function paintMount(caption: string, index: number, count: number): void {
  card(MOUNT_LEFT - BORDER, MOUNT_TOP - BORDER, COVER_WIDTH + 2 * BORDER, COVER_HEIGHT + 2 * BORDER);
  ink.centre(caption, MIDDLE_X, MOUNT_TOP + COVER_HEIGHT + 12);
  ink.centre("↑", COUNTER_X, 62);
  ink.centre(`${index + 1}`, COUNTER_X, 90);
  smallInk.centre(`OF ${count}`, COUNTER_X, 112);
  ink.centre("↓", COUNTER_X, 130);
}
