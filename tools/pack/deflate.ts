/** Finishing images and image tables with Node's own zlib, which is several times faster than the portable one. */
import { deflateSync } from "node:zlib";
import { type Unpacked, wrap } from "./formats";

/** Small tables suit small files: they are quicker to set up, and end a block sooner when the next plane differs. */
const MEMORY_LEVEL = 6;

/** `level` is from 1 (fastest) to 9 (smallest). */
export function deflateFile(file: Unpacked, level: number): Uint8Array {
  return wrap(file, deflateSync(file.body, { level, memLevel: MEMORY_LEVEL }));
}
