/** Tables of what a baked world stores, and of what its views cost to load. */
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../source/camera/screen";
import { Random } from "../../../source/math/random";
import { TILE_PIXELS } from "../plates/plate";
import type { BakedWorld } from "./bake";
import { BakedScene } from "./baked-scene";
import type { Layout } from "./layout";
import type { Expense } from "./sheets";
import { viewBox } from "./views";
import { COMPOSED_STEPS } from "./zooms";

const MILLION = 1e6;
const SAMPLED_VIEWS = 500;
const CENTRE = { width: 64, height: 32 };

export type Table = Record<string, Record<string, number | string>>;

function rounded(value: number): number {
  return Number(value.toFixed(2));
}

function total(expenses: readonly Expense[], field: "files" | "pixels"): number {
  return expenses.reduce((sum, expense) => sum + expense[field], 0);
}

export function sheetTable({ expenses }: BakedWorld): Table {
  const row = (some: readonly Expense[]): Table[string] => ({
    files: Math.round(total(some, "files")),
    "MP stored": rounded(total(some, "pixels") / MILLION),
    "MP at the deepest zoom": rounded(
      total(
        some.filter(({ steps }) => steps === 0),
        "pixels",
      ) / MILLION,
    ),
    "% of sheets filled": Math.round((100 * total(some, "pixels")) / (total(some, "files") * TILE_PIXELS)),
  });
  const accounts = [...new Set(expenses.map(({ account }) => account))].sort();
  const rows = accounts.map((name) => [name, row(expenses.filter(({ account }) => account === name))] as const);
  return { ...Object.fromEntries(rows), all: row(expenses) };
}

export function fileTable({ files }: BakedWorld): Table {
  const table: Record<string, { files: number; MB: number }> = {};
  for (const [path, bytes] of files) {
    for (const name of [path.split("/")[0], "all"]) {
      table[name] ??= { files: 0, MB: 0 };
      table[name].files++;
      table[name].MB += bytes.length / MILLION;
    }
  }
  const { all, ...parts } = table;
  return Object.fromEntries(
    Object.entries({ ...parts, all }).map(([name, row]) => [name, { ...row, MB: rounded(row.MB) }]),
  );
}

/** Over seeded views, each centred on a placement: the median, the 95th percentile and the worst. */
export function viewTable(layout: Layout, { files }: BakedWorld): Table {
  const scene = new BakedScene(layout, files);
  const random = new Random(1);
  const centres = Array.from({ length: SAMPLED_VIEWS }, () => random.pick(layout.placed));
  const spread = (values: readonly number[]): string => {
    const sorted = values.toSorted((a, b) => a - b);
    return [0.5, 0.95, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1]).join(" / ");
  };
  const rows = COMPOSED_STEPS.map((steps) => {
    const costs = (size: typeof CENTRE): { sheets: number; draws: number }[] => {
      return centres.map((centre) => scene.coldCost(viewBox(centre, size, steps), steps));
    };
    const screens = costs({ width: SCREEN_WIDTH, height: SCREEN_HEIGHT });
    const sheets = screens.map((cost) => cost.sheets);
    const worst = centres[sheets.indexOf(Math.max(...sheets))];
    const row = {
      "sheets a screen": spread(sheets),
      "sheets at its centre": spread(costs(CENTRE).map((cost) => cost.sheets)),
      "draws a screen": spread(screens.map((cost) => cost.draws)),
      "worst at": `${worst.x},${worst.y}`,
    };
    return [`zoom ${layout.zooms - 1 - steps}`, row] as const;
  });
  return Object.fromEntries(rows);
}
