import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../source/camera/screen";
import { bitmapToRgba, type Bitmap } from "../../pack/formats";
import { contextOf, download, element } from "./dom";

/** The LCD's two tones, each as one RGBA word: --ink and --paper in page.css. */
const TONES = new Uint32Array(Uint8Array.of(0x23, 0x21, 0x1c, 0xff, 0xd9, 0xd7, 0xcd, 0xff).buffer);

export class Screen {
  private readonly context = contextOf(element("screen"));
  private readonly image = new ImageData(SCREEN_WIDTH, SCREEN_HEIGHT);

  show({ pixels }: Bitmap): void {
    const words = new Uint32Array(this.image.data.buffer);
    // The screen's rows are whole bytes, so its pixels run on without padding.
    for (let at = 0; at < words.length; at++) words[at] = TONES[(pixels[at >> 3] >> (~at & 7)) & 1];
    this.context.putImageData(this.image, 0, 0);
  }
}

/** Saves a frame in pure black and white, as `run --shot` does. */
export function saveScreenshot(frame: Bitmap, name: string): void {
  const canvas = Object.assign(document.createElement("canvas"), { width: frame.width, height: frame.height });
  contextOf(canvas).putImageData(new ImageData(new Uint8ClampedArray(bitmapToRgba(frame)), frame.width), 0, 0);
  canvas.toBlob((png) => {
    if (png) download(name, png);
  });
}
