/** Draws the camera systems' workings over the picture. */
import { cull } from "../../camera/camera";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import type { View } from "../../camera/view";
import type { Pattern } from "../../imaging/patterns";
import type { Level } from "../../imaging/picture";
import { idiv } from "../../math/int32";
import { emptyRect, setRect } from "../../math/rect";
import { ceilDiv } from "../../math/scalar";
import type { TreeNode } from "../../sight/bsp-tree";
import { WALL_WORDS } from "../../sight/tree-format";
import type { Viewer } from "../../sight/viewer";
import type { Habitat } from "./habitat";
import { EVENT_TILE } from "./population";

const gfx = playdate.graphics;
/** Further out, the walls on one screen are too many to read or to draw. */
const MAX_WALL_SCALE = 4;
/** The walls of a new place come in over a few frames. */
const NODES_A_FRAME = 6;
/** Chequers, which a thin fill cuts into dashes whichever way it runs. */
const LONG_DASHES = [0xf0, 0xf0, 0xf0, 0xf0, 0x0f, 0x0f, 0x0f, 0x0f];
const SHORT_DASHES = [0xcc, 0xcc, 0x33, 0x33, 0xcc, 0xcc, 0x33, 0x33];
const ZONE_EDGE = 2;
const TILE_TICK = 6;
/** The chart of tiles at the left edge, clear of the interface: its cells' size, and how many it shows round the screen's. */
const CHART_CELL_WIDTH = 9;
const CHART_CELL_HEIGHT = 5;
const CHART_BORDER = 2;
const CHART_LEFT = 4;
const CHART_TOP = 164;

const area = emptyRect();
const cells = emptyRect();

/** White with a black edge, which reads on any picture. */
function bar(x: number, y: number, width: number, height: number): void {
  gfx.setColor(gfx.kColorBlack);
  gfx.fillRect(x - 1, y - 1, width + 2, height + 2);
  gfx.setColor(gfx.kColorWhite);
  gfx.fillRect(x, y, width, height);
}

function frame(x: number, y: number, width: number, height: number): void {
  gfx.setColor(gfx.kColorBlack);
  gfx.drawRect(x - 1, y - 1, width + 2, height + 2);
  gfx.setColor(gfx.kColorWhite);
  gfx.drawRect(x, y, width, height);
}

function worldLine(view: View, x1: number, y1: number, x2: number, y2: number): void {
  const [fromX, fromY] = view.toScreen(x1, y1);
  const [toX, toY] = view.toScreen(x2, y2);
  gfx.setColor(gfx.kColorBlack);
  gfx.drawLine(fromX + 1, fromY + 1, toX + 1, toY + 1);
  gfx.setColor(gfx.kColorWhite);
  gfx.drawLine(fromX, fromY, toX, toY);
}

function dashes(pattern: Pattern, x: number, y: number, width: number, height: number): void {
  gfx.setPattern(pattern, 0, 0);
  gfx.fillRect(x, y, width, height);
}

/** A cross at each corner of a tile, and a chart of those drawn (white), in memory (a dot) and culled (black). */
function drawTiles(view: View, level: Level): void {
  const { originX, originY } = view;
  setRect(area, originX, originY, originX + SCREEN_WIDTH, originY + SCREEN_HEIGHT);
  cull(level, area, cells);
  for (const row of $range(cells.top, cells.bottom)) {
    for (const column of $range(cells.left, cells.right)) {
      const x = column * level.cellWidth - originX;
      const y = row * level.cellHeight - originY;
      bar(x - TILE_TICK, y, 2 * TILE_TICK + 1, 1);
      bar(x, y - TILE_TICK, 1, 2 * TILE_TICK + 1);
    }
  }
  const chartWidth = (cells.right - cells.left + 2 * CHART_BORDER) * CHART_CELL_WIDTH;
  const chartHeight = (cells.bottom - cells.top + 2 * CHART_BORDER) * CHART_CELL_HEIGHT;
  gfx.setColor(gfx.kColorBlack);
  gfx.fillRect(CHART_LEFT - 1, CHART_TOP - 1, chartWidth + 1, chartHeight + 1);
  gfx.setColor(gfx.kColorWhite);
  for (const row of $range(cells.top - CHART_BORDER, cells.bottom + CHART_BORDER - 1)) {
    for (const column of $range(cells.left - CHART_BORDER, cells.right + CHART_BORDER - 1)) {
      const x = CHART_LEFT + (column - cells.left + CHART_BORDER) * CHART_CELL_WIDTH;
      const y = CHART_TOP + (row - cells.top + CHART_BORDER) * CHART_CELL_HEIGHT;
      const isDrawn = column >= cells.left && column < cells.right && row >= cells.top && row < cells.bottom;
      if (isDrawn) gfx.fillRect(x, y, CHART_CELL_WIDTH - 1, CHART_CELL_HEIGHT - 1);
      else if (level.cache.find(level, column, row) !== undefined) gfx.fillRect(x + 3, y + 1, 2, 2);
    }
  }
}

