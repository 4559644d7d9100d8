import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { encodeFont, encodeTable } from "../../../tools/pack/formats";
import { PROJECT_ROOT } from "../../../tools/pack/project";
import { evaluate, picture } from "./lua-bundle";

const FOLDER = join(PROJECT_ROOT, "source/playdate-types");

/** A Lua expression for the table that holds each interface's members. */
const HOLDERS = {
  Playdate: "playdate",
  PlaydateGraphics: "gfx",
  PlaydateDisplay: "playdate.display",
  PlaydateDatastore: "playdate.datastore",
  PlaydateSound: "playdate.sound",
  PlaydateJson: "json",
  PlaydateFileModule: "file",
  PlaydateImageModule: "gfx.image",
  PlaydateImageTableModule: "gfx.imagetable",
  PlaydateFontModule: "gfx.font",
  PlaydateTime: "playdate.getTime()",
  PlaydateImage: "methods(gfx.image.new(1, 1, BLACK))",
  PlaydateImageTable: "methods(gfx.imagetable.new('t'))",
  PlaydateFont: "methods(gfx.font.new('f'))",
  PlaydateFile: "methods(file.open('t.pdt', 3))",
  PlaydateSynth: "methods(playdate.sound.synth.new(0))",
  PlaydateMenu: "methods(playdate.getSystemMenu())",
  PlaydateMenuItem: "methods(playdate.getSystemMenu():addMenuItem('m', print))",
};

/** Each interface's members, with the value of those that are constants. Callbacks are optional, and left out. */
function declared() {
  const text = readdirSync(FOLDER).map((name) => readFileSync(join(FOLDER, name), "utf8"));
  const interfaces = [...text.join("").matchAll(/^interface (Playdate\w*).*?\{(.*?)^\}/gms)];
  const members = (body: string) =>
    [...body.matchAll(/^ {2}(?:readonly )?(\w+)[:(<](?: (\d+);)?/gm)].map(([, name, value]) => [name, value ?? ""]);
  return Object.fromEntries(interfaces.map(([, name, body]) => [name, Object.fromEntries(members(body))]));
}

it("the host offers exactly the calls and constants that are declared", () => {
  const cell = picture("#");
  const font = { cellWidth: 1, cellHeight: 1, tracking: 0, glyphs: new Map([[65, { advance: 1, bitmap: cell }]]) };
  const fields = Object.entries(HOLDERS).map(([name, holder]) => `${name} = members(${holder})`);
  const source = `playdate.update = nil
    local function methods(object) return getmetatable(object).__index end
    local function members(holder)
      local found = {}
      for name, value in pairs(holder) do found[name] = name:match("^k%u") and tostring(value) or "" end
      return found
    end
    return {${fields.join(",")}}`;
  expect(evaluate(source, { "t.pdt": encodeTable([cell]), "f.pft": encodeFont(font) })).toEqual([declared()]);
});
