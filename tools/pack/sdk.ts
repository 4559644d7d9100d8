/** The routes for people who have Panic's SDK: its compiler and its Simulator. */
import { copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { type BundleFiles, LINE_MAP_FILE, PDXINFO_FILE, PROGRAM_FILE } from "./formats";
import { runProgram } from "./processes";
import { compileProgram } from "./program";
import { stageFiles } from "./stage";
import { checkReplaceable, replaceFolder, writeBundle } from "./write-bundle";

export type SdkTool = "pdc" | "Simulator";

export interface System {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly home: string;
}

function fileNameOf(tool: SdkTool, platform: NodeJS.Platform): string {
  if (tool === "Simulator" && platform === "darwin") return "Playdate Simulator.app/Contents/MacOS/Playdate Simulator";
  return `${tool === "pdc" ? "pdc" : "PlaydateSimulator"}${platform === "win32" ? ".exe" : ""}`;
}

/** Where the installers put the SDK. On Linux it is an archive, which unpacks to a folder with the version's name. */
function defaultFolders({ platform, home }: System): string[] {
  if (platform === "darwin") return [join(home, "Developer", "PlaydateSDK")];
  if (platform === "win32") return [home, join(home, "OneDrive")].map((base) => join(base, "Documents", "PlaydateSDK"));
  const unpacked = existsSync(home) ? readdirSync(home).filter((name) => name.startsWith("PlaydateSDK")) : [];
  return unpacked.sort((a, b) => b.localeCompare(a, "en", { numeric: true })).map((name) => join(home, name));
}

/** Looks in PLAYDATE_SDK_PATH, then on PATH, then in the system's default folder. */
export function findSdkTool(
  tool: SdkTool,
  system: System = { platform: process.platform, env: process.env, home: homedir() },
): string {
  const { PLAYDATE_SDK_PATH: chosen = "", PATH: searchPath = "" } = system.env;
  const folders = [
    ...(chosen === "" ? [] : [join(chosen, "bin")]),
    ...searchPath.split(delimiter).filter((folder) => folder !== ""),
    ...defaultFolders(system).map((folder) => join(folder, "bin")),
  ];
  const found = folders.map((folder) => resolve(folder, fileNameOf(tool, system.platform))).find(existsSync);
  if (found !== undefined) return found;
  throw new Error(
    `cannot find Panic's ${tool}${chosen === "" ? "" : ` in ${chosen}`}: install the Playdate SDK from ` +
      "https://play.date/dev/ and set PLAYDATE_SDK_PATH to its folder",
  );
}

/** Stages `files` as the folder `source`, then has pdc compile that into the folder `bundle`. */
export async function compileWithPdc(files: BundleFiles, to: { source: string; bundle: string }): Promise<void> {
  checkReplaceable(to.bundle);
  const pdc = findSdkTool("pdc");
  writeBundle(to.source, stageFiles(files, (await compileProgram()).lua));
  const sdk = dirname(dirname(pdc));
  const sdkOption = existsSync(join(sdk, "CoreLibs")) ? ["-sdkpath", sdk] : [];
  replaceFolder(to.bundle, (fresh) => {
    mkdirSync(fresh);
    runProgram(pdc, [...sdkOption, resolve(to.source), fresh]);
    const missing = [PROGRAM_FILE, PDXINFO_FILE].find((name) => !existsSync(join(fresh, name)));
    if (missing !== undefined) throw new Error(`${pdc} reported success, but wrote no ${missing}`);
    copyFileSync(join(to.source, LINE_MAP_FILE), join(fresh, LINE_MAP_FILE));
  });
}
