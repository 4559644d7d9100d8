import { type Bitmap, type Colour, colourAt, type Font, paintBitmap } from "../../pack/formats";
import { glyphOf, textWidth } from "./text";

/** A 1-bit picture that is being put together from other pictures and text. */
export class Sheet {
  private readonly colours: Colour[];

  constructor(
    readonly width: number,
    readonly height: number,
    background: Colour,
  ) {
    this.colours = new Array<Colour>(width * height).fill(background);
  }

  fill(left: number, top: number, width: number, height: number, colour: Colour): this {
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.set(x, y, colour);
    return this;
  }

  /** Draws the opaque pixels, all in `ink` if that is given. */
  draw(bitmap: Bitmap, left: number, top: number, ink?: Colour): this {
    for (let y = 0; y < bitmap.height; y++) {
      for (let x = 0; x < bitmap.width; x++) {
        const colour = colourAt(bitmap, x, y);
        if (colour !== "clear") this.set(left + x, top + y, ink ?? colour);
      }
    }
    return this;
  }

  centre(bitmap: Bitmap): this {
    return this.draw(bitmap, (this.width - bitmap.width) >> 1, (this.height - bitmap.height) >> 1);
  }

  /** Writes one line, centred on `centreX`. */
  write(text: string, centreX: number, top: number, style: { readonly font: Font; readonly ink: Colour }): this {
    let x = centreX - (textWidth(text, style.font) >> 1);
    for (const character of text) {
      const glyph = glyphOf(style.font, character);
      if (glyph === undefined) throw new Error(`the font lacks "${character}", in "${text}"`);
      this.draw(glyph.bitmap, x, top, style.ink);
      x += glyph.advance;
    }
    return this;
  }

  finish(): Bitmap {
    return paintBitmap(this.width, this.height, (x, y) => this.colours[y * this.width + x]);
  }

  private set(x: number, y: number, colour: Colour): void {
    if (x >= 0 && y >= 0 && x < this.width && y < this.height) this.colours[y * this.width + x] = colour;
  }
}
