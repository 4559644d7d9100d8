import { describe, expect, it } from "vitest";
import { readTargets } from "../../../../tools/bake/picture/targets";
import { saved } from "./baking";

const harbour = { path: "in/Harbour.JPG", name: "Harbour.JPG", width: 4000, height: 1000, bytes: 1 };
const field = { ...harbour, path: "in/field.png", name: "field.png" };
const CLEAN = 'name,x,y,size,clue\nCafé,1200,300,40,"By the café, à gauche"\nGull,10,20,30,\n';
const TARGETS = [
  { source: harbour, name: "Café", x: 1200, y: 300, size: 40, clue: "By the café, à gauche" },
  { source: harbour, name: "Gull", x: 10, y: 20, size: 30, clue: "" },
];

async function read(contents: string | Uint8Array, sources = [harbour]) {
  return readTargets(await saved(contents, "targets.csv"), sources);
}

describe("a targets file", () => {
  it.each([
    ["as it should be", CLEAN],
    ["with a byte order mark and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
    ["in UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
    ["in Windows-1252", Buffer.from(CLEAN, "latin1")],
    ["with decomposed accents", CLEAN.normalize("NFD")],
    [
      "with semicolons and decimal commas",
      "name;x;y;size;clue\nCafé;1200,0;300;40;By the café, à gauche\nGull;10;20;30;\n",
    ],
    ["with a title, empty rows and other headings", `My hunt\n\n${CLEAN.replace("name,x", " Name , X (px)")},,,,\n`],
    ["with thousands grouped by commas", CLEAN.replace("1200", '"1,200"')],
    [
      "with thousands grouped by points",
      "name;x;y;size;clue\nCafé;1.200;300;40;By the café, à gauche\nGull;10;20;30;\n",
    ],
    ["with no headings", CLEAN.slice(CLEAN.indexOf("\n") + 1)],
    [
      "with its columns moved and one more",
      'note,clue,size,y,x,name\n-,"By the café, à gauche",40,300,1200,Café\n,,30,20,10,Gull',
    ],
  ])("reads the same %s", async (_, contents) => {
    expect(await read(contents)).toEqual(TARGETS);
  });

  it("finds each row's picture by its name, in any case", async () => {
    const targets = await read("name,x,y,size,picture\nA,1,1,9,harbour.jpg\nB,1,1,9,field", [harbour, field]);
    expect(targets.map(({ source }) => source)).toEqual([harbour, field]);
  });

  it.each([
    ["Far,4000,1,9,", /row 4: "Far" at 4000,1 is outside Harbour.JPG/],
    ["猫,1,1,9,", /row 4: the name has "猫"/],
    ["Cat,1.200,1,9,", /row 4: x is "1.200", which could be 1200 or about 1/],
    ["Cat,left,1,9,", /row 4: x is "left", not a number/],
    ["Cat,1,1,,", /row 4: size is "", not a number/],
    ["Cat,1,1,9,Up, then left", /row 4: it has more cells than there are columns/],
    [",1,1,9,", /row 4: it has no name/],
  ])("reports %s with its row", async (row, message) => {
    await expect(read(`${CLEAN}${row}\n`)).rejects.toThrow(message);
  });

  it("needs a picture column when there are several", async () => {
    await expect(read(CLEAN, [harbour, field])).rejects.toThrow(/row 2: there are several pictures/);
  });
});
