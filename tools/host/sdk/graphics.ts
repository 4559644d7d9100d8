import { Brush, Color, PATTERN_ROWS, type Pattern } from "../raster/brush";
import { DRAW_MODES } from "../raster/draw-modes";
import { WORD_BITS } from "../raster/surface";
import type { Arguments } from "../vm/arguments";
import type { LuaData, LuaRecord } from "../vm/values";
import { boxArgument } from "./box-argument";
import type { Device } from "./device";
import { type DrawnText, fontModule } from "./fonts";
import { Image } from "./image";
import { clearImage, copyOf, imageModule, imageTableModule } from "./images";
import { shapeCalls } from "./shapes";

const CONSTANTS = {
  kColorBlack: Color.black,
  kColorWhite: Color.white,
  kColorClear: Color.clear,
  kColorXOR: Color.xor,
  kImageUnflipped: 0,
  kImageFlippedX: 1,
  kImageFlippedY: 2,
  kImageFlippedXY: 3,
  ...Object.fromEntries(DRAW_MODES.map(({ name }, value) => [`kDrawMode${name}`, value])),
};

function isPattern(rows: readonly LuaData[]): rows is Pattern {
  const isByte = (row: LuaData): boolean => typeof row === "number" && row === (row & 0xff);
  return (rows.length === PATTERN_ROWS || rows.length === 2 * PATTERN_ROWS) && rows.every(isByte);
}

function targetCalls(device: Device): LuaRecord {
  const { meter, drawing } = device;
  const { costs } = meter;
  return {
    pushContext(args: Arguments): void {
      drawing.push(args.object(1, Image));
      meter.chargeCall(costs.contextPushAndPop / 2);
    },

    popContext(): void {
      drawing.pop();
      meter.chargeCall(costs.contextPushAndPop / 2);
    },

    getWorkingImage(): Image {
      if (drawing.context.target) throw new Error("nobody knows whether this reads a pushed context. Pop it first.");
      return copyOf(device, drawing.screen);
    },

    clear(args: Arguments): void {
      const { target, clip, stencil } = drawing.context;
      if (clip ?? stencil) throw new Error("nobody knows whether this obeys a clip or a stencil. Use fillRect.");
      meter.draws++;
      if (target) {
        clearImage(device, target, args.integerBetween(1, Color.black, Color.clear));
        return;
      }
      const { screen } = drawing;
      const color = args.integerBetween(1, Color.black, Color.white);
      new Brush({ surface: screen, clip: screen.bounds, stencil: undefined }, color).fill(screen.bounds);
      meter.charge(screen.width * screen.height * costs.clear.pixel);
    },
  };
}

function settingCalls({ drawing }: Device): LuaRecord {
  return {
    setImageDrawMode(args: Arguments): void {
      drawing.context.mode = DRAW_MODES[args.integerBetween(1, 0, DRAW_MODES.length - 1)];
    },

    setColor(args: Arguments): void {
      drawing.context.paint = args.integerBetween(1, Color.black, Color.xor);
    },

    setPattern(args: Arguments): void {
      const rows = args.list(1);
      if (!isPattern(rows)) throw new Error(`a pattern is 8 or 16 bytes, not ${JSON.stringify(rows)}`);
      // Given no phase, the SDK takes one from the first two rows.
      for (const position of [2, 3]) args.integerBetween(position, 0, 0);
      drawing.context.paint = rows;
    },

    setClipRect(args: Arguments): void {
      drawing.context.clip = boxArgument(args, 1);
    },

    clearClipRect(): void {
      drawing.context.clip = undefined;
    },

    setStencilImage(args: Arguments): void {
      const image = args.object(1, Image);
      const tiled = !args.isAbsent(2) && args.boolean(2);
      if (image.width < WORD_BITS || (tiled && image.width % WORD_BITS !== 0)) {
        throw new Error(`the stencil is ${image.width} wide, but must be ${tiled ? "a multiple of" : "at least"} 32`);
      }
      drawing.context.stencil = { ...image.snapshot(), tiled, doubtful: false };
    },

    clearStencil(): void {
      drawing.context.stencil = undefined;
    },
  };
}

/** `playdate.graphics` */
export function graphicsModule(device: Device, onText?: (drawn: DrawnText) => void): LuaRecord {
  return {
    ...CONSTANTS,
    ...targetCalls(device),
    ...settingCalls(device),
    ...shapeCalls(device),
    image: imageModule(device),
    imagetable: imageTableModule(device),
    font: fontModule(device, onText),
  };
}
