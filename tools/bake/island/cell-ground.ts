/** Finds the ground of each cell: the material that fills each tile, and the polygons over it. */
import { TILE_HEIGHT, TILE_WIDTH } from "../../../source/imaging/plate-format";
import { CELL_COLUMNS, CELL_HEIGHT, CELL_ROWS, CELL_WIDTH } from "../../../source/world/scene-format";
import { polygonSpans } from "../../host/polygon";
import { TILE_PIXELS } from "../plates/plate";
import { bottomOf, type Box, grown, holds, overlaps } from "../../../assets/island/kit/box";
import type { Layout } from "./layout";
import { boxOfOutline, clipped, type Outline } from "./outline";

export const CELL_TILES = CELL_COLUMNS * CELL_ROWS;
export const ALL_TILES = (1 << CELL_TILES) - 1;

interface Polygon {
  /** Its place in `Layout.materials`. */
  readonly material: number;
  readonly outline: Outline;
}

export interface CellGround {
  /** The material of each tile. */
  readonly fills: number[];
  /** Back to front, each with a bit for every tile that it shows in. */
  readonly shapes: (Polygon & { tiles: number })[];
}

/** Whether a clipped outline is an upright rectangle with all of `box` inside it. */
function surrounds(outline: Outline, box: Box): boolean {
  if (outline.length !== 8) return false;
  const isUpright = [0, 2, 4, 6].every((at) => {
    return outline[at] === outline[(at + 2) % 8] || outline[at + 1] === outline[(at + 3) % 8];
  });
  return isUpright && holds(boxOfOutline(outline), box);
}

function pixelsInEachTile(outline: Outline, cell: Box): Int32Array {
  const counts = new Int32Array(CELL_TILES);
  polygonSpans(outline, cell.top, bottomOf(cell), (y, left, right) => {
    const first = Math.floor((y - cell.top) / TILE_HEIGHT) * CELL_COLUMNS;
    for (let column = 0; column < CELL_COLUMNS; column++) {
      const edge = cell.left + column * TILE_WIDTH;
      counts[first + column] += Math.max(0, Math.min(right, edge + TILE_WIDTH) - Math.max(left, edge));
    }
  });
  return counts;
}

function groundOfCell(polygons: readonly Polygon[], base: number, cell: Box): CellGround {
  const ground: CellGround = { fills: new Array<number>(CELL_TILES).fill(base), shapes: [] };
  let mixed = 0;
  for (const polygon of polygons) {
    let tiles = 0;
    pixelsInEachTile(polygon.outline, cell).forEach((count, tile) => {
      const bit = 1 << tile;
      if (count === TILE_PIXELS) {
        ground.fills[tile] = polygon.material;
        for (const shape of ground.shapes) shape.tiles &= ~bit;
        mixed &= ~bit;
      } else if (count > 0 && ((mixed & bit) !== 0 || ground.fills[tile] !== polygon.material)) {
        tiles |= bit;
      }
    });
    mixed |= tiles;
    ground.shapes.push({ ...polygon, tiles });
  }
  return ground;
}

function halves(cells: Box): [Box, Box] {
  if (cells.width / CELL_WIDTH > cells.height / CELL_HEIGHT) {
    const width = Math.floor(cells.width / CELL_WIDTH / 2) * CELL_WIDTH;
    return [
      { ...cells, width },
      { ...cells, left: cells.left + width, width: cells.width - width },
    ];
  }
  const height = Math.floor(cells.height / CELL_HEIGHT / 2) * CELL_HEIGHT;
  return [
    { ...cells, height },
    { ...cells, top: cells.top + height, height: cells.height - height },
  ];
}

/** Halves a block of cells again and again, so that each polygon is clipped from an already small one. */
export function visitCells(
  layout: Layout,
  { steps, cells }: { steps: number; cells: Box },
  visit: (cell: Box, ground: CellGround) => void,
): void {
  const divide = (outer: readonly Polygon[], outerBase: number, block: Box): void => {
    let base = outerBase;
    const polygons: Polygon[] = [];
    for (const { material, outline: whole } of outer) {
      const outline = clipped(whole, block);
      if (outline.length === 0 || !overlaps(boxOfOutline(outline), grown(block, 1))) continue;
      if (surrounds(outline, block)) [base, polygons.length] = [material, 0];
      else polygons.push({ material, outline });
    }
    if (block.width === CELL_WIDTH && block.height === CELL_HEIGHT) visit(block, groundOfCell(polygons, base, block));
    else for (const half of halves(block)) divide(polygons, base, half);
  };
  const regions = layout.regionsAt(steps);
  divide(
    regions.map(({ material, outline }) => ({ material: layout.materials.indexOf(material), outline })),
    0,
    cells,
  );
}
