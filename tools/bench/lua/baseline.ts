/**
 * The rival renderer: it draws only what comes into view, but at 16 exposures in advance. It shares our tiles, our
 * exposure routine and our controls, and is spared all loading ahead. `floor=1` makes it one full-screen draw instead.
 */
import { Controls } from "../../../source/camera/controls";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../source/camera/screen";
import { beginFrame, reportView } from "../../../source/game/frame";
import { launchNumbers } from "../../../source/game/launch-arguments";
import { Darkroom } from "../../../source/imaging/darkroom";
import { Footprint } from "../../../source/imaging/footprint";
import { PlateSlot } from "../../../source/imaging/plate";
import { thresholdFor, TILE_HEIGHT } from "../../../source/imaging/plate-format";
import { Print, Tile } from "../../../source/imaging/tile";
import { imod } from "../../../source/math/int32";
import { BUNDLE_FILE, type BundleManifest } from "../../../source/world/bundle-format";
import { readJson } from "../../../source/world/files";
import { readWorld, World } from "../../../source/world/world";
import { tilePath } from "../../../source/world/world-format";
import { RIVAL_COLUMNS, RIVAL_EXPOSURES, RIVAL_ROWS } from "./rival-cache";

interface Strip {
  index: number;
  readonly prints: Print[];
}

const gfx = playdate.graphics;
const world = new World(readWorld((readJson(BUNDLE_FILE) as BundleManifest).worlds[0].folder));
const [x, y, zoom, exposure] = launchNumbers("view", 4) as number[];
const level = world.levels[zoom];
const view = world.newView();
const controls = new Controls();
const footprint = new Footprint();
const { grain } = new Darkroom();
const slot = new PlateSlot();
const tile = new Tile();
const strips: Strip[] = [];
const screen = gfx.image.new(SCREEN_WIDTH, SCREEN_HEIGHT, gfx.kColorBlack);
const CURRENT = RIVAL_EXPOSURES >> 1;

function render(strip: Strip, column: number, row: number): void {
  slot.load(`${world.folder}/${tilePath(world.manifest, zoom, column, row)}`);
  tile.assign(level, column, row);
  tile.plate = slot.images;
  for (const step of $range(0, RIVAL_EXPOSURES - 1)) {
    tile.develop(strip.prints[step], thresholdFor(exposure + step - CURRENT), grain);
  }
  strip.index = row * level.columns + column;
}

function drawStrips(): void {
  const { originX, originY } = view;
  footprint.cover(level, originX, originY, originX + SCREEN_WIDTH, originY + SCREEN_HEIGHT);
  for (const row of $range(footprint.cells.top, footprint.cells.bottom - 1)) {
    for (const place of $range(0, footprint.count - 1)) {
      const column = footprint.columns[place];
      const strip = strips[imod(row, RIVAL_ROWS) * RIVAL_COLUMNS + imod(column, RIVAL_COLUMNS)];
      if (strip.index !== row * level.columns + column) render(strip, column, row);
      strip.prints[CURRENT].image.draw(footprint.lefts[place] - originX, row * TILE_HEIGHT - originY);
    }
  }
}

for (const _ of $range(1, RIVAL_COLUMNS * RIVAL_ROWS)) {
  const prints: Print[] = [];
  while (prints.length < RIVAL_EXPOSURES) prints.push(new Print());
  strips.push({ index: -1, prints });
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
