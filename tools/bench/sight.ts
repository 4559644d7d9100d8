/** The BSP query against a brute force, with 2,000 entities and 2,000 walls, in modelled time in Lua. */
import { fileURLToPath } from "node:url";
import { callInLua } from "../pack/call-in-lua";
import { compileProgram } from "../pack/program";
import { markdownTable } from "./markdown";

/** Field in degrees, and range: the published example, a trail camera, and a longer sight. */
const VIEWERS = [
  [90, 200],
  [70, 400],
  [60, 800],
];

export interface QueryCosts {
  readonly treeUs: number;
  readonly bruteForceUs: number;
  /** The entities that each saw, in all. */
  readonly seen: readonly [tree: number, bruteForce: number];
}

export async function measureQuery(degrees: number, range: number): Promise<QueryCosts> {
  const program = await compileProgram(fileURLToPath(new URL("./lua/sight.ts", import.meta.url)));
  const [setUp, tree, bruteForce] = ["neither", "tree", "brute force"].map((method) => {
    const { value, microseconds } = callInLua(program, "query", { args: [method, degrees, range] });
    const [queries, seen] = value as number[];
    return { us: microseconds / queries, seen };
  });
  return { treeUs: tree.us - setUp.us, bruteForceUs: bruteForce.us - setUp.us, seen: [tree.seen, bruteForce.seen] };
}

export async function sightTable(): Promise<string> {
  const rows: string[][] = [];
  for (const [degrees, range] of VIEWERS) {
    const { treeUs, bruteForceUs } = await measureQuery(degrees, range);
    const gain = `${(bruteForceUs / treeUs).toFixed(1)}x`;
    rows.push([`${degrees} degrees, ${range} px`, treeUs.toFixed(0), bruteForceUs.toFixed(0), gain]);
  }
  return markdownTable(["Viewer", "BSP query, us", "Brute force, us", "Gain"], rows);
}
