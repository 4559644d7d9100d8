/** Reads a targets file: a CSV of name, x, y, size and clue, as people and spreadsheets save it. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { parse as parsePath } from "node:path";
import { detect } from "chardet";
import { parse } from "csv-parse/sync";
import { MAX_PICTURE_TARGETS, targetTextProblem } from "../game/picture-hunt";
import { tidied } from "../game/text";
import type { Source } from "./sources";

const MAX_FILE_BYTES = 10_000_000;
const DELIMITERS = [",", ";", "\t", "|"];
/** A spreadsheet splits on semicolons where the comma marks fractions. */
const THOUSANDS_MARKS: Readonly<Record<string, string>> = { ",": ",", ";": "." };
const REQUIRED = ["name", "x", "y", "size"] as const;
const COLUMNS = [...REQUIRED, "clue", "picture"] as const;

type Column = (typeof COLUMNS)[number];

/** Its centre and side are in pixels of the upright picture. */
export interface Target {
  readonly source: Source;
  readonly name: string;
  readonly clue: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

interface Row {
  readonly record: string[];
  readonly info: { readonly lines: number };
}

interface Table {
  readonly delimiter: string;
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
}

function textOf(path: string): string {
  if (!existsSync(path) || !statSync(path).isFile()) throw new Error(`there is no targets file at ${path}`);
  if (statSync(path).size > MAX_FILE_BYTES)
    throw new Error(`${path} is over ${MAX_FILE_BYTES / 1e6} MB, too large for a targets file`);
  const bytes = readFileSync(path);
  return new TextDecoder(detect(bytes) ?? undefined).decode(bytes);
}

/** "X (px)" is the column x. */
function headingOf(cell: string): string {
  return tidied(cell)
    .toLowerCase()
    .replace(/\s*[([].*[)\]]$/, "");
}

function isNumber(cell: string | undefined): boolean {
  return /^[-+]?[\d.,]/.test(cell ?? "");
}

/** The table under the first row that names the columns. Without one, the columns are in their usual order. */
function tableIn(text: string, path: string): Table {
  const options = {
    info: true,
    trim: true,
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_empty_values: true,
  };
  let problem = "no row names the columns name, x, y and size";
  for (const delimiter of DELIMITERS) {
    try {
      const rows = parse(text, { ...options, delimiter, record_delimiter: ["\r\n", "\n", "\r"] }) as unknown as Row[];
      const first = rows.findIndex(({ record }) => REQUIRED.every((column) => record.map(headingOf).includes(column)));
      if (first >= 0) return { delimiter, headings: rows[first].record.map(headingOf), rows: rows.slice(first + 1) };
      if ([1, 2, 3].every((at) => isNumber(rows.at(0)?.record.at(at)))) return { delimiter, headings: COLUMNS, rows };
    } catch (error) {
      if (text.split("\n", 1)[0].includes(delimiter)) problem = (error as Error).message;
    }
  }
  throw new Error(`${path} is not a targets file: ${problem}`);
}

/** A mark before exactly three digits may group thousands or start a fraction. The delimiter or the limit often tells. */
function pixelsIn(cell: string, column: Column, limit: number, delimiter: string): number {
  const text = cell
    .normalize("NFKC")
    .replace(/px$|[\s']/gi, "")
    .replace("−", "-");
  const mark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(text)?.[1];
  const grouped = Number(text.replace(/[.,]/, ""));
  if (mark !== undefined && grouped <= limit) {
    if (mark === THOUSANDS_MARKS[delimiter]) return grouped;
    throw new Error(
      `${column} is "${cell}", which could be ${grouped} or about ${parseInt(text)}: write it in digits alone`,
    );
  }
  const value = Number(text.replace(/[.,](?=\d{3}[.,])/g, "").replace(",", "."));
  if (text === "" || !Number.isFinite(value)) throw new Error(`${column} is "${cell}", not a number of pixels`);
  return value;
}

function sourceNamed(name: string, sources: readonly Source[]): Source {
  if (name === "" && sources.length === 1) return sources[0];
  if (name === "") throw new Error("there are several pictures, so it needs a picture column with a file's name");
  const same = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
  const found = sources.filter((source) => same(source.name) || same(source.path) || same(parsePath(source.name).name));
  if (found.length === 1) return found[0];
  throw new Error(
    `the picture "${name}" ${found.length === 0 ? "is not among those being baked" : "could be more than one"}`,
  );
}

function targetIn(record: readonly string[], { headings, delimiter }: Table, sources: readonly Source[]): Target {
  if (record.slice(headings.length).some((cell) => cell !== "")) {
    throw new Error("it has more cells than there are columns: put quotes round text that holds a comma");
  }
  const cell = (column: Column): string => tidied(record[headings.indexOf(column)] ?? "");
  const source = sourceNamed(cell("picture"), sources);
  const { width, height } = source;
  const [name, clue] = [cell("name"), cell("clue")];
  const [x, y] = [pixelsIn(cell("x"), "x", width, delimiter), pixelsIn(cell("y"), "y", height, delimiter)];
  const size = pixelsIn(cell("size"), "size", Math.max(width, height), delimiter);
  if (name === "") throw new Error("it has no name");
  if (x < 0 || y < 0 || x >= width || y >= height) {
    throw new Error(`"${name}" at ${x},${y} is outside ${source.name}, which is ${width} x ${height}`);
  }
  if (size < 1 || size > Math.max(width, height))
    throw new Error(`the size ${size} is not from 1 to ${Math.max(width, height)}`);
  const problem = targetTextProblem({ name, clue });
  if (problem !== undefined) throw new Error(problem);
  return { source, name, clue, x, y, size };
}

export function readTargets(path: string, sources: readonly Source[]): Target[] {
  const table = tableIn(textOf(path), path);
  const { headings, rows } = table;
  const twice = COLUMNS.find((column) => headings.indexOf(column) !== headings.lastIndexOf(column));
  if (twice !== undefined) throw new Error(`${path} has two columns named ${twice}`);
  if (rows.length === 0 || rows.length > MAX_PICTURE_TARGETS) {
    throw new Error(`${path} lists ${rows.length} targets, and a hunt has from 1 to ${MAX_PICTURE_TARGETS}`);
  }
  return rows.map(({ record, info }) => {
    try {
      return targetIn(record, table, sources);
    } catch (error) {
      throw new Error(`${path}, row ${info.lines}: ${(error as Error).message}`, { cause: error });
    }
  });
}
