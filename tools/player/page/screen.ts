import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../source/camera/screen";
import type { Bitmap } from "../../pack/formats";
import { contextOf, download, element } from "./dom";

/** Black and white, each as one word of RGBA bytes. */
function tones(black: readonly number[], white: readonly number[]): Uint32Array {
  return new Uint32Array(Uint8Array.of(...black, 0xff, ...white, 0xff).buffer);
}

/** The same as --ink and --paper in page.css. */
const LCD_TONES = tones([0x23, 0x21, 0x1c], [0xd9, 0xd7, 0xcd]);
const PURE_TONES = tones([0, 0, 0], [0xff, 0xff, 0xff]);

const image = new ImageData(SCREEN_WIDTH, SCREEN_HEIGHT);

function paint(canvas: HTMLCanvasElement, { pixels }: Bitmap, palette: Uint32Array): void {
  const words = new Uint32Array(image.data.buffer);
  // The screen's rows are whole bytes, so its pixels run on without padding.
  for (let at = 0; at < words.length; at++) words[at] = palette[(pixels[at >> 3] >> (~at & 7)) & 1];
  contextOf(canvas).putImageData(image, 0, 0);
}

export function showFrame(frame: Bitmap): void {
  paint(element("screen"), frame, LCD_TONES);
}

/** Saves a frame in pure black and white, as `run --shot` does. */
export function saveScreenshot(frame: Bitmap, name: string): void {
  const canvas = Object.assign(document.createElement("canvas"), { width: frame.width, height: frame.height });
  paint(canvas, frame, PURE_TONES);
  canvas.toBlob((png) => {
    if (png) download(name, png);
  });
}
