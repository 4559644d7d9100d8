import { join, resolve } from "node:path";
import { buildGame } from "../pack/bundle";
import { runProgram } from "../pack/processes";
import { findSdkTool } from "../pack/sdk";
import { deliver } from "./deliver";

const GAME_FOLDER = join("dist", "Nightglass.pdx");
const STAGING_FOLDER = join("dist", "source");

export interface BuildOptions {
  readonly pdc?: boolean;
  readonly zip: boolean;
}

export async function build({ pdc = false, zip }: BuildOptions): Promise<void> {
  await deliver(await buildGame(), GAME_FOLDER, { zip, staging: pdc ? STAGING_FOLDER : undefined });
}

export async function simulate({ pdc }: Pick<BuildOptions, "pdc">): Promise<void> {
  const simulator = findSdkTool("Simulator");
  await build({ pdc, zip: true });
  runProgram(simulator, [resolve(GAME_FOLDER)], "the Simulator");
}
