/** A value, or nothing and the reason. */
type PlaydateResult<T> = LuaMultiReturn<[T | undefined, string | undefined]>;

/** Whether a call worked, and the reason if it did not. */
type PlaydateOutcome = LuaMultiReturn<[boolean, string | undefined]>;

/** A 1-bit picture. Its pixels are freed only when the collector finalizes it, so pool images. */
interface PlaydateImage {
  /** Draws in the current mode. An image must not be drawn into itself. */
  draw(x: number, y: number, flip?: PlaydateFlip): void;
  /** Draws a part, given in unflipped coordinates, with that part's corner at x, y. */
  draw(
    x: number,
    y: number,
    flip: PlaydateFlip,
    sourceX: number,
    sourceY: number,
    sourceWidth: number,
    sourceHeight: number,
  ): void;
  /** Nearest neighbour, by a power of two. There is no source rectangle: clip instead. */
  drawScaled(x: number, y: number, scale: number): void;
  /** Replaces the pixels from a file of the same size, without allocating. */
  load(path: string): PlaydateOutcome;
  /** Black or white keeps a mask and makes it opaque; clear adds one. */
  clear(color: PlaydateColor): void;
  copy(): PlaydateImage;
  getSize(): LuaMultiReturn<[number, number]>;
  /** The colour of a pixel, which must lie inside the image. */
  sample(x: number, y: number): PlaydateColor;
  /** White is opaque. The mask has this image's size, and neither may change while attached. */
  setMaskImage(mask: PlaydateImage): void;
  removeMask(): void;
}

/** @noSelf */
interface PlaydateImageModule {
  /** Black or white gives an image with no mask; clear gives a wholly transparent one. */
  new: ((this: void, width: number, height: number, color: PlaydateColor) => PlaydateImage) &
    ((this: void, path: string) => PlaydateResult<PlaydateImage>);
}

/** Images of one size, loaded together from one file. */
interface PlaydateImageTable {
  /** Counts from 1. */
  getImage(index: number): PlaydateImage | undefined;
  getLength(): number;
  /**
   * Refills the table from a file with the same cell size and count, without allocating.
   * Remove attached masks first, and fetch the images again afterwards.
   */
  load(path: string): PlaydateOutcome;
}

/** @noSelf */
interface PlaydateImageTableModule {
  new: (this: void, path: string) => PlaydateResult<PlaydateImageTable>;
}

interface PlaydateFont {
  /** Draws UTF-8 text in the current image mode. Every character must be in the font. */
  drawText(text: string, x: number, y: number): void;
  getTextWidth(text: string): number;
  getHeight(): number;
}

/** @noSelf */
interface PlaydateFontModule {
  new: (this: void, path: string) => PlaydateResult<PlaydateFont>;
}
