import { join } from "node:path";
import { bundleInFolder } from "../host/node/folders";
import { buildGame } from "../pack/bundle";
import { PDXINFO_FILE, type BundleFiles } from "../pack/formats";
import { PROJECT_ROOT } from "../pack/project";
import { readFolder } from "../pack/write-bundle";
import { Reloader, type BundleSource } from "../player/reloading";
import { PlayerServer } from "../player/server";

export interface PlayOptions {
  readonly port?: string;
}

/** A browser keeps saves by port, so the usual one is tried first. */
const USUAL_PORT = 4240;
const PORTS_TO_TRY = 20;
const HIGHEST_PORT = 65_535;
/** The bundle reaches the page as a zip, which counts its files in 16 bits. */
const MOST_FILES = 65_535;

const ISLAND: BundleSource = {
  load: () => buildGame(),
  folders: ["source", "assets"].map((folder) => join(PROJECT_ROOT, folder)),
  files: [join(PROJECT_ROOT, PDXINFO_FILE)],
};

function builtBundle(folder: string): BundleSource {
  const load = (): BundleFiles => {
    const count = [...bundleInFolder(folder).keys()].length;
    if (count <= MOST_FILES) return readFolder(folder);
    throw new Error(`${folder} has ${count} files, and the player takes ${MOST_FILES}: bake it with --max-size`);
  };
  return { load, folders: [], files: [join(folder, PDXINFO_FILE)] };
}

function portsToTry(given: string | undefined): number[] {
  if (given === undefined) return Array.from({ length: PORTS_TO_TRY }, (_, offset) => USUAL_PORT + offset);
  if (/^\d+$/.test(given) && Number(given) <= HIGHEST_PORT) return [Number(given)];
  throw new Error(`--port takes a number from 0 to ${HIGHEST_PORT}, not "${given}"`);
}

export async function play(bundle: string | undefined, options: PlayOptions): Promise<void> {
  const ports = portsToTry(options.port);
  const source = bundle === undefined ? ISLAND : builtBundle(bundle);
  const server = new PlayerServer(await source.load());
  for (const port of ports) {
    if (!(await server.listen(port))) continue;
    new Reloader(server, source);
    if (port !== ports[0]) console.log(`Port ${ports[0]} is taken. Saves made there will not show on port ${port}.`);
    console.log(`Play at ${server.url} (Ctrl+C stops)`);
    return;
  }
  throw new Error(`port ${ports[0]} is taken: choose another with --port`);
}
