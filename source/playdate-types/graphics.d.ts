/** Black, white, clear, XOR. */
type PlaydateColor = 0 | 1 | 2 | 3;
type PlaydateDrawMode = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7;
type PlaydateFlip = 0 | 1 | 2 | 3;

/** @noSelf */
interface PlaydateGraphics {
  readonly kColorBlack: 0;
  readonly kColorWhite: 1;
  readonly kColorClear: 2;
  readonly kColorXOR: 3;

  readonly kDrawModeCopy: 0;
  /** Target AND source. */
  readonly kDrawModeWhiteTransparent: 1;
  /** Target OR source. */
  readonly kDrawModeBlackTransparent: 2;
  readonly kDrawModeFillWhite: 3;
  readonly kDrawModeFillBlack: 4;
  /** White source pixels invert the target. */
  readonly kDrawModeXOR: 5;
  /** Black source pixels invert the target. */
  readonly kDrawModeNXOR: 6;
  readonly kDrawModeInverted: 7;

  readonly kImageUnflipped: 0;
  readonly kImageFlippedX: 1;
  readonly kImageFlippedY: 2;
  readonly kImageFlippedXY: 3;

  readonly image: PlaydateImageModule;
  readonly imagetable: PlaydateImageTableModule;
  readonly font: PlaydateFontModule;

  /** Draws into the image until popContext. Mode and colour carry over; the clip is reset. */
  pushContext(target: PlaydateImage): void;
  /** Restores the target and every setting. */
  popContext(): void;
  /** A new copy of what has been drawn on the screen so far. */
  getWorkingImage(): PlaydateImage;

  /** Governs images and text, never shapes. */
  setImageDrawMode(mode: PlaydateDrawMode): void;
  /** The screen's clip is cleared before each update. */
  setClipRect(x: number, y: number, width: number, height: number): void;
  clearClipRect(): void;
  /**
   * Lets Copy draws and fills write only where the image, at least 32 wide, is white. A tiled one
   * is a multiple of 32 wide. Set it after pushContext and after each edit; clear it in the frame.
   */
  setStencilImage(stencil: PlaydateImage, tiled?: boolean): void;
  clearStencil(): void;

  /** The paint for shapes; it replaces a pattern. */
  setColor(color: PlaydateColor): void;
  /** Eight row bytes, 1 for white, then optionally eight of mask. The phase must be given. */
  setPattern(rows: readonly number[], phaseX: 0, phaseY: 0): void;
  /** Fills the whole target. No clip or stencil may be set. */
  clear(color: PlaydateColor): void;

  fillRect(x: number, y: number, width: number, height: number): void;
  drawRect(x: number, y: number, width: number, height: number): void;
  fillRoundRect(x: number, y: number, width: number, height: number, radius: number): void;
  drawRoundRect(x: number, y: number, width: number, height: number, radius: number): void;
  fillEllipseInRect(x: number, y: number, width: number, height: number): void;
  drawEllipseInRect(x: number, y: number, width: number, height: number): void;
  /** One pixel wide. */
  drawLine(x1: number, y1: number, x2: number, y2: number): void;
  /** Takes x1, y1, x2, y2 and so on. The bottom row and the right end of each span are left out. */
  fillPolygon(...coordinates: number[]): void;
}

/** @noSelf */
interface PlaydateDisplay {
  /** 30 by default, 50 at most. */
  setRefreshRate(framesPerSecond: number): void;
}
