import type { Brush } from "../raster/brush";
import { drawLine, fillPolygon, fillRoundedBox, outlineRoundedBox, type RoundedBox } from "../raster/shapes";
import type { Arguments } from "../vm/arguments";
import type { LuaRecord, Native } from "../vm/values";
import { boxArgument, LARGEST_SIDE } from "./box-argument";
import type { Device } from "./device";

/** The device's line stepper overflows 32 bits on longer edges. */
const FARTHEST_POINT = 20_000;

function coordinates(args: Arguments, count: number): number[] {
  return Array.from({ length: count }, (_, offset) => args.integerBetween(offset + 1, -FARTHEST_POINT, FARTHEST_POINT));
}

function polygonArguments(args: Arguments): number[] {
  if (args.count < 6 || args.count % 2 !== 0)
    throw new Error(`needs three or more x, y pairs, not ${args.count} numbers`);
  return coordinates(args, args.count);
}

function rounded(args: Arguments, radius: number): RoundedBox {
  const box = boxArgument(args, 1);
  const fitted = Math.min(radius, (box.right - box.left) / 2, (box.bottom - box.top) / 2);
  return { ...box, radiusX: fitted, radiusY: fitted };
}

/** The SDK draws corners one pixel rounder than it is asked to. */
function roundRectArguments(args: Arguments): RoundedBox {
  return rounded(args, args.integerBetween(5, 1, LARGEST_SIDE) + 1);
}

function ellipseArguments(args: Arguments): RoundedBox {
  const box = boxArgument(args, 1);
  return { ...box, radiusX: (box.right - box.left) / 2, radiusY: (box.bottom - box.top) / 2 };
}

/** The shape calls of `playdate.graphics`. */
export function shapeCalls({ meter, drawing }: Device): LuaRecord {
  const { fillRect, line, polygon, ellipse } = meter.costs;
  const fillCost = ({ rows, pixels }: Brush): number => fillRect.call + rows * fillRect.row + pixels * fillRect.pixel;
  const lineCost = ({ pixels }: Brush): number => line.call + pixels * line.pixel;
  const polygonCost = ({ rows }: Brush): number => polygon.call + rows * polygon.row;
  const ellipseCost = ({ rows }: Brush): number => ellipse.call + rows * ellipse.row;
  const roundRectCost = (brush: Brush): number => fillCost(brush) + ellipseCost(brush);

  const shape =
    (cost: (brush: Brush) => number, paint: (brush: Brush, args: Arguments) => void): Native =>
    (args: Arguments): void => {
      const brush = drawing.brush();
      paint(brush, args);
      meter.chargeDraw(cost(brush) * drawing.targetFactor);
    };

  return {
    fillRect: shape(fillCost, (brush, args) => brush.fill(boxArgument(args, 1))),
    drawRect: shape(lineCost, (brush, args) => outlineRoundedBox(brush, rounded(args, 0))),
    fillRoundRect: shape(roundRectCost, (brush, args) => fillRoundedBox(brush, roundRectArguments(args))),
    drawRoundRect: shape(lineCost, (brush, args) => outlineRoundedBox(brush, roundRectArguments(args))),
    fillEllipseInRect: shape(ellipseCost, (brush, args) => fillRoundedBox(brush, ellipseArguments(args))),
    drawEllipseInRect: shape(lineCost, (brush, args) => outlineRoundedBox(brush, ellipseArguments(args))),
    drawLine: shape(lineCost, (brush, args) => drawLine(brush, coordinates(args, 4))),
    fillPolygon: shape(polygonCost, (brush, args) => fillPolygon(brush, polygonArguments(args))),
  };
}
