/**
 * The rival renderer: it draws only what comes into view, but at 16 exposures in advance. It shares our tiles, our
 * exposure routine, our ring of prints and our controls, and is spared all loading ahead. `floor=1` makes it one full-screen draw instead.
 */
import { cull } from "../../../source/camera/camera";
import { Controls } from "../../../source/camera/controls";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../source/camera/screen";
import { beginFrame, reportView } from "../../../source/game/frame";
import { launchNumbers } from "../../../source/game/launch-arguments";
import { Darkroom } from "../../../source/imaging/darkroom";
import { PlateSlot } from "../../../source/imaging/plate";
import { thresholdFor } from "../../../source/imaging/plate-format";
import { Ring } from "../../../source/imaging/ring";
import { Tile } from "../../../source/imaging/tile";
import { vacancies } from "../../../source/math/lists";
import { contains, emptyRect, type Rect, setRect } from "../../../source/math/rect";
import { BUNDLE_FILE, type BundleManifest } from "../../../source/world/bundle-format";
import { readJson } from "../../../source/world/files";
import { readWorld, World } from "../../../source/world/world";
import { tilePath } from "../../../source/world/world-format";
import { RIVAL_COLUMNS, RIVAL_EXPOSURES, RIVAL_ROWS } from "./rival-cache";

const gfx = playdate.graphics;
const world = new World(readWorld((readJson(BUNDLE_FILE) as BundleManifest).worlds[0].folder));
const [x, y, zoom, exposure] = launchNumbers("view", 4) as number[];
const level = world.levels[zoom];
const view = world.newView();
const controls = new Controls();
const [area, cells, covered] = [emptyRect(), emptyRect(), emptyRect()];
const { grain } = new Darkroom();
const slot = new PlateSlot();
const tile = new Tile();
const rings: Ring[] = [];
while (rings.length < RIVAL_EXPOSURES) rings.push(new Ring(RIVAL_COLUMNS, RIVAL_ROWS));
/** Which tile each slot of the rings holds. */
const indexes = vacancies<number>(RIVAL_COLUMNS * RIVAL_ROWS);
const screen = gfx.image.new(SCREEN_WIDTH, SCREEN_HEIGHT, gfx.kColorBlack);
const CURRENT = RIVAL_EXPOSURES >> 1;
const shown = rings[CURRENT];
const SCREEN: Rect = { left: 0, top: 0, right: SCREEN_WIDTH, bottom: SCREEN_HEIGHT };

function render(column: number, row: number): void {
  slot.load(`${world.folder}/${tilePath(world.manifest, zoom, column, row)}`);
  tile.assign(level, column, row);
  tile.plate = slot.images;
  const [left, top] = shown.cornerOf(column, row);
  for (const step of $range(0, RIVAL_EXPOSURES - 1)) {
    gfx.pushContext(rings[step].image);
    tile.expose(thresholdFor(exposure + step - CURRENT), grain, left, top);
    gfx.popContext();
  }
}

function drawStrips(): void {
  const { originX, originY } = view;
  setRect(area, originX, originY, originX + SCREEN_WIDTH, originY + SCREEN_HEIGHT);
  cull(level, area, cells);
  if (!contains(covered, cells)) {
    for (const row of $range(cells.top, cells.bottom - 1)) {
      for (const column of $range(cells.left, cells.right - 1)) {
        const place = shown.slotOf(column, row);
        if (indexes[place] !== row * level.columns + column) render(column, row);
        indexes[place] = row * level.columns + column;
      }
    }
    setRect(covered, cells.left, cells.top, cells.right, cells.bottom);
  }
  shown.draw(originX, originY, SCREEN);
}

view.jumpTo(x, y, zoom);
controls.panSpeed = (launchNumbers("speed", 1) as number[])[0];
playdate.setMinimumGCTime(0);

const isFloor = launchNumbers("floor", 1) !== undefined;
playdate.update = (): void => {
  controls.update(beginFrame(), view);
  if (isFloor) screen.draw(0, 0);
  else drawStrips();
  reportView(view, 0);
};
