import { z } from "zod";
import { presetCosts, type Costs } from "./costs";

/** The shape of the cost model, in which any entry may be left out. */
function partOf(model: object): z.ZodType<object> {
  const entries = Object.entries(model).map(([name, value]: [string, number | object]) => [
    name,
    (typeof value === "number" ? z.number().nonnegative() : partOf(value)).optional(),
  ]);
  return z.strictObject(Object.fromEntries(entries) as z.ZodRawShape);
}

function overlay<Model extends object>(model: Model, part: object): Model {
  const entries = Object.entries(part).map(([name, value]: [string, number | object]) => [
    name,
    typeof value === "number" ? value : overlay(model[name as keyof Model] as object, value),
  ]);
  return { ...model, ...(Object.fromEntries(entries) as object) };
}

/** The costs that a self-test measured. Those that it could not measure stay nominal. The name is for messages. */
export function costsFromReport(text: string, name: string): Costs {
  const nominal = presetCosts("nominal");
  let report: unknown;
  try {
    report = JSON.parse(text);
  } catch (error) {
    throw new Error(`${name} is not a self-test's report: it is not JSON`, { cause: error });
  }
  const { data, error } = z.object({ costs: partOf(nominal) }).safeParse(report);
  if (data) return overlay(nominal, data.costs);
  throw new Error(
    `${name} is not a self-test's report: at "${error.issues[0].path.join(".")}", ${error.issues[0].message}`,
  );
}
