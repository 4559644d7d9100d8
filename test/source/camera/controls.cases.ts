import { Button } from "../../../source/camera/input";
import { assertEqual } from "../../support/assert";
import { Player } from "./player";

function moved(player: Player, frames: number, held: number) {
  const before = player.view.originX;
  return player.hold(frames, held).view.originX - before;
}

export function aTapScrolls2Pixels() {
  const player = new Player();
  assertEqual(moved(player, 1, Button.Right) + moved(player, 10, 0), 2);
}

export function holdingReaches16PixelsWithinASecondAtEveryZoom() {
  for (const zoom of $range(1, 8)) {
    const player = new Player();
    player.view.jumpTo(0, 0, zoom);
    player.hold(29, Button.Right);
    assertEqual(moved(player, 1, Button.Right), 16, `the step at zoom ${zoom}`);
    assertEqual(moved(player, 3, 0), 0, "the drift after release");
  }
}

export function aReversalStartsSlowly() {
  const player = new Player().hold(40, Button.Right);
  assertEqual(moved(player, 1, Button.Left), -2);
}

export function theCrankZoomsALevelEvery60Degrees() {
  assertEqual(new Player().hold(20, 0, 9).view.zoom, 7);
  assertEqual(new Player().hold(12, 0, -10).view.zoom, 2);
  assertEqual(new Player().hold(1, 0, 120).view.zoom, 6);
}

export function zoomStepsHave15DegreesOfHysteresis() {
  const player = new Player().hold(37, 0, 1);
  assertEqual(player.view.zoom, 4);
  assertEqual(player.hold(1, 0, 1).view.zoom, 5);
  assertEqual(player.hold(15, 0, -1).view.zoom, 5);
  assertEqual(player.hold(1, 0, -1).view.zoom, 4);
}

export function turningOnAtTheLastZoomStoresNothingUp() {
  const player = new Player().hold(100, 0, 20);
  assertEqual(player.view.zoom, 8);
  assertEqual(player.hold(1, 0, -40).view.zoom, 7);
}

export function bWithTheCrankExposesAStepEvery6Degrees() {
  const { view } = new Player().hold(10, Button.B, -6);
  assertEqual([view.zoom, view.exposure], [4, 20]);
  assertEqual(new Player().hold(30, Button.B, 2).view.exposure, 40);
}

export function theCrankIsIgnoredFor200MillisecondsAfterB() {
  const player = new Player().hold(20, Button.B).hold(10, 0, 60);
  assertEqual(player.view.zoom, 4);
  assertEqual(player.hold(1, 0, 60).view.zoom, 5);
}

export function theCranksJobsCanBeSwapped() {
  const player = new Player();
  player.controls.crankSwapped = true;
  const { view } = player.hold(5, Button.Right, 6).hold(1, Button.B, 60);
  assertEqual([view.zoom, view.exposure], [5, 35]);
}

export function bWithTheDpadZoomsAndExposesWithoutScrolling() {
  const player = new Player();
  const { centreX, centreY } = player.view;
  const { view } = player.hold(3, Button.B | Button.Up).hold(3, Button.B | Button.Left);
  assertEqual([view.zoom, view.exposure, view.centreX, view.centreY], [5, 29, centreX, centreY]);
  assertEqual(player.hold(30, Button.B | Button.Right).view.exposure, 40);
}

export function aPhotographsOnRelease() {
  const player = new Player().hold(5, Button.A);
  assertEqual(player.photographs, 0);
  assertEqual([player.hold(5, 0).photographs, player.longPresses], [1, 0]);
}

export function aLongPressComesOnceAndCanTakeThePhotographsPlace() {
  const player = new Player().hold(20, Button.A);
  assertEqual(player.longPresses, 0);
  assertEqual(player.hold(30, Button.A).longPresses, 1);
  player.controls.cancelPresses();
  assertEqual(player.hold(1, 0).photographs, 0);
}

export function onlyAQuickStillPressOfBIsATap() {
  assertEqual(new Player().hold(14, Button.B).hold(1, 0).taps, 1);
  assertEqual(new Player().hold(15, Button.B).hold(1, 0).taps, 0);
  assertEqual(new Player().hold(5, Button.B, 1).hold(1, 0).taps, 1);
  assertEqual(new Player().hold(6, Button.B, 1).hold(1, 0).taps, 0);
  assertEqual(new Player().hold(1, Button.B | Button.Up).hold(1, 0).taps, 0);
}

export function aPressInsideOneFrameCounts() {
  const { controls, view } = new Player();
  const both = Button.A | Button.B;
  controls.update({ held: 0, pressed: both, released: both, crank: 0, elapsedMs: 33 }, view);
  assertEqual([controls.aReleased, controls.bTapped], [true, true]);
}
