import { Camera, cull } from "../../../source/camera/camera";
import { emptyRect } from "../../../source/math/rect";
import { assertEqual } from "../../support/assert";

const GRID = { cellWidth: 16, cellHeight: 16, columns: 48, rows: 30 };

function cameraAt(x: number, y: number) {
  const camera = new Camera(256, 144, { left: 0, top: 0, right: 768, bottom: 480 });
  camera.moveTo(x, y);
  return camera;
}

function cellsAt(x: number, y: number) {
  const cells = emptyRect();
  cull(GRID, { left: x, top: y, right: x + 256, bottom: y + 144 }, cells);
  return cells;
}

function walk(camera: Camera, frames: number, dx: number, dy: number) {
  for (const _ of $range(1, frames)) camera.moveBy(dx * 3, dy * 3);
  return [camera.x, camera.y];
}

export function convertsBetweenMapAndScreen() {
  const camera = cameraAt(448, 96);
  const pairs = [
    [448, 96, 0, 0],
    [640, 192, 192, 96],
    [320, 320, -128, 224],
    [752, 464, 304, 368],
    [696, 200, 248, 104],
  ];
  for (const pair of pairs) {
    const [screenX, screenY] = camera.toScreen(pair[0], pair[1]);
    const [mapX, mapY] = camera.toMap(screenX, screenY);
    assertEqual([mapX, mapY, screenX, screenY], pair);
  }
}

export function movesAndStopsAtTheEdges() {
  const camera = cameraAt(448, 96);
  walk(camera, 3, 1, 0);
  walk(camera, 2, 1, 1);
  assertEqual(walk(camera, 2, -1, 0), [457, 102]);
  assertEqual(walk(camera, 40, 1, 0), [512, 102]);
  assertEqual(walk(camera, 40, 0, -1), [512, 0]);
  assertEqual(walk(camera, 1, -1, 1), [509, 3]);
}

export function clampsAMoveOutOfBounds() {
  assertEqual(walk(cameraAt(-40, -40), 0, 0, 0), [0, 0]);
  assertEqual(walk(cameraAt(9000, 9000), 0, 0, 0), [512, 336]);
}

export function centresWithinTheBounds() {
  const camera = cameraAt(0, 0);
  camera.centreOn(640, 192);
  assertEqual([camera.x, camera.y], [512, 120]);
  camera.centreOn(40, 40);
  assertEqual([camera.x, camera.y], [0, 0]);
}

export function prefersTheLowLimitOnASmallMap() {
  const camera = new Camera(256, 144, { left: 0, top: 0, right: 192, bottom: 128 });
  camera.centreOn(96, 64);
  assertEqual([camera.x, camera.y], [0, 0]);
}

export function cullsToTheCellsInView() {
  const { left, top, right, bottom } = cellsAt(448, 96);
  assertEqual([left, right, top, bottom], [28, 44, 6, 15]);
  const counts = [
    [448, 96, 144],
    [449, 96, 153],
    [451, 96, 153],
    [454, 96, 153],
    [464, 96, 144],
    [451, 99, 170],
    [512, 336, 144],
  ];
  for (const [x, y, count] of counts) {
    const cells = cellsAt(x, y);
    assertEqual((cells.right - cells.left) * (cells.bottom - cells.top), count, `the count at ${x},${y}`);
  }
}

export function cutsTheCellsToTheMap() {
  const low = cellsAt(-40, -1);
  const high = cellsAt(700, 400);
  assertEqual([low.left, low.top, high.right, high.bottom], [0, 0, 48, 30]);
}
