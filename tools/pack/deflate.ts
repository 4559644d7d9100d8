/** Finishing images and image tables with Node's own zlib, which is several times faster than the portable one. */
import { promisify } from "node:util";
import { deflate, deflateSync } from "node:zlib";
import { type Unpacked, wrap } from "./formats";

const deflateOnPool = promisify(deflate);

/** Deflates on Node's thread pool, at a zlib level from 1 (fastest) to 9 (smallest). */
export async function deflateFile(file: Unpacked, level: number): Promise<Uint8Array> {
  return wrap(file, await deflateOnPool(file.body, { level }));
}

export function deflateFileSync(file: Unpacked, level: number): Uint8Array {
  return wrap(file, deflateSync(file.body, { level }));
}
