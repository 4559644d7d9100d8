import { boxAt, type Box } from "../raster/surface";
import type { Arguments } from "../vm/arguments";

/** A stored image's size is 16 bits. */
export const LARGEST_SIDE = 0xffff;

/** Reads x, y, width and height. The SDK's calls treat a negative size in differing ways, so it is refused. */
export function boxArgument(args: Arguments, first: number): Box {
  const width = args.integerBetween(first + 2, 0, LARGEST_SIDE);
  const height = args.integerBetween(first + 3, 0, LARGEST_SIDE);
  return boxAt(args.integer(first), args.integer(first + 1), width, height);
}
