import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parseFontSource } from "../../../tools/pack/font-source";
import * as formats from "../../../tools/pack/formats";
import { bitmapFromPng } from "../../../tools/pack/png";
import { describeShared, sharedPath } from "../../support/shared";

const read = (file) => new Uint8Array(readFileSync(sharedPath("pdc-pairs", file)));

const checks = {
  pdi(source, compiled) {
    const bitmap = bitmapFromPng(read(source));
    expect(formats.unpackedImage(bitmap)).toEqual(formats.unwrap(read(compiled), "Playdate IMG"));
    expect(formats.decodeImage(read(compiled))).toEqual(bitmap);
  },
  pdt(source, compiled) {
    const [width, height] = /-table-(\d+)-(\d+)/.exec(source).slice(1).map(Number);
    const sheet = bitmapFromPng(read(source));
    const table = { cells: formats.sliceSheet(sheet, { width, height }), columns: Math.floor(sheet.width / width) };
    expect(formats.unpackedTable(table.cells, table.columns)).toEqual(formats.unwrap(read(compiled), "Playdate IMT"));
    expect(formats.decodeTable(read(compiled))).toEqual(table);
  },
  pft(source, compiled) {
    const font = parseFontSource(new TextDecoder().decode(read(source)));
    expect(formats.unpackedFont(font)).toEqual(formats.unwrap(read(compiled), "Playdate FNT"));
    expect(formats.decodeFont(read(compiled))).toEqual(font);
  },
  pdxinfo(source, compiled) {
    const { pdxversion, buildtime } = formats.decodePdxInfo(read(compiled));
    const builtAt = new Date((Number(buildtime) + 946684800) * 1000);
    const stamped = formats.stampPdxInfo(formats.decodePdxInfo(read(source)), builtAt);
    expect(formats.encodePdxInfo({ ...stamped, pdxversion })).toEqual(read(compiled));
  },
};

describeShared("against the output of Panic's compiler", () => {
  for (const { kind, files } of JSON.parse(readFileSync(sharedPath("pdc-pairs/manifest.json"), "utf8"))) {
    const [source, compiled] = ["source", "compiled"].map((role) => files.find((file) => file.role === role).file);
    it(`reproduces ${compiled}`, () => checks[kind](source, compiled));
  }
});
