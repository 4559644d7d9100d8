import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { bundleForNode } from "../../../tools/pack/node-bundle";
import { readFolder, writeBundle, writeZip } from "../../../tools/pack/write-bundle";
import { scratchFolder } from "../../support/scratch";

const bundleOf = (extra) =>
  new Map(
    Object.entries({ pdxinfo: "name=A\n", "main.lines.json": "{}", ...extra }).map(([path, text]) => [
      path,
      Buffer.from(text),
    ]),
  );
const first = bundleOf({ "a/b/first.pdi": "1" });
const second = bundleOf({ "second.pdi": "2" });

function withFirstBundle() {
  const parent = scratchFolder();
  const folder = join(parent, "Café's.pdx");
  writeBundle(folder, first);
  return { parent, folder };
}

describe("writing a bundle", () => {
  it("replaces the earlier one and leaves nothing else behind", () => {
    const { parent, folder } = withFirstBundle();
    writeBundle(folder, second);
    expect(readFolder(folder)).toEqual(second);
    expect(readdirSync(parent)).toHaveLength(1);
  });

  it("keeps the earlier one when it fails part of the way", () => {
    const { parent, folder } = withFirstBundle();
    expect(() => writeBundle(folder, bundleOf({ clash: "", "clash/inner": "" }))).toThrow();
    expect(readFolder(folder)).toEqual(first);
    expect(readdirSync(parent)).toHaveLength(1);
  });

  it("keeps the earlier one when the process dies, and the next write tidies up", async () => {
    const { parent, folder } = withFirstBundle();
    const script = join(import.meta.dirname, "dying-writer.ts");
    expect(spawnSync(process.execPath, [(await bundleForNode(script)).file, folder]).status).toBe(9);
    expect(readFolder(folder)).toEqual(first);

    // The worst moment to die is between the two renames.
    const leftover = readdirSync(parent).find((name) => name.startsWith("."));
    renameSync(folder, join(parent, leftover, "earlier"));
    expect(() => writeBundle(folder, bundleOf({ "a//b": "" }))).toThrow("not a plain path");
    expect(readFolder(folder)).toEqual(first);
    expect(readdirSync(parent)).toHaveLength(1);
  });

  it.each([["holiday.jpg"], ["pdxinfo"]])("refuses a folder of someone else's that holds %s", (name) => {
    const folder = join(scratchFolder(), "Other.pdx");
    mkdirSync(folder);
    writeFileSync(join(folder, name), "theirs");
    expect(() => writeBundle(folder, first)).toThrow("is not a Nightglass bundle");
    expect(readdirSync(folder)).toEqual([name]);
  });

  it("refuses to replace a file", () => {
    const file = join(scratchFolder(), "notes.pdx");
    writeFileSync(file, "theirs");
    expect(() => writeBundle(file, first)).toThrow("is not a Nightglass bundle");
  });

  it("refuses a path that leaves the bundle", () => {
    expect(() => writeBundle(join(scratchFolder(), "A.pdx"), bundleOf({ "../out": "" }))).toThrow("not a plain path");
  });
});

describe("the zip", () => {
  it("holds the folder, with the same bytes each time", () => {
    const folder = join(scratchFolder(), "A.pdx");
    const zip = readFileSync(writeZip(folder, first));
    const entries = unzipSync(zip);
    const names = ["", "a/", "a/b/", "pdxinfo", "main.lines.json", "a/b/first.pdi"];
    expect(Object.keys(entries)).toEqual(names.map((name) => `A.pdx/${name}`));
    expect(Buffer.from(entries["A.pdx/pdxinfo"]).toString()).toBe("name=A\n");
    expect(readFileSync(writeZip(folder, first))).toEqual(zip);
  });
});
