import { View } from "../../../source/camera/view";
import { Random } from "../../../source/math/random";
import { assert, assertBetween, assertEqual } from "../../support/assert";

function viewOf(width: number, height: number, zooms: number, wraps = false) {
  return new View({ width, height, zooms, wraps }, 62);
}

export function keepsTheCentreStillThroughZooms() {
  const view = viewOf(102400, 61440, 9);
  view.jumpTo(50001, 30003, 8);
  for (const zoom of [7, 6, 5, 4, 3, 2, 1, 4, 8]) {
    view.setZoom(zoom);
    const [x, y] = view.toScreen(50001, 30003);
    assertEqual([view.centreX, view.centreY], [50001, 30003]);
    assertBetween(x, 200, 201, "x on the screen");
    assertBetween(y, 120, 121, "y on the screen");
  }
}

export function staysInsideTheBoundsOnAnEvenOrigin() {
  const random = new Random(5);
  const view = viewOf(5313, 2989, 5);
  for (const _ of $range(1, 3000)) {
    if (random.chance(20)) view.setZoom(random.between(-1, 5));
    else view.pan(random.between(-301, 301), random.between(-301, 301));
    const { left, top, right, bottom } = view.camera.bounds;
    assertBetween(view.originX, left, right - 400, "originX");
    assertBetween(view.originY, top, bottom - 240, "originY");
    assertEqual((view.originX | view.originY) & 1, 0, "the odd bit");
  }
}

export function movesNothingPastTheLastZoom() {
  const view = viewOf(5312, 2988, 5);
  view.jumpTo(1234, 567, 4);
  view.setZoom(5);
  assertEqual([view.zoom, view.centreX, view.centreY], [4, 1234, 567]);
}

export function leavesAnEdgeOnTheFirstFrame() {
  const view = viewOf(5313, 2989, 5);
  for (const zoom of $range(1, 4)) {
    for (const way of [-1, 1]) {
      view.setZoom(zoom);
      for (const _ of $range(1, 400)) view.pan(way * 16, way * 16);
      const { originX, originY } = view;
      view.pan(way * -2, way * -2);
      assertEqual([view.originX, view.originY], [originX - way * 2, originY - way * 2]);
    }
  }
}

export function centresASmallPicture() {
  const view = viewOf(100, 60, 1);
  view.pan(50, -50);
  assertEqual([view.originX, view.originY], [-150, -90]);
}

export function showsTheLastRowAndColumnOfAnOddPicture() {
  const view = viewOf(801, 481, 3);
  view.jumpTo(9000, 9000, 2);
  const [x, y] = view.toScreen(800, 480);
  assert(x < 400 && y < 240, "the last pixel is on the screen");
}

export function wrapsAtAnyWidth() {
  for (const width of [1024, 1001, 2700]) {
    const view = viewOf(width, 480, 3, true);
    view.jumpTo(300, 240, 2);
    for (const way of [1, -1]) {
      for (const _ of $range(1, width)) view.pan(way * 10, 0);
      assertEqual(view.centreX, 300, `the centre after ten turns of ${width}`);
    }
    view.centreOn(0, 240);
    const [before] = view.toScreen(width - 1, 0);
    const [after] = view.toScreen(0, 0);
    assertEqual(after - before, 1, "the step across the seam");
  }
}

export function clampsTheExposure() {
  const view = viewOf(800, 480, 2);
  view.setExposure(99);
  assertEqual(view.exposure, 62);
  view.setExposure(-1);
  assertEqual(view.exposure, 0);
}
