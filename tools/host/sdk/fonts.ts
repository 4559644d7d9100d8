import { decodeFont, type Font as FontFile, type Glyph } from "../../pack/formats";
import type { Meter } from "../meter";
import { blit } from "../raster/blit";
import { Surface } from "../raster/surface";
import type { Arguments } from "../vm/arguments";
import { HostObject, Results, type LuaRecord } from "../vm/values";
import type { Device } from "./device";
import { assetPath } from "./images";

interface Letter extends Glyph {
  readonly surface: Surface;
  /** The column after its last opaque one. */
  readonly inkRight: number;
}

/** A line of text as it was drawn, on the screen or into an image. */
export interface DrawnText {
  readonly text: string;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly isOnScreen: boolean;
}

interface PlacedLetter {
  readonly letter: Letter;
  readonly x: number;
  readonly y: number;
}

function toLetter(glyph: Glyph): Letter {
  const surface = Surface.fromBitmap(glyph.bitmap);
  const { mask, width, height } = surface;
  const rows = Array.from({ length: height }, (_, y) => y);
  let inkRight = width;
  while (mask && inkRight > 0 && rows.every((y) => surface.bitAt(mask, inkRight - 1, y) === 0)) inkRight--;
  return { ...glyph, surface, inkRight };
}

class Font extends HostObject {
  readonly className = "font";
  private readonly letters: Map<number, Letter>;
  private readonly heldBytes: number;

  constructor(
    private readonly meter: Meter,
    readonly file: FontFile,
  ) {
    super();
    this.letters = new Map([...file.glyphs].map(([codePoint, glyph]) => [codePoint, toLetter(glyph)]));
    this.heldBytes = [...this.letters.values()].reduce((sum, { surface }) => sum + surface.deviceBytes, 0);
    meter.allocate(this.heldBytes);
  }

  layOut(text: string): PlacedLetter[] {
    const placed: PlacedLetter[] = [];
    text.split("\n").forEach((line, lineNumber) => {
      let x = 0;
      let previous: Letter | undefined;
      for (const character of line) {
        const codePoint = character.codePointAt(0) ?? 0;
        const letter = this.letters.get(codePoint);
        if (!letter) throw new Error(`the font has no ${JSON.stringify(character)}, which "${text}" needs`);
        if (previous) x += previous.advance + this.file.tracking + (previous.kerning?.get(codePoint) ?? 0);
        placed.push({ letter, x, y: lineNumber * this.file.cellHeight });
        previous = letter;
      }
    });
    return placed;
  }

  override finalize(): void {
    this.meter.allocate(-this.heldBytes);
  }
}

/** `playdate.graphics.font` */
export function fontModule({ vm, meter, disk, drawing }: Device, onText?: (drawn: DrawnText) => void): LuaRecord {
  const { text: textCosts, luaCall } = meter.costs;

  vm.stack.defineClass("font", {
    drawText(args: Arguments): void {
      const placed = args.object(1, Font).layOut(args.text(2));
      const [left, top] = [args.integer(3), args.integer(4)];
      const canvas = drawing.imageCanvas();
      const { mode } = drawing.context;
      for (const { letter, x, y } of placed) {
        const source = letter.surface;
        blit(canvas, { source, part: source.bounds, x: left + x, y: top + y, flipX: false, flipY: false, mode });
      }
      onText?.({
        text: args.text(2),
        left,
        top,
        right: left + Math.max(0, ...placed.map(({ letter, x }) => x + letter.inkRight)),
        bottom: top + args.object(1, Font).file.cellHeight,
        isOnScreen: drawing.context.target === undefined,
      });
      meter.chargeDraw((textCosts.call + placed.length * textCosts.character) * drawing.imageFactor);
    },

    getTextWidth(args: Arguments): number {
      const placed = args.object(1, Font).layOut(args.text(2));
      // Nothing is drawn, so a glyph's look-up is charged as the nearest small thing, a call.
      meter.charge(placed.length * luaCall);
      return placed.reduce(
        (widest, { letter, x }) => Math.max(widest, x + Math.max(letter.advance, letter.inkRight)),
        0,
      );
    },

    getHeight: (args: Arguments): number => args.object(1, Font).file.cellHeight,
  });

  return {
    new(args: Arguments): Font | Results {
      const file = disk.load(assetPath(args.text(1), ".pft"), decodeFont);
      return typeof file === "string" ? new Results(undefined, file) : new Font(meter, file);
    },
  };
}
