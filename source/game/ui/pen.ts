import { FONT_PATHS } from "./asset-paths";
import { loadFont } from "./images";

const gfx = playdate.graphics;

export const LINE_HEIGHT = 18;

/** Writes in one font and colour. It leaves the Copy mode set, as the renderer expects. */
export class Pen {
  constructor(
    private readonly font: PlaydateFont,
    private readonly mode: PlaydateDrawMode,
  ) {}

  width(text: string): number {
    return this.font.getTextWidth(text);
  }

  write(text: string, left: number, top: number): void {
    gfx.setImageDrawMode(this.mode);
    this.font.drawText(text, left, top);
    gfx.setImageDrawMode(gfx.kDrawModeCopy);
  }

  centre(text: string, middle: number, top: number): void {
    this.write(text, middle - (this.width(text) >> 1), top);
  }

  alignRight(text: string, right: number, top: number): void {
    this.write(text, right - this.width(text), top);
  }

  paragraph(lines: readonly string[], left: number, top: number): void {
    for (const index of $range(0, lines.length - 1)) this.write(lines[index], left, top + index * LINE_HEIGHT);
  }
}

const proseFont = loadFont(FONT_PATHS.prose);
const labelFont = loadFont(FONT_PATHS.label);

/** Ink is black and chalk is white. */
export const ink = new Pen(proseFont, gfx.kDrawModeFillBlack);
export const chalk = new Pen(proseFont, gfx.kDrawModeFillWhite);
export const smallInk = new Pen(labelFont, gfx.kDrawModeFillBlack);
export const smallChalk = new Pen(labelFont, gfx.kDrawModeFillWhite);
export const largeChalk = new Pen(loadFont(FONT_PATHS.display), gfx.kDrawModeFillWhite);