/** The edges of every grid's zones, in long dashes. */
function drawZones(view: View, habitat: Habitat): void {
  const { left, top, right, bottom } = habitat.stage.screen;
  for (const grid of habitat.zones.grids) {
    const width = grid.columns * EVENT_TILE;
    const height = grid.rows * EVENT_TILE;
    if (width < 64 * view.scale) continue;
    for (const x of $range(ceilDiv(left, width) * width, right, width)) {
      dashes(LONG_DASHES, idiv(x, view.scale) - view.originX, 0, ZONE_EDGE, SCREEN_HEIGHT);
    }
    for (const y of $range(ceilDiv(top, height) * height, bottom, height)) {
      dashes(LONG_DASHES, 0, idiv(y, view.scale) - view.originY, SCREEN_WIDTH, ZONE_EDGE);
    }
  }
}

/** Splitters as short dashes and walls as lines, in the part of the screen that `node` governs. The island's are all upright or level. */
function drawTree(
  view: View,
  node: TreeNode<unknown> | undefined,
  left: number,
  top: number,
  right: number,
  bottom: number,
): void {
  if (node === undefined || left >= right || top >= bottom) return;
  if (node.walls !== undefined) {
    const walls = node.walls;
    for (const at of $range(0, walls.length - 1, WALL_WORDS)) {
      worldLine(view, walls[at], walls[at + 1], walls[at + 2], walls[at + 3]);
    }
    return;
  }
  const [x, y] = view.toScreen(node.distance, node.distance);
  if (node.normalY === 0) {
    if (x > left && x < right) dashes(SHORT_DASHES, x, top, 1, bottom - top);
    drawTree(view, node.back, left, top, Math.min(x, right), bottom);
    drawTree(view, node.front, Math.max(x, left), top, right, bottom);
  } else {
    if (y > top && y < bottom) dashes(SHORT_DASHES, left, y, right - left, 1);
    drawTree(view, node.back, left, top, right, Math.min(y, bottom));
    drawTree(view, node.front, left, Math.max(y, top), right, bottom);
  }
}

/** A frustum's triangle, and a frame round each creature that it sees. */
function drawViewer(view: View, habitat: Habitat, viewer: Viewer): void {
  const stage = habitat.stage;
  if (!viewer.overlaps(stage.screen)) return;
  const { x, y, firstX, firstY, lastX, lastY } = viewer;
  worldLine(view, x, y, x + firstX, y + firstY);
  worldLine(view, x + firstX, y + firstY, x + lastX, y + lastY);
  worldLine(view, x + lastX, y + lastY, x, y);
  for (const index of $range(0, stage.visibleCount - 1)) {
    const creature = stage.visible[index];
    if (!viewer.sees(creature.x, creature.y)) continue;
    const { width, height } = creature.kind;
    const [left, top] = view.toScreen(creature.x - (width >> 1), creature.y - height);
    frame(left - 2, top - 2, idiv(width, view.scale) + 4, idiv(height, view.scale) + 4);
  }
}

/** The padded box, and at the right edge the look-shift's limits with a mark for its offset. */
function drawFollow(view: View, habitat: Habitat): void {
  const { anchorX, anchorY, box, shift } = habitat.follower;
  const [x, y] = view.toScreen(anchorX, anchorY);
  frame(x - box.halfWidth, y - box.halfHeight, 2 * box.halfWidth, 2 * box.halfHeight);
  const middle = SCREEN_HEIGHT >> 1;
  const gauge = SCREEN_WIDTH - 40;
  bar(gauge, middle + shift.highest, 1, shift.lowest - shift.highest + 1);
  bar(gauge - 6, middle + shift.highest, 13, 1);
  bar(gauge - 6, middle + shift.lowest, 13, 1);
  bar(gauge - 2, middle + shift.offset - 2, 5, 5);
}

export function drawDebugOverlay(view: View, level: Level, habitat: Habitat): void {
  const { tree, stage, beams } = habitat;
  drawZones(view, habitat);
  if (view.scale <= MAX_WALL_SCALE) {
    tree.prepare(stage.screen, tree.nodesRead + NODES_A_FRAME);
    drawTree(view, tree.root, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
  }
  for (const index of $range(0, beams.count - 1)) drawViewer(view, habitat, beams.shining[index]);
  for (const camera of habitat.trail.cameras) drawViewer(view, habitat, camera.cone);
  if (stage.favourite !== undefined) drawFollow(view, habitat);
  drawTiles(view, level);
}
