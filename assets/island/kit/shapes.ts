import { Path2D } from "@napi-rs/canvas";

export type Point = readonly [x: number, y: number];
export type Shape = Path2D;

export function rect(x: number, y: number, width: number, height: number, radius = 0): Shape {
  const shape = new Path2D();
  if (radius > 0) shape.roundRect(x, y, width, height, radius);
  else shape.rect(x, y, width, height);
  return shape;
}

export function ellipse(x: number, y: number, radiusX: number, radiusY = radiusX, turn = 0): Shape {
  const shape = new Path2D();
  shape.ellipse(x, y, radiusX, radiusY, turn, 0, 2 * Math.PI);
  return shape;
}

/** SVG path data. */
export function path(data: string): Shape {
  return new Path2D(data);
}

/** Straight lines through the points. */
export function line(...points: readonly Point[]): Shape {
  return path(`M${points.join("L")}`);
}

export function polygon(...points: readonly Point[]): Shape {
  return path(`M${points.join("L")}Z`);
}

function halfway(a: Point, b: Point): Point {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}

/** A smooth line from the first point to the last, pulled towards those between. */
export function curve(...points: readonly Point[]): Shape {
  const last = points.length - 1;
  const bends = points.slice(1, last).map((point, index) => {
    const next = points[index + 2];
    return `Q${point.join()} ${(index + 2 === last ? next : halfway(point, next)).join()}`;
  });
  return last < 2 ? line(...points) : path(`M${points[0].join()}${bends.join("")}`);
}

/** A polygon with every corner rounded off. Repeat a point to keep its corner. */
export function blob(...points: readonly Point[]): Shape {
  const bends = points.map((point, index) => {
    return `Q${point.join()} ${halfway(point, points[(index + 1) % points.length]).join()}`;
  });
  return path(`M${halfway(points[points.length - 1], points[0]).join()}${bends.join("")}Z`);
}
