import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import { idiv } from "../../math/int32";
import { FONT_PATHS } from "../ui/asset-paths";
import { loadFont } from "../ui/images";
import { BLACK, box, WHITE } from "../ui/shapes";
import { drawInto } from "./sketches";
import { cost, ratio, type Stopwatch, type Timing, type Trial } from "./stopwatch";

const gfx = playdate.graphics;

const REPEATS = 40;
/** The instructions of an action that makes one call, apart from one for each argument. */
const CALL = 3;
const METHOD_CALL = 4;
const SHORT = 8;
const TALL = 200;
const NARROW = 32;
const WIDE = 384;
/** Factors are taken on an image of a tile's size. */
const TILE = { width: 256, height: 64 };

type Action = () => void;

/** Fits `call + unit * units` to a small case and a large one. */
function* fitLine(
  stopwatch: Stopwatch,
  instructions: number,
  sizes: [number, number],
  actionFor: (units: number) => Action,
): Timing<[call: number, unit: number]> {
  const [few, many] = sizes;
  const fewUs = yield* stopwatch.time({ action: actionFor(few), repeats: REPEATS, instructions });
  const manyUs = yield* stopwatch.time({ action: actionFor(many), repeats: REPEATS, instructions });
  const unit = cost(ratio(manyUs - fewUs, many - few));
  return [cost(fewUs - few * unit), unit];
}

/** Fits `call + row * rows + pixel * pixels`. */
function* fitBox(
  stopwatch: Stopwatch,
  instructions: number,
  actionFor: (width: number, height: number) => Action,
): Timing<object> {
  const [call, narrowRow] = yield* fitLine(stopwatch, instructions, [SHORT, TALL], (height) =>
    actionFor(NARROW, height),
  );
  const [, column] = yield* fitLine(stopwatch, instructions, [NARROW, WIDE], (width) => actionFor(width, TALL));
  const pixel = ratio(column, TALL);
  return { call, row: cost(narrowRow - NARROW * pixel), pixel };
}

function drawing(image: PlaydateImage, flip: PlaydateFlip): Action {
  return () => void image.draw(3, 0, flip);
}

/** Doubles an image that then covers this many pixels. */
function scaling(outputPixels: number): Action {
  const image = gfx.image.new(NARROW, idiv(outputPixels, 4 * NARROW), BLACK);
  return () => void image.drawScaled(0, 0, 2);
}

export function* timeShapes(stopwatch: Stopwatch): Timing<object> {
  const font = loadFont(FONT_PATHS.prose);
  const rows: [number, number] = [SHORT, TALL];
  const fillRect = yield* fitBox(stopwatch, CALL + 4, (width, height) => () => void gfx.fillRect(3, 0, width, height));
  const polygon = yield* fitLine(
    stopwatch,
    CALL + 8,
    rows,
    (y) => () => void gfx.fillPolygon(0, 0, 80, 0, 90, y, 9, y),
  );
  const ellipse = yield* fitLine(
    stopwatch,
    CALL + 4,
    rows,
    (size) => () => void gfx.fillEllipseInRect(0, 0, size, size),
  );
  const line = yield* fitLine(stopwatch, CALL + 4, rows, (y) => () => void gfx.drawLine(0, 1, 0, y));
  const text = yield* fitLine(stopwatch, METHOD_CALL + 3, [2, 30], (length) => {
    const letters = string.rep("n", length);
    return () => void font.drawText(letters, 0, 0);
  });
  return {
    fillRect,
    polygon: { call: polygon[0], row: polygon[1] },
    ellipse: { call: ellipse[0], row: ellipse[1] },
    line: { call: line[0], pixel: line[1] },
    text: { call: text[0], character: text[1] },
  };
}

export function* timeImages(stopwatch: Stopwatch, nativeCallUs: number): Timing<object> {
  const time = (instructions: number, action: Action): Timing =>
    stopwatch.time({ action, repeats: REPEATS, instructions });
  const imageDraw = yield* fitBox(stopwatch, METHOD_CALL + 3, (width, height) =>
    drawing(gfx.image.new(width, height, BLACK), gfx.kImageUnflipped),
  );
  const [call, outputPixel] = yield* fitLine(stopwatch, METHOD_CALL + 3, [4 * NARROW, 4 * NARROW * 64], scaling);
  const clearUs = yield* time(CALL + 1, () => void gfx.clear(0));
  const target = gfx.image.new(NARROW, SHORT, BLACK);
  const contextUs = yield* time(5, () => {
    gfx.pushContext(target);
    gfx.popContext();
  });
  const [, rowAllocated] = yield* fitLine(
    stopwatch,
    0,
    [1, 64],
    (height) => () => void gfx.image.new(SCREEN_WIDTH, height, 0),
  );
  collectgarbage("collect");
  return {
    imageDraw,
    scaledDraw: { call, outputPixel },
    clear: { pixel: cost(ratio(clearUs - nativeCallUs, SCREEN_WIDTH * SCREEN_HEIGHT)) },
    contextPushAndPop: cost(contextUs),
    imageByteAllocated: ratio(rowAllocated, SCREEN_WIDTH >> 3),
  };
}

/** How much dearer a draw is in each circumstance than a plain one to the screen. */
export function* timeFactors(stopwatch: Stopwatch): Timing<object> {
  const plain = gfx.image.new(TILE.width, TILE.height, BLACK);
  const target = gfx.image.new(2 * TILE.width, TILE.height, WHITE);
  // Opaque but for one column, so that no row can be skipped or copied whole.
  const masked = drawInto(gfx.image.new(TILE.width, TILE.height, gfx.kColorClear), () =>
    box(BLACK, 1, 0, TILE.width, TILE.height),
  );
  const time = (action: Action, around?: Trial["around"]): Timing =>
    stopwatch.time({ action, around, repeats: REPEATS, instructions: METHOD_CALL + 3 });
  const inLogicMode = (batch: Action): void => {
    gfx.setImageDrawMode(gfx.kDrawModeWhiteTransparent);
    batch();
    gfx.setImageDrawMode(gfx.kDrawModeCopy);
  };
  const copy = drawing(plain, gfx.kImageUnflipped);
  const plainUs = yield* time(copy);
  return {
    offscreenFactor: ratio(yield* time(copy, (batch) => void drawInto(target, batch)), plainUs),
    logicModeFactor: ratio(yield* time(copy, inLogicMode), plainUs),
    maskOrStencilFactor: ratio(yield* time(drawing(masked, gfx.kImageUnflipped)), plainUs),
    flipXFactor: ratio(yield* time(drawing(plain, gfx.kImageFlippedX)), plainUs),
  };
}
