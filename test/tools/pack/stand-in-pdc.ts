/** Stands in for Panic's compiler: `pdc [-sdkpath SDK] SOURCE BUNDLE`, by the encoders that match its real output. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compileLua } from "../../../tools/host/node/lua";
import { deflateFile } from "../../../tools/pack/deflate";
import { parseFontSource } from "../../../tools/pack/font-source";
import * as formats from "../../../tools/pack/formats";
import { bitmapFromPng } from "../../../tools/pack/png";
import { readFolder } from "../../../tools/pack/write-bundle";

function compiled(path, bytes) {
  const table = /^(.*)-table-(\d+)-(\d+)\.png$/.exec(path);
  const stem = path.replace(/\.\w+$/, "");
  if (table !== null) {
    const sheet = bitmapFromPng(bytes);
    const cell = { width: Number(table[2]), height: Number(table[3]) };
    const unpacked = formats.unpackedTable(formats.sliceSheet(sheet, cell), sheet.width / cell.width);
    return [`${table[1]}.pdt`, deflateFile(unpacked, 1)];
  }
  if (path.endsWith(".png")) return [`${stem}.pdi`, formats.encodeImage(bitmapFromPng(bytes))];
  if (path.endsWith(".fnt")) return [`${stem}.pft`, formats.encodeFont(parseFontSource(bytes.toString()))];
  if (path === "pdxinfo") return [path, formats.encodePdxInfo(formats.stampPdxInfo(formats.decodePdxInfo(bytes)))];
  if (path !== "main.lua") return [path, bytes];
  const bytecode = formats.toPlaydateBytecode(compileLua(bytes.toString(), "@main.lua"));
  return ["main.pdz", formats.encodeArchive(new Map([["main", bytecode]]))];
}

const [source, bundle] = process.argv.slice(-2);
for (const file of readFolder(source)) {
  const [path, bytes] = compiled(...file);
  mkdirSync(dirname(join(bundle, path)), { recursive: true });
  writeFileSync(join(bundle, path), bytes);
}
