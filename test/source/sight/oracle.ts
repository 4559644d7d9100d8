/** Brute force in the textbook's terms. Its callers keep coordinates small, so nothing here can overflow. */
import type { Frustum } from "../../../source/sight/frustum";
import type { Wall } from "../../../source/sight/tree-format";

function turn({ x1, y1, x2, y2 }: Wall, x: number, y: number): number {
  const cross = (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);
  return cross > 0 ? 1 : cross < 0 ? -1 : 0;
}

function liesOn(wall: Wall, x: number, y: number): boolean {
  return turn(wall, x, y) === 0 && (wall.x1 - x) * (wall.x2 - x) <= 0 && (wall.y1 - y) * (wall.y2 - y) <= 0;
}

export function touch(a: Wall, b: Wall): boolean {
  if (liesOn(a, b.x1, b.y1) || liesOn(a, b.x2, b.y2) || liesOn(b, a.x1, a.y1) || liesOn(b, a.x2, a.y2)) return true;
  return turn(a, b.x1, b.y1) * turn(a, b.x2, b.y2) < 0 && turn(b, a.x1, a.y1) * turn(b, a.x2, a.y2) < 0;
}

export function edgesOf({ x, y, firstX, firstY, lastX, lastY }: Frustum): Wall[] {
  return [
    { x1: x, y1: y, x2: x + firstX, y2: y + firstY },
    { x1: x + firstX, y1: y + firstY, x2: x + lastX, y2: y + lastY },
    { x1: x + lastX, y1: y + lastY, x2: x, y2: y },
  ];
}

export function inTriangle(edges: Wall[], x: number, y: number): boolean {
  return edges.some((edge) => liesOn(edge, x, y)) || edges.every((edge) => turn(edge, x, y) > 0);
}

export function meetsTriangle(edges: Wall[], wall: Wall): boolean {
  return inTriangle(edges, wall.x1, wall.y1) || edges.some((edge) => touch(edge, wall));
}

export function isSeen(frustum: Frustum, walls: Wall[], x: number, y: number): boolean {
  const sightLine = { x1: frustum.x, y1: frustum.y, x2: x, y2: y };
  return inTriangle(edgesOf(frustum), x, y) && !walls.some((wall) => touch(wall, sightLine));
}
