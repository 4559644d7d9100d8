import { decodeImage, decodeTable, type Size } from "../../pack/formats";
import type { Costs } from "../costs";
import { blit, blitScaled } from "../raster/blit";
import { Color } from "../raster/brush";
import { Surface, type Box } from "../raster/surface";
import { normalizePath } from "../storage/paths";
import type { Arguments } from "../vm/arguments";
import type { LuaStack } from "../vm/lua-stack";
import { HostObject, Results, type LuaRecord, type Native } from "../vm/values";
import { boxArgument, LARGEST_SIDE } from "./box-argument";
import type { Device } from "./device";
import { Image } from "./image";

const FLIP_X = 1;
const FLIP_Y = 2;

class ImageTable extends HostObject {
  readonly className = "imagetable";

  constructor(
    private readonly stack: LuaStack,
    readonly images: readonly Image[],
  ) {
    super();
  }

  /** An image that Lua has fetched lives on until it is collected itself. */
  override finalize(): void {
    for (const image of this.images) if (!this.stack.unpin(image)) image.finalize();
  }
}

/** The compiled file that an asset's name stands for. */
export function assetPath(name: string, extension: string): string {
  const path = normalizePath(name);
  return path.endsWith(extension) ? path : path + extension;
}

function sizeOf(box: Box): Size {
  return { width: box.right - box.left, height: box.bottom - box.top };
}

function blitCost({ imageDraw }: Costs, { width, height }: Size): number {
  return imageDraw.call + height * imageDraw.row + width * height * imageDraw.pixel;
}

function offscreenCopyCost(costs: Costs, size: Size): number {
  return blitCost(costs, size) * costs.offscreenFactor;
}

export function copyOf({ meter }: Device, surface: Surface): Image {
  meter.chargeCall(offscreenCopyCost(meter.costs, surface) * (surface.mask ? meter.costs.maskOrStencilFactor : 1));
  return new Image(meter, surface.copy());
}

export function clearImage({ meter }: Device, image: Image, color: number): void {
  image.clear(color);
  meter.charge(image.width * image.height * meter.costs.clear.pixel * meter.costs.offscreenFactor);
}

function drawingMethods({ meter, drawing }: Device): Record<string, Native> {
  const { costs } = meter;
  const sourceFactor = (source: Surface): number => (source.mask ? costs.maskOrStencilFactor : 1);
  return {
    draw(args: Arguments): void {
      const image = args.object(1, Image);
      const source = image.forReading();
      const flip = args.isAbsent(4) ? 0 : args.integerBetween(4, 0, FLIP_X | FLIP_Y);
      const flipX = (flip & FLIP_X) !== 0;
      const covered = blit(drawing.imageCanvas(image), {
        source,
        part: args.count > 4 ? boxArgument(args, 5) : source.bounds,
        x: args.integer(2),
        y: args.integer(3),
        flipX,
        flipY: (flip & FLIP_Y) !== 0,
        mode: drawing.context.mode,
      });
      const factor = drawing.imageFactor * sourceFactor(source) * (flipX ? costs.flipXFactor : 1);
      meter.chargeDraw(blitCost(costs, sizeOf(covered)) * factor);
    },

    drawScaled(args: Arguments): void {
      const image = args.object(1, Image);
      const source = image.forReading();
      const scale = args.number(4);
      if (!Number.isInteger(Math.log2(scale)))
        throw new Error(`the scale is ${scale}, but only powers of two are even`);
      const placed = { source, x: args.integer(2), y: args.integer(3), mode: drawing.context.mode };
      const { width, height } = sizeOf(blitScaled(drawing.imageCanvas(image), placed, scale));
      const cost = costs.scaledDraw.call + width * height * costs.scaledDraw.outputPixel;
      meter.chargeDraw(cost * drawing.imageFactor * sourceFactor(source));
    },
  };
}

function pixelMethods(device: Device): Record<string, Native> {
  const { meter, disk } = device;
  return {
    load(args: Arguments): Results {
      const bitmap = disk.load(assetPath(args.text(2), ".pdi"), decodeImage);
      if (typeof bitmap === "string") return new Results(false, bitmap);
      args.object(1, Image).refill(Surface.fromBitmap(bitmap));
      return new Results(true);
    },

    clear(args: Arguments): void {
      clearImage(device, args.object(1, Image), args.integerBetween(2, Color.black, Color.clear));
    },

    copy: (args: Arguments): Image => copyOf(device, args.object(1, Image).forReading()),

    getSize(args: Arguments): Results {
      const { width, height } = args.object(1, Image);
      return new Results(width, height);
    },

    sample(args: Arguments): number {
      const surface = args.object(1, Image).forReading();
      const x = args.integerBetween(2, 0, surface.width - 1);
      const y = args.integerBetween(3, 0, surface.height - 1);
      return surface.mask && surface.bitAt(surface.mask, x, y) === 0
        ? Color.clear
        : surface.bitAt(surface.pixels, x, y);
    },

    setMaskImage(args: Arguments): void {
      const image = args.object(1, Image);
      image.attachMask(args.object(2, Image));
      meter.chargeCall(offscreenCopyCost(meter.costs, image));
    },

    removeMask(args: Arguments): void {
      args.object(1, Image).removeMask();
    },
  };
}

/** `playdate.graphics.image` */
export function imageModule(device: Device): LuaRecord {
  const { vm, meter, disk } = device;
  vm.stack.defineClass("image", { ...drawingMethods(device), ...pixelMethods(device) });
  return {
    new(args: Arguments): Image | Results {
      if (args.isText(1)) {
        const bitmap = disk.load(assetPath(args.text(1), ".pdi"), decodeImage);
        return typeof bitmap === "string"
          ? new Results(undefined, bitmap)
          : new Image(meter, Surface.fromBitmap(bitmap));
      }
      const [width, height] = [1, 2].map((position) => args.integerBetween(position, 1, LARGEST_SIDE));
      const image = new Image(meter, new Surface(width, height));
      image.clear(args.integerBetween(3, Color.black, Color.clear));
      return image;
    },
  };
}

/** `playdate.graphics.imagetable` */
export function imageTableModule({ vm, meter, disk }: Device): LuaRecord {
  const loadCells = (name: string): Surface[] | string => {
    const table = disk.load(assetPath(name, ".pdt"), decodeTable);
    return typeof table === "string" ? table : table.cells.map((cell) => Surface.fromBitmap(cell));
  };

  vm.stack.defineClass("imagetable", {
    getImage(args: Arguments): Image | undefined {
      const { images } = args.object(1, ImageTable);
      const position = args.integer(2);
      if (position < 1 || position > images.length) return undefined;
      const image = images[position - 1];
      image.stale = false;
      vm.stack.pin(image);
      return image;
    },

    getLength: (args: Arguments): number => args.object(1, ImageTable).images.length,

    load(args: Arguments): Results {
      const { images } = args.object(1, ImageTable);
      const cells = loadCells(args.text(2));
      if (typeof cells === "string") return new Results(false, cells);
      if (cells.length !== images.length) {
        throw new Error(`the file holds ${cells.length} images, but must match the ${images.length} that it refills`);
      }
      images.forEach((image, index) => {
        image.refill(cells[index]);
        image.stale = true;
      });
      return new Results(true);
    },
  });

  return {
    new(args: Arguments): ImageTable | Results {
      const cells = loadCells(args.text(1));
      if (typeof cells === "string") return new Results(undefined, cells);
      return new ImageTable(
        vm.stack,
        cells.map((cell) => new Image(meter, cell)),
      );
    },
  };
}
