import { ENDLESS_BOX, Follow, PADDED_BOX, TARGET_MARGIN } from "../../../source/camera/follow";
import { View } from "../../../source/camera/view";
import { idiv } from "../../../source/math/int32";
import { assertBetween, assertEqual } from "../../support/assert";

const [UP, NEITHER, DOWN] = [-1, 0, 1];
const [WIDTH, HEIGHT] = [102400, 61440];

/** A view that is following a target at its centre. */
class Rig {
  readonly view = new View({ width: WIDTH, height: HEIGHT, zooms: 9, wraps: false }, 62);
  readonly follow: Follow;

  constructor(
    public x: number,
    public y: number,
    zoom = 8,
    box = PADDED_BOX,
  ) {
    this.view.jumpTo(x, y, zoom);
    this.follow = new Follow(box);
    this.follow.start(this.view);
  }

  /** The top of the view after each frame. */
  hold(look: number, frames: number, walk = 0): number[] {
    const tops: number[] = [];
    while (tops.length < frames) {
      this.y += walk;
      this.follow.step(this.view, this.x, this.y, look);
      tops.push(this.view.camera.y);
    }
    return tops;
  }

  topAfter(look: number, frames: number, walk = 0): number {
    return this.hold(look, frames, walk)[frames - 1];
  }
}

export function upAndDownShiftTwoPixelsAFrameAndReturnAtTheSameRate() {
  const rig = new Rig(5000, 1120);
  assertEqual(rig.hold(UP, 3), [998, 996, 994]);
  assertEqual(rig.hold(NEITHER, 4), [996, 998, 1000, 1000]);
  assertEqual(rig.hold(DOWN, 2), [1002, 1004]);
}

export function theShiftStopsAt80ScreenPixelsAtEveryZoom() {
  for (const zoom of $range(2, 8)) {
    const rig = new Rig(51200, 30720, zoom);
    const top = rig.view.camera.y;
    assertEqual([rig.topAfter(UP, 60), rig.topAfter(DOWN, 100)], [top - 80, top + 80], `the limits at zoom ${zoom}`);
  }
}

export function theShiftStopsSoonerWhereTheTargetWouldLeaveTheScreen() {
  const rig = new Rig(5000, 1120, 8, ENDLESS_BOX);
  rig.y += 70;
  assertEqual(rig.y - rig.topAfter(UP, 60), 240 - TARGET_MARGIN);
  rig.y -= 140;
  assertEqual(rig.y - rig.topAfter(DOWN, 60), TARGET_MARGIN);
}

export function nearAnEdgeAShiftedViewMovesOnTheFirstFrameAfterRelease() {
  const top = new Rig(5000, 150);
  assertEqual([top.topAfter(UP, 100), top.topAfter(NEITHER, 1)], [0, 2]);
  const bottom = new Rig(WIDTH - 1, HEIGHT - 150);
  assertEqual([bottom.topAfter(DOWN, 100), bottom.topAfter(NEITHER, 1)], [HEIGHT - 240, HEIGHT - 242]);
}

export function anOddRoomGivesNoOvershootAndNoJitter() {
  const rig = new Rig(5000, 125);
  assertEqual(rig.hold(UP, 5), [3, 1, 0, 0, 0]);
  assertEqual(rig.hold(NEITHER, 6), [2, 4, 5, 5, 5, 5]);
}

export function noOffsetBuildsUpWithNoRoomAtAll() {
  const rig = new Rig(5000, 40);
  rig.hold(UP, 50);
  assertEqual(rig.follow.shift.offset, 0);
  assertEqual(rig.hold(DOWN, 1), [2]);
}

export function aTargetWalkingToTheEdgeLeavesNoHiddenOffset() {
  for (const pace of [1, 2, 3]) {
    const rig = new Rig(5000, 400);
    assertEqual(rig.topAfter(UP, idiv(260, pace), -pace), 0);
    assertEqual(rig.topAfter(NEITHER, 1, -pace), 2, `the top after release at pace ${pace}`);
  }
}

export function aTargetMovesFreelyInsideThePaddedBox() {
  const rig = new Rig(5000, 1120);
  rig.x += PADDED_BOX.halfWidth;
  rig.y -= PADDED_BOX.halfHeight;
  rig.hold(NEITHER, 10);
  assertEqual([rig.view.centreX, rig.view.centreY], [5000, 1120]);
  rig.x++;
  rig.y--;
  rig.hold(NEITHER, 10);
  assertEqual([rig.view.centreX, rig.view.centreY], [5001, 1119]);
}

export function theViewEasesAfterALeapAndLandsExactly() {
  const rig = new Rig(5000, 1120);
  rig.y += PADDED_BOX.halfHeight + 64;
  assertEqual(rig.hold(NEITHER, 3), [1016, 1028, 1037]);
  assertEqual(rig.topAfter(NEITHER, 30), 1064);
}

export function aFastTargetStaysOnTheScreen() {
  const rig = new Rig(5000, 1120);
  assertBetween(rig.topAfter(UP, 200, 6) - rig.y, TARGET_MARGIN - 240, -120);
}

export function aStillCameraIsAnEndlessBox() {
  const rig = new Rig(5000, 1120, 8, ENDLESS_BOX);
  rig.x = 90000;
  assertEqual(rig.hold(UP, 2), [998, 996]);
  assertEqual(rig.view.centreX, 5000);
}
