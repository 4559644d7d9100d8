import type { HostOptions } from "../../../tools/host";
import { compileLua } from "../../../tools/host/node/lua";
import { openHost } from "../../../tools/host/node/open-host";
import {
  type Bitmap,
  type BundleFiles,
  colourAt,
  encodeArchive,
  encodePdxInfo,
  paintBitmap,
  toPlaydateBytecode,
} from "../../../tools/pack/formats";

type Files = Record<string, Uint8Array>;

const COLOURS = { "#": "black", ".": "white", " ": "clear" } as const;
const SIGNS = { black: "#", white: ".", clear: " " };

/** A bundle of a few lines of Lua, in which `gfx`, `file` and the colours are at hand. */
export function luaBundle(source: string, files: Files = {}): BundleFiles {
  const prelude =
    "gfx, file, BLACK, WHITE, CLEAR = playdate.graphics, playdate.file, 0, 1, 2 function playdate.update() end";
  const main = toPlaydateBytecode(compileLua(`${prelude} ${source}`, "@main.lua"));
  return new Map([
    ["main.pdz", encodeArchive(new Map([["main", main]]))],
    ["pdxinfo", encodePdxInfo({ name: "Trial", bundleID: "dev.nightglass.trial" })],
    ...Object.entries(files),
  ]);
}

export function launch(source: string, files: Files = {}, options: HostOptions = {}) {
  return openHost(luaBundle(source, files), options);
}

/** What a few lines of Lua return. */
export function evaluate(source: string, files: Files = {}, options: HostOptions = {}) {
  return launch(`result = {(function() ${source} end)()}`, files, options).readGlobal("result");
}

/** A picture from rows of `#` for black, `.` for white and a space for clear. */
export function picture(...rows: string[]) {
  return paintBitmap(rows[0].length, rows.length, (x, y) => COLOURS[rows[y][x] as keyof typeof COLOURS]);
}

/** The top left of a picture, in the same signs. */
export function corner(bitmap: Bitmap, width: number, height: number) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => SIGNS[colourAt(bitmap, x, y)]).join(""),
  );
}
