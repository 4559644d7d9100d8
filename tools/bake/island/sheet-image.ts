/** Labelled views, laid out on pages for a person to look at. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { exposed, type Picture } from "./picture";

const GAP = 8;
const LABEL_HEIGHT = 16;
const FONT = "12px sans-serif";

export interface Panel {
  readonly label: string;
  readonly picture: Picture;
  readonly exposure: number;
  readonly enlarge: number;
}

interface Placed {
  readonly panel: Panel;
  readonly x: number;
  readonly y: number;
}

export function screenImage(picture: Picture, exposure: number): Canvas {
  const canvas = createCanvas(picture.width, picture.height);
  const context = canvas.getContext("2d");
  const image = context.createImageData(picture.width, picture.height);
  const colours = new Uint32Array(image.data.buffer);
  exposed(picture, exposure).forEach((white, index) => (colours[index] = white > 0 ? 0xffffffff : 0xff000000));
  context.putImageData(image, 0, 0);
  return canvas;
}

export function savePng(path: string, canvas: Canvas): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, canvas.toBuffer("image/png"));
}

const ruler = createCanvas(1, 1).getContext("2d");

function sizeOf({ label, picture, enlarge }: Panel): { width: number; height: number } {
  ruler.font = FONT;
  const width = Math.max(picture.width * enlarge, Math.ceil(ruler.measureText(label).width));
  return { width: width + GAP, height: picture.height * enlarge + LABEL_HEIGHT + GAP };
}

function drawPage(placed: readonly Placed[]): Canvas {
  const canvas = createCanvas(
    Math.max(...placed.map(({ panel, x }) => x + sizeOf(panel).width)),
    Math.max(...placed.map(({ panel, y }) => y + sizeOf(panel).height)),
  );
  const context = canvas.getContext("2d");
  context.fillStyle = "#234";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = "#fd8";
  context.font = FONT;
  context.imageSmoothingEnabled = false;
  for (const { panel, x, y } of placed) {
    const { label, picture, exposure, enlarge } = panel;
    context.fillText(label, x, y + LABEL_HEIGHT - 4);
    const image = screenImage(picture, exposure);
    context.drawImage(image, x, y + LABEL_HEIGHT, picture.width * enlarge, picture.height * enlarge);
  }
  return canvas;
}

/** Lays the panels out like words, on as many pages as they need. */
export function layOutPages(panels: readonly Panel[], page: { width: number; height: number }): Canvas[] {
  const pages: Placed[][] = [];
  let [x, y, bottom] = [GAP, 0, 0];
  for (const panel of panels) {
    const { width, height } = sizeOf(panel);
    if (x + width > page.width) [x, y] = [GAP, bottom];
    if (pages.length === 0 || (y > 0 && y + height > page.height)) {
      pages.push([]);
      [x, y, bottom] = [GAP, 0, 0];
    }
    pages[pages.length - 1].push({ panel, x, y });
    x += width;
    bottom = Math.max(bottom, y + height);
  }
  return pages.map(drawPage);
}
