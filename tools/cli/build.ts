import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildGame } from "../pack/bundle";
import { runProgram } from "../pack/processes";
import { compileWithPdc, findSdkTool } from "../pack/sdk";
import { readFolder, writeBundle, writeZip } from "../pack/write-bundle";

const GAME_FOLDER = join("dist", "Nightglass.pdx");
const STAGING_FOLDER = join("dist", "source");

export interface BuildOptions {
  readonly pdc?: boolean;
  readonly zip: boolean;
}

export async function build({ pdc = false, zip }: BuildOptions): Promise<void> {
  let files = await buildGame();
  if (pdc) {
    await compileWithPdc(files, { source: STAGING_FOLDER, bundle: GAME_FOLDER });
    files = readFolder(GAME_FOLDER);
  } else {
    writeBundle(GAME_FOLDER, files);
  }
  const bytes = [...files.values()].reduce((sum, file) => sum + file.length, 0);
  console.log(`Built ${GAME_FOLDER}: ${files.size} files, ${(bytes / 1e6).toFixed(1)} MB`);
  if (zip) console.log(`To sideload, upload ${writeZip(GAME_FOLDER, files)} at https://play.date/account/sideload/`);
  else rmSync(`${GAME_FOLDER}.zip`, { force: true }); // It would hold an earlier build.
}

export async function simulate({ pdc }: Pick<BuildOptions, "pdc">): Promise<void> {
  const simulator = findSdkTool("Simulator");
  await build({ pdc, zip: true });
  runProgram(simulator, [resolve(GAME_FOLDER)], "the Simulator");
}
