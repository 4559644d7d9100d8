/** Camera zones against the two rival schemes, in modelled time in Lua. */
import { fileURLToPath } from "node:url";
import { callInLua } from "../pack/call-in-lua";
import { compileProgram } from "../pack/program";
import { markdownTable } from "./markdown";

const CAMERA_COUNTS = [10, 100, 1000];
const SCHEMES = { zones: "Zones", difference: "Attach to tiles, update the difference", handles: "Revocable handles" };

export interface SchemeCosts {
  readonly moveUs: number;
  readonly eventUs: number;
  readonly kilobytes: number;
  /** How many cameras heard an event, in all. */
  readonly hearings: number;
}

export async function measureScheme(scheme: keyof typeof SCHEMES, cameras: number): Promise<SchemeCosts> {
  const program = await compileProgram(fileURLToPath(new URL("./lua/zones.ts", import.meta.url)));
  const [setUp, moves, events] = [0, 1, 2].map((stage) => callInLua(program, scheme, { args: [cameras, stage] }));
  const [operations, kilobytes, hearings] = events.value as number[];
  return {
    moveUs: (moves.microseconds - setUp.microseconds) / operations,
    eventUs: (events.microseconds - moves.microseconds) / operations,
    kilobytes,
    hearings,
  };
}

export async function zonesTable(): Promise<string> {
  const rows: string[][] = [];
  for (const cameras of CAMERA_COUNTS) {
    const ours = await measureScheme("zones", cameras);
    for (const scheme of Object.keys(SCHEMES) as (keyof typeof SCHEMES)[]) {
      const { moveUs, eventUs, kilobytes } = scheme === "zones" ? ours : await measureScheme(scheme, cameras);
      const against = `${(moveUs / ours.moveUs).toFixed(1)}x`;
      rows.push([`${cameras}`, SCHEMES[scheme], moveUs.toFixed(0), against, eventUs.toFixed(0), kilobytes.toFixed(0)]);
    }
  }
  return markdownTable(["Cameras", "Scheme", "One-tile move, us", "Against zones", "Event, us", "Memory, KB"], rows);
}
