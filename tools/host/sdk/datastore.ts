import { decodeImage, encodeImage, type Bitmap } from "../../pack/formats";
import { GifWriter } from "../gif";
import { Surface } from "../raster/surface";
import { normalizePath } from "../storage/paths";
import type { Arguments } from "../vm/arguments";
import type { LuaRecord } from "../vm/values";
import type { Device } from "./device";
import { Image } from "./image";

/** Left to itself the SDK picks a folder, and sources disagree on whether it adds an extension. */
function imagePath(given: string, extensions: readonly string[]): string {
  const path = normalizePath(given);
  if (path.includes("/") && extensions.some((extension) => path.endsWith(extension))) return path;
  throw new Error(`the path "${given}" must name a folder and end in ${extensions.join(" or ")}`);
}

function encodeGif(bitmap: Bitmap): Uint8Array {
  if (bitmap.mask) throw new Error("an image with a mask comes out wrong as a GIF. Make it black or white.");
  const gif = new GifWriter();
  gif.add(bitmap, 0);
  return gif.finish();
}

/** `playdate.datastore` */
export function datastoreModule({ meter, disk }: Device): LuaRecord {
  return {
    writeImage(args: Arguments): void {
      const surface = args.object(1, Image).forReading();
      const path = imagePath(args.text(2), [".pdi", ".gif"]);
      const bytes = (path.endsWith(".gif") ? encodeGif : encodeImage)(surface.toBitmap());
      if (!disk.create(path)) throw new Error(`there is no folder for "${path}". Call mkdir first.`);
      disk.write(path, 0, bytes);
      // The Simulator stores images uncompressed, so no saving is assumed.
      meter.charge(Math.max(0, surface.deviceBytes - bytes.length) * meter.costs.byteWritten);
    },

    readImage(args: Arguments): Image | undefined {
      const path = imagePath(args.text(1), [".pdi"]);
      const bitmap = disk.load(path, decodeImage);
      if (typeof bitmap === "string" || !disk.data.index.has(path)) return undefined;
      return new Image(meter, Surface.fromBitmap(bitmap));
    },
  };
}
