/** Where a creature can be. Creatures are drawn over the picture, so none may stand where a prop should hide it. */
import { bottomOf, type Box, rightOf } from "../../../assets/island/kit/box";
import type { Point } from "../../../assets/island/kit/shapes";
import type { DistrictId, Material } from "../../../assets/island/kit/types";
import { between, distance } from "../../../assets/island/layout/lines";
import { Raster } from "../../../assets/island/layout/raster";
import { clamp } from "../../../source/math/scalar";
import type { Layout } from "../island/layout";
import { lamplightLookup, materialLookup, membersOf, type PlacedMember } from "../island/survey";

const CELL = 16;
/** Routes are tested at points this far apart. */
const STRIDE = 12;
/** A creature's feet cover this share of its width. */
const FOOT_SHARE = 0.6;
/** The ground must also be right this far round its foot, which covers the way to the next point tested. */
const FOOTHOLD = 8;
/** Marks a cell under a flat prop in `Terrain.feet`, where an upright one leaves more. */
const FLAT = 1;
/** Marks a cell that no creature may be drawn over: it is lower than any foot. */
const RESERVED = 0xffff;

/** The room that a creature needs. */
export interface Body {
  readonly width: number;
  readonly height: number;
  readonly standsOn: (material: Material) => boolean;
  /** How far its foot must stay in front of a prop that it overlaps. */
  readonly clearance: number;
}

export class Terrain {
  readonly members: readonly PlacedMember[];
  readonly materialAt: (x: number, y: number) => Material;
  readonly lamplightAt: (x: number, y: number) => number;

  private readonly columns: number;
  /** For each cell, the lowest foot of the upright props whose pictures touch it. */
  private readonly feet: Uint16Array;
  private readonly districts = new Raster();
  private readonly settlements = new Raster();

  constructor(readonly layout: Layout) {
    const { width, height, districts } = layout.island;
    this.members = layout.placed.flatMap(membersOf);
    this.materialAt = materialLookup(layout);
    this.lamplightAt = lamplightLookup(layout);
    this.columns = Math.ceil(width / CELL);
    this.feet = new Uint16Array(this.columns * Math.ceil(height / CELL));
    for (const { member, box, y } of this.members) {
      this.cover(box, member.prop.flat === true ? FLAT : y + (member.raised ?? 0));
    }
    districts.forEach(({ outline, settlements }, index) => {
      this.districts.fillOutline(outline, index + 1);
      for (const settlement of settlements) this.settlements.fillOutline(settlement, 1);
    });
  }

  /** Nothing out at sea. */
  districtAt([x, y]: Point): DistrictId | undefined {
    const number = this.districts.valueAt(x, y);
    return number > 0 ? this.layout.island.districts[number - 1].id : undefined;
  }

  isSettled([x, y]: Point): boolean {
    return this.settlements.valueAt(x, y) === 1;
  }

  /** From now on no body has room where it would cover any of `box`. */
  reserve(box: Box): void {
    this.cover(box, RESERVED);
  }

  hasRoom(body: Body, [x, y]: Point): boolean {
    const { width, height } = this.layout.island;
    const [left, right, top] = [x - body.width / 2, x + body.width / 2, y - body.height];
    if (left < 0 || top < 0 || right >= width || y + FOOTHOLD >= height) return false;
    const reach = (body.width * FOOT_SHARE) / 2;
    const isFirm = (dx: number, dy: number): boolean => body.standsOn(this.materialAt(x + dx, y + dy));
    for (const side of [-1, 1]) {
      const dx = side * FOOTHOLD;
      if (!isFirm(dx, -FOOTHOLD) || !isFirm(dx, FOOTHOLD) || !isFirm(side * reach, 0)) return false;
    }

    const footRow = Math.floor(y / CELL);
    const lowest = y - body.clearance;
    for (let row = footRow; row >= Math.floor(top / CELL); row--) {
      for (let column = Math.floor(left / CELL); column * CELL < right; column++) {
        const foot = this.feet[row * this.columns + column];
        if (foot > lowest || (foot === FLAT && row === footRow)) return false;
      }
    }
    return true;
  }

  /** The furthest point towards `to` that a body at `from` can go straight to. */
  furthest(body: Body, from: Point, to: Point): Point {
    const steps = Math.ceil(distance(from, to) / STRIDE);
    let reached = from;
    for (let step = 1; step <= steps; step++) {
      const next = step === steps ? to : between(from, to, step / steps);
      if (!this.hasRoom(body, next)) break;
      reached = next;
    }
    return reached;
  }

  isClear(body: Body, from: Point, to: Point): boolean {
    return distance(this.furthest(body, from, to), to) === 0;
  }

  private cover(box: Box, foot: number): void {
    const { feet, columns } = this;
    const left = clamp(Math.floor(box.left / CELL), 0, columns);
    const right = clamp(Math.ceil(rightOf(box) / CELL), 0, columns);
    for (let row = Math.max(0, Math.floor(box.top / CELL)); row * CELL < bottomOf(box); row++) {
      for (let cell = row * columns + left; cell < row * columns + right; cell++) {
        if (feet[cell] < foot) feet[cell] = foot;
      }
    }
  }
}
