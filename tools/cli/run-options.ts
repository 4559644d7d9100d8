import { clamp } from "../../source/math/scalar";
import { parseScript, presetCosts, type Costs, type Step } from "../host";
import { costsFromReport } from "../host/cost-report";
import { readUserFile } from "./user-files";

const DEFAULT_SCRIPT = "50";
const MOST_TEXT_BYTES = 20_000_000;
/** Past any world's edge, and small enough for the game's 32-bit arithmetic to clamp. */
const FARTHEST = 999_999_999;

function readText(path: string, role: string): string {
  const text = new TextDecoder().decode(readUserFile(path, role, MOST_TEXT_BYTES));
  if (text.includes("\0")) throw new Error(`the ${role} ${path} is not UTF-8 text: save it again as UTF-8`);
  return text;
}

export function readSteps(path: string | undefined): Step[] {
  return path === undefined ? parseScript(DEFAULT_SCRIPT) : parseScript(readText(path, "script"), path);
}

export function readCosts(choice: string): Costs {
  if (choice === "nominal" || choice === "pessimistic") return presetCosts(choice);
  if (/^\w*$/.test(choice)) throw new Error(`--costs takes nominal, pessimistic or a report's file, not "${choice}"`);
  return costsFromReport(readText(choice, "cost report"), choice);
}

export function viewArgument(view: string): string {
  const numbers = view.split(",");
  if (numbers.length !== 4 || !numbers.every((number) => /^\s*[+-]?\d+\s*$/.test(number))) {
    throw new Error(`--view takes four whole numbers, X,Y,ZOOM,EXPOSURE, not "${view}"`);
  }
  return `view=${numbers.map((number) => clamp(Number(number), -FARTHEST, FARTHEST)).join(",")}`;
}

export function checkedArgument(argument: string): string {
  if (!/^[^=]+=/.test(argument)) throw new Error(`--arg takes KEY=VALUE, not "${argument}"`);
  return argument;
}

/** The device's local time is taken to be UTC, so that a run is the same everywhere. */
export function parseDate(text: string): Date {
  const full = text.includes("T") ? text : `${text}T00:00`;
  const date = new Date(`${full}Z`);
  if (/^20[0-5]\d/.test(text) && !Number.isNaN(date.getTime()) && date.toISOString().startsWith(full)) return date;
  throw new Error(`--date takes a date from 2000 to 2059, such as 2027-06-21 or 2027-06-21T23:30, not "${text}"`);
}
