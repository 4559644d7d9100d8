import { type Listener, tileSpan, type ZoneCamera, Zones } from "../../../source/camera/zones";
import { Random } from "../../../source/math/random";
import type { Rect } from "../../../source/math/rect";
import { assertEqual, assertThrows } from "../../support/assert";

class Ear implements Listener<string> {
  heard = 0;
  onHear: (() => void) | undefined;

  hear(): void {
    this.heard++;
    if (this.onHear !== undefined) this.onHear();
  }
}

function tiles(left: number, top: number, columns = 17, rows = 10): Rect {
  return { left, top, right: left + columns, bottom: top + rows };
}

function holds(rect: Rect, column: number, row: number): boolean {
  return column >= rect.left && column < rect.right && row >= rect.top && row < rect.bottom;
}

export function anUnalignedViewOf16By9Touches17By10() {
  assertEqual([tileSpan(16 * 16, 16), tileSpan(9 * 16, 16), tileSpan(1, 16), tileSpan(2, 16)], [17, 10, 1, 2]);
}

export function anEventConcernsFourZonesOrTwoOnALastRowOrColumnOrOneInTheCorner() {
  const zones = new Zones<string>();
  zones.add(new Ear(), tiles(0, 0));
  const visits = [
    zones.deliver(20, 12, ""),
    zones.deliver(33, 12, ""),
    zones.deliver(20, 19, ""),
    zones.deliver(33, 19, ""),
  ];
  assertEqual(visits, [4, 2, 2, 1]);
}

export function aCameraInANearbyZoneThatCannotSeeTheTileDoesNotHear() {
  const zones = new Zones<string>();
  const ear = new Ear();
  zones.add(ear, tiles(3, 3));
  zones.deliver(20, 12, "");
  zones.deliver(2, 3, "");
  assertEqual(ear.heard, 0);
  zones.deliver(19, 12, "");
  assertEqual(ear.heard, 1);
}

export function aMoveRefilesOnlyWhenTheCornerCrossesIntoAnotherZone() {
  const zones = new Zones<string>();
  const camera = zones.add(new Ear(), tiles(15, 0));
  const later = zones.add(new Ear(), tiles(0, 0));
  zones.move(camera, 16, 9);
  assertEqual(later.next, camera, "the zone's order");
  zones.move(camera, 17, 9);
  assertEqual(later.next, undefined, "the old zone's second camera");
  assertEqual(camera.zone, later.zone + 1);
}

export function aMoveGivesTheNewlyVisibleTiles() {
  const zones = new Zones<string>();
  assertEqual([...zones.move(zones.add(new Ear(), tiles(5, 5)), 6, 4)], [22, 23, 4, 5]);
}

export function removingTwiceLeavesTheOthersAndNoStaleEntry() {
  const zones = new Zones<string>();
  const [gone, kept] = [new Ear(), new Ear()];
  const camera = zones.add(gone, tiles(0, 0));
  const other = zones.add(kept, tiles(1, 1));
  zones.remove(camera);
  zones.remove(camera);
  zones.deliver(5, 5, "");
  assertEqual([gone.heard, kept.heard], [0, 1]);
  assertThrows(() => {
    zones.move(camera, 1, 1);
  }, "was removed");
  zones.remove(other);
  assertEqual(zones.grids.length, 0);
}

export function camerasRemovedDuringADeliveryHearNoMore() {
  const zones = new Zones<string>();
  const ears = [new Ear(), new Ear(), new Ear()];
  const cameras = ears.map((ear, index) => zones.add(ear, tiles(index, 0)));
  for (const ear of ears) ear.onHear = () => cameras.forEach((camera) => zones.remove(camera));
  zones.deliver(5, 5, "");
  zones.deliver(5, 5, "");
  assertEqual(ears[0].heard + ears[1].heard + ears[2].heard, 1);
  assertEqual(zones.grids.length, 0);
}

export function aListenerMayDeliverAnEventOfItsOwn() {
  const zones = new Zones<string>();
  const ears = [new Ear(), new Ear(), new Ear()];
  ears.forEach((ear, index) => zones.add(ear, tiles(index === 2 ? 100 : 0, 0)));
  ears[0].onHear = () => zones.deliver(100, 0, "");
  ears[1].onHear = ears[0].onHear;
  zones.deliver(5, 5, "");
  assertEqual(
    ears.map((ear) => ear.heard),
    [1, 1, 2],
  );
}

export function thereIsOneGridForEachSizeOfView() {
  const zones = new Zones<string>();
  for (const view of [tiles(0, 0), tiles(40, 7), tiles(0, 0, 5, 5)]) zones.add(new Ear(), view);
  assertEqual(
    zones.grids.map((grid) => grid.cameras),
    [2, 1],
  );
  assertThrows(() => zones.add(new Ear(), tiles(0, 0, 0, 4)), "0 by 4");
}

interface Watched {
  ear: Ear;
  view: Rect;
  camera: ZoneCamera<string>;
}

function checkNewTiles([firstColumn, endColumn, firstRow, endRow]: number[], before: Rect, after: Rect) {
  for (const row of $range(after.top, after.bottom - 1)) {
    for (const column of $range(after.left, after.right - 1)) {
      const isGiven = (column >= firstColumn && column < endColumn) || (row >= firstRow && row < endRow);
      assertEqual(isGiven, !holds(before, column, row), "whether a tile is new");
    }
  }
}

export function randomMovesRemovalsAndEventsAgreeWithBruteForce() {
  // Across the origin, and at the far corner of a map of 16-pixel tiles.
  for (const corner of [-20, 6360]) {
    const random = new Random(corner);
    const zones = new Zones<string>();
    const add = (): Watched => {
      const [columns, rows] = random.pick([
        [17, 10],
        [5, 5],
        [1, 1],
      ]);
      const view = tiles(corner + random.below(40), corner + random.below(40), columns, rows);
      const ear = new Ear();
      return { ear, view, camera: zones.add(ear, view) };
    };
    const all: Watched[] = [];
    while (all.length < 30) all.push(add());
    let hearings = 0;
    for (const round of $range(1, 600)) {
      const index = random.below(all.length);
      const { view, camera } = all[index];
      if (random.chance(10)) {
        zones.remove(camera);
        all[index] = add();
      } else {
        const isJump = random.chance(20);
        const left = isJump ? corner + random.below(40) : view.left + random.between(-1, 1);
        const top = isJump ? corner + random.below(40) : view.top + random.between(-1, 1);
        all[index].view = tiles(left, top, view.right - view.left, view.bottom - view.top);
        checkNewTiles([...zones.move(camera, left, top)], view, all[index].view);
      }
      const [column, row] = [corner + random.below(50), corner + random.below(50)];
      for (const { ear } of all) ear.heard = 0;
      zones.deliver(column, row, "");
      for (const each of all) {
        assertEqual(each.ear.heard, holds(each.view, column, row) ? 1 : 0, `hearings in round ${round}`);
        hearings += each.ear.heard;
      }
    }
    assertEqual(hearings > 200, true, "whether enough events were heard");
  }
}
