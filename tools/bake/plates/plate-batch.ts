import { deflateFile } from "../../pack/deflate";
import { unpackedTable } from "../../pack/formats";
import { platePlanes, TILE_PIXELS } from "./plate";

/** Tiles of codes, one after another, and whether each is masked. */
export interface PlateBatch {
  readonly codes: Uint8Array<ArrayBuffer>;
  readonly masked: boolean[];
  /** A zlib level, from 1 (fastest) to 9 (smallest). */
  readonly level: number;
}

/** The .pdt file of each. */
export function encodeBatch({ codes, masked, level }: PlateBatch): Uint8Array[] {
  return masked.map((isMasked, index) => {
    const tile = codes.subarray(index * TILE_PIXELS, (index + 1) * TILE_PIXELS);
    return deflateFile(unpackedTable(platePlanes(tile, isMasked)), level);
  });
}
