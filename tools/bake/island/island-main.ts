import { join } from "node:path";
import { Command } from "commander";
import { buildIsland } from "../../../assets/island";
import { fileTable, sheetTable, viewTable } from "./budget";
import { composeView } from "./compose";
import { exitWithMessage } from "../../cli/failure";
import { parseExposure } from "./exposures";
import { Layout } from "./layout";
import { layOutPages, savePng, screenImage } from "./sheet-image";
import { bakeIsland } from "./step";
import { contactPanels, viewBox } from "./views";

/** Four screens across. */
const CONTACT_PAGE = { width: 1700, height: Infinity };
const LARGEST_SIDE = 8192;

function showViews(flags: { view: string[]; size: string; out: string }): void {
  const [width, height] = flags.size.split("x").map(Number);
  if (![width, height].every((side) => Number.isInteger(side) && side > 0 && side <= LARGEST_SIDE)) {
    throw new Error(`"${flags.size}" is not a size. Use WIDTHxHEIGHT, each from 1 to ${LARGEST_SIDE}.`);
  }
  const layout = new Layout(buildIsland());
  const panels = flags.view.map((label) => {
    const match = /^(\d+),(\d+),(\d+)(?:,(\w+))?$/.exec(label);
    const [x, y, zoom] = match?.slice(1, 4).map(Number) ?? [];
    if (match === null || zoom >= layout.zooms) {
      throw new Error(`"${label}" is not a view. Use X,Y,ZOOM,EXPOSURE, with a zoom from 0 to ${layout.zooms - 1}.`);
    }
    const exposure = parseExposure(match.at(4) ?? "normal");
    const picture = composeView(layout, viewBox({ x, y }, { width, height }, layout.zooms - 1 - zoom), zoom);
    return { label, picture, exposure, enlarge: 1 };
  });
  const [{ picture, exposure }] = panels;
  savePng(flags.out, panels.length === 1 ? screenImage(picture, exposure) : layOutPages(panels, CONTACT_PAGE)[0]);
  console.log(flags.out);
}

function writeContactSheets(ids: readonly string[], flags: { out: string }): void {
  const layout = new Layout(buildIsland());
  const { districts } = layout.island;
  const known: string[] = districts.map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined) throw new Error(`There is no district "${unknown}". Use ${known.join(", ")}.`);
  for (const district of districts.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
    const path = join(flags.out, `${district.id}.png`);
    savePng(path, layOutPages(contactPanels(layout, district), CONTACT_PAGE)[0]);
    console.log(path);
  }
}

async function printBudget(): Promise<void> {
  const layout = new Layout(buildIsland());
  const baked = await bakeIsland(layout);
  console.table(sheetTable(baked));
  console.table(fileTable(baked));
  console.log(`${layout.placed.length} placements. Cold views of them (median / 95th percentile / worst):`);
  console.table(viewTable(layout, baked));
}

const program = new Command("island").description("Look at the island's description, with no build");
program
  .command("view", { isDefault: true })
  .description("draw views, side by side if there are several")
  .requiredOption("--view <X,Y,ZOOM,EXPOSURE...>", "the exposure is darkened, normal, brightened or a number")
  .option("--size <WIDTHxHEIGHT>", "in pixels", "400x240")
  .option("--out <png>", "where to write", "dist/view.png")
  .action(showViews);
program
  .command("contact")
  .description("write a contact sheet for each district: zooms by exposures")
  .argument("[districts...]", "all by default")
  .option("--out <folder>", "where to write", "dist/contact")
  .action(writeContactSheets);
program.command("budget").description("bake in memory, and print what takes the files").action(printBudget);
await program.parseAsync().catch(exitWithMessage);
