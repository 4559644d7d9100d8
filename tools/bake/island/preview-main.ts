import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Command, Option } from "commander";
import { exitWithMessage } from "../../cli/failure";
import { EXPOSURES, parseExposure } from "./exposures";
import { preview } from "./preview";
import { layOutPages, savePng } from "./sheet-image";

const DEEPEST_ZOOM = 8;
const PAGE = { width: 1600, height: 1200 };

interface Flags {
  readonly only?: string;
  readonly out: string;
  readonly zoom: string;
  readonly exposure: string;
  readonly enlarge?: string;
}

async function run(file: string, flags: Flags): Promise<void> {
  const exports = (await import(pathToFileURL(resolve(file)).href)) as Record<string, unknown>;
  const { panels, notes } = preview(exports, {
    only: flags.only?.split(","),
    steps: DEEPEST_ZOOM - Number(flags.zoom),
    exposures: flags.exposure === "all" ? Object.values(EXPOSURES) : flags.exposure.split(",").map(parseExposure),
    enlarge: flags.enlarge === undefined ? undefined : Number(flags.enlarge),
  });
  if (panels.length === 0) throw new Error(`${file} exports no prop, group, animation or material to show.`);
  for (const note of notes) console.log(note);
  layOutPages(panels, PAGE).forEach((page, index) => {
    const path = index === 0 ? flags.out : flags.out.replace(/(\.png)?$/i, `-${index + 1}.png`);
    savePng(path, page);
    console.log(path);
  });
}

await new Command("preview")
  .description("Draw every prop, group, animation and material that a module exports, dithered as on the device")
  .argument("<file>", "a TypeScript module")
  .option("--only <names>", "only those whose name holds one of these, separated by commas")
  .option("--out <png>", "the first page; later ones are numbered", "dist/preview.png")
  .addOption(new Option("--zoom <zoom>").choices(["5", "6", "7", "8"]).default("8"))
  .option("--exposure <list>", "darkened, normal, brightened, a number, or all", "normal")
  .addOption(new Option("--enlarge <times>", "by default, small pictures are doubled").choices(["1", "2", "3", "4"]))
  .action(run)
  .parseAsync()
  .catch(exitWithMessage);
