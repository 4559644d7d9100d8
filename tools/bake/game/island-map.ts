/** The island as a paper chart, and which district each part of it lies in. */
import type { Point } from "../../../assets/island/kit/shapes";
import type { Island, Way } from "../../../assets/island/kit/types";
import { type DistrictGrid, FIRST_DISTRICT_CODE, MAP_HEIGHT, MAP_WIDTH } from "../../../source/game/hunt/hunt-format";
import { ditherAt } from "../../../source/imaging/plate-format";
import { polygonSpans } from "../../host/polygon";
import { type Bitmap, paintBitmap } from "../../pack/formats";
import type { Layout } from "../island/layout";
import { materialLookup } from "../island/survey";
import { Sheet } from "./sheet";

const GRID_COLUMNS = 100;
/** How much of 16 is inked: towns are hatched, and dark ground, such as a wood's, is stippled. */
const TOWN_INK = 4;
const DARK_GROUND = { tone: 0, ink: 1 };
/** A way is drawn for this many pixels in every three. */
const DASHES: Partial<Record<Way["kind"], number>> = { road: 3, river: 3, rail: 2 };

/** Sets each cell of `cells` that lies in the outline. */
function fillOutline(cells: Uint8Array, columns: number, cell: number, outline: readonly Point[], value: number): void {
  const coordinates = outline.flatMap((point) => point.map((length) => Math.round(length / cell)));
  polygonSpans(coordinates, 0, cells.length / columns, (y, left, right) => {
    cells.fill(value, y * columns + Math.max(0, left), y * columns + Math.min(columns, Math.max(0, right)));
  });
}

export function districtGrid({ width, height, districts }: Island): DistrictGrid {
  const cell = Math.ceil(width / GRID_COLUMNS);
  const cells = new Uint8Array(GRID_COLUMNS * Math.ceil(height / cell)).fill(FIRST_DISTRICT_CODE - 1);
  districts.forEach(({ outline }, index) =>
    fillOutline(cells, GRID_COLUMNS, cell, outline, FIRST_DISTRICT_CODE + index),
  );
  return { cell, columns: GRID_COLUMNS, cells: Buffer.from(cells).toString("latin1") };
}

function drawWay(sheet: Sheet, { kind, points }: Way, scale: number): void {
  let travelled = 0;
  points.slice(1).forEach(([endX, endY], index) => {
    const [startX, startY] = points[index];
    const length = Math.hypot(endX - startX, endY - startY) / scale;
    for (let along = 0; along < length; along += 0.5) {
      const [x, y] = [startX + ((endX - startX) * along) / length, startY + ((endY - startY) * along) / length];
      const isInked = (travelled + along) % 3 < (DASHES[kind] ?? 0);
      if (isInked) sheet.fill(Math.floor(x / scale), Math.floor(y / scale), 1, kind === "rail" ? 2 : 1, "black");
    }
    travelled += length;
  });
}

export function islandMap(layout: Layout): Bitmap {
  const { width, districts, ways } = layout.island;
  const scale = width / MAP_WIDTH;
  const materialAt = materialLookup(layout);
  const isLand = (x: number, y: number): boolean =>
    materialAt((x + 0.5) * scale, (y + 0.5) * scale).element !== "water";
  const towns = new Uint8Array(MAP_WIDTH * MAP_HEIGHT);
  for (const outline of districts.flatMap(({ settlements }) => settlements))
    fillOutline(towns, MAP_WIDTH, scale, outline, 1);

  const ground = paintBitmap(MAP_WIDTH, MAP_HEIGHT, (x, y) => {
    if (!isLand(x, y)) {
      const isRipple = y % 8 === 3 && (x + y * 13) % 32 < 4;
      return isRipple && !isLand(x, y - 4) && !isLand(x, y + 4) ? "white" : "black";
    }
    const isDark = materialAt((x + 0.5) * scale, (y + 0.5) * scale).tone <= DARK_GROUND.tone;
    const ink = towns[y * MAP_WIDTH + x] === 1 ? TOWN_INK : isDark ? DARK_GROUND.ink : 0;
    return ditherAt(x, y) < ink ? "black" : "white";
  });
  const sheet = new Sheet(MAP_WIDTH, MAP_HEIGHT, "black").centre(ground);
  for (const way of ways) drawWay(sheet, way, scale);
  for (const { landmark } of districts) {
    const [x, y] = [Math.floor(landmark.x / scale), Math.floor(landmark.y / scale)];
    for (let row = 0; row < 5; row++) sheet.fill(x - row - 1, y - 8 + 2 * row, 2 * row + 3, 2, "white");
    for (let row = 0; row < 4; row++) sheet.fill(x - row, y - 7 + 2 * row, 2 * row + 1, 2, "black");
  }
  return sheet.finish();
}
