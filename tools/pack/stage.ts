/** Turns a bundle back into the source folder that pdc compiles to the same thing. */
import { posix } from "node:path";
import { formatFontSource } from "./font-source";
import {
  type BundleFiles,
  decodeFont,
  decodeImage,
  decodePdxInfo,
  decodeTable,
  encodePdxInfo,
  joinSheet,
  PDXINFO_FILE,
  PROGRAM_FILE,
  unstampPdxInfo,
} from "./formats";
import { bitmapToPng } from "./png";

function sourceOf(path: string, bytes: Uint8Array, lua: string): [string, Uint8Array] {
  const extension = posix.extname(path);
  const stem = path.slice(0, path.length - extension.length);
  if (path === PROGRAM_FILE) return [`${stem}.lua`, Buffer.from(lua)];
  if (path === PDXINFO_FILE) return [path, encodePdxInfo(unstampPdxInfo(decodePdxInfo(bytes)))];
  if (extension === ".pdi") return [`${stem}.png`, bitmapToPng(decodeImage(bytes))];
  if (extension === ".pft") return [`${stem}.fnt`, Buffer.from(formatFontSource(decodeFont(bytes)))];
  if (extension === ".pdt") {
    const { cells, columns } = decodeTable(bytes);
    return [`${stem}-table-${cells[0].width}-${cells[0].height}.png`, bitmapToPng(joinSheet(cells, columns))];
  }
  return [path, bytes];
}

/** `lua` is the text that the bundle's bytecode was compiled from. */
export function stageFiles(files: BundleFiles, lua: string): BundleFiles {
  return new Map([...files].map(([path, bytes]) => sourceOf(path, bytes, lua)));
}
