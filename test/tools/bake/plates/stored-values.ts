import { PLANES, TILE_HEIGHT, TILE_WIDTH } from "../../../../source/imaging/plate-format";
import { colourAt, decodeTable } from "../../../../tools/pack/formats";

/** Reads a plate back, a pixel at a time. */
export function storedValues(file: Uint8Array) {
  const { cells } = decodeTable(file);
  const bits = (planes: typeof cells) =>
    Uint8Array.from({ length: TILE_WIDTH * TILE_HEIGHT }, (_, at) =>
      planes.reduce((sum, plane, bit) => {
        return colourAt(plane, at % TILE_WIDTH, Math.floor(at / TILE_WIDTH)) === "white" ? sum + (1 << bit) : sum;
      }, 0),
    );
  return { values: bits(cells.slice(0, PLANES)), mask: cells.length > PLANES ? bits(cells.slice(PLANES)) : undefined };
}
