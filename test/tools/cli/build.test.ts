import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { beforeAll, describe, expect, it } from "vitest";
import { deflateFile } from "../../../tools/pack/deflate";
import {
  decodeArchive,
  decodePdxInfo,
  encodeArchive,
  PROGRAM_FILE,
  unstampPdxInfo,
  unwrap,
  withoutVariableNames,
} from "../../../tools/pack/formats";
import { bundleForNode } from "../../../tools/pack/node-bundle";
import { readFolder, writeBundle } from "../../../tools/pack/write-bundle";
import { nightglass } from "../../support/command";
import { builtGame } from "../../support/game";
import { scratchFolder } from "../../support/scratch";
import { drawn, saved } from "../bake/picture/baking";

const MAGIC = { pdi: "Playdate IMG", pdt: "Playdate IMT", pft: "Playdate FNT" };
const hash = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** pdc keeps the names of variables, which our own packer leaves out. */
const nameless = (archive) =>
  encodeArchive(new Map([...decodeArchive(archive)].map(([name, chunk]) => [name, withoutVariableNames(chunk)])));

/** A hash of each file, leaving out the build time. With `inflate`, what depends on the packer is left out too. */
function contentsOf(files, { inflate = false } = {}) {
  const contentOf = (path, bytes) => {
    if (path === "pdxinfo") return unstampPdxInfo(decodePdxInfo(bytes));
    if (inflate && path === PROGRAM_FILE) return hash(nameless(bytes));
    const magic = MAGIC[path.split(".").at(-1)];
    return hash(inflate && magic !== undefined ? unwrap(bytes, magic).body : bytes);
  };
  return Object.fromEntries([...files].map(([path, bytes]) => [path, contentOf(path, bytes)]));
}

/** Sizes decide modelled loading times, and so what each frame shows: this takes the choice of deflater out of them. */
function deflatedAlike(files) {
  const deflated = (magic, bytes) => (magic === undefined ? bytes : deflateFile(unwrap(bytes, magic), 1));
  return new Map([...files].map(([path, bytes]) => [path, deflated(MAGIC[path.split(".").at(-1)], bytes)]));
}

/** A working folder whose user has an SDK made of the given Node scripts. */
function workplace(programs = {}) {
  const cwd = scratchFolder();
  const sdk = join(cwd, "Playdate SDK");
  mkdirSync(join(sdk, "bin"), { recursive: true });
  for (const [name, script] of Object.entries(programs)) {
    mkdirSync(dirname(join(sdk, "bin", name)), { recursive: true });
    writeFileSync(join(sdk, "bin", name), `#!/usr/bin/env node\n${script}`, { mode: 0o755 });
  }
  const env = { ...process.env, PLAYDATE_SDK_PATH: sdk, PATH: dirname(process.execPath), HOME: cwd, USERPROFILE: cwd };
  return { cwd, game: join(cwd, "dist/Nightglass.pdx"), run: (...parameters) => nightglass(parameters, { cwd, env }) };
}

function expectOneMessage({ status, stderr }, message) {
  expect(status).toBe(1);
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
}

beforeAll(builtGame);

describe("build", () => {
  it("writes the game and a zip of the same files", async () => {
    const { game, run } = workplace();
    expect(run("build").status).toBe(0);
    const files = readFolder(game);
    expect(contentsOf(files)).toEqual(contentsOf(await builtGame()));
    const zipped = Object.entries(unzipSync(readFileSync(`${game}.zip`))).filter(([path]) => !path.endsWith("/"));
    expect(contentsOf(zipped.map(([path, bytes]) => [path.replace("Nightglass.pdx/", ""), bytes]))).toEqual(
      contentsOf(files),
    );

    expect(run("build", "--no-zip").status).toBe(0);
    expect(existsSync(`${game}.zip`)).toBe(false);
  });

  it("keeps the bundle ID that players' saves are filed under", async () => {
    expect(decodePdxInfo((await builtGame()).get("pdxinfo")).bundleID).toBe("dev.nightglass.game");
  });

  it("gives one message for an unknown option", () => {
    expectOneMessage(workplace().run("build", "--sideways"), "unknown option");
  });
});

describe("with no SDK", () => {
  it.each([["simulator"], ["build", "--pdc"]])("%s says how to get it", (...parameters) => {
    expectOneMessage(workplace().run(...parameters), "install the Playdate SDK from https://play.date/dev/");
  });
});

// Windows runs only real executables without a shell.
describe.skipIf(process.platform === "win32")("with a stand-in SDK", () => {
  it("stages a folder that compiles to the same files and frames as the normal build", async () => {
    const { file } = await bundleForNode(join(import.meta.dirname, "../pack/stand-in-pdc.ts"));
    const { cwd, game, run } = workplace({ pdc: `import(${JSON.stringify(pathToFileURL(file))});` });
    writeFileSync(join(cwd, "script.txt"), "10 right\n20 crank=9\n10 b crank=-6\n20\n");
    const frames = () => {
      writeBundle(game, deflatedAlike(readFolder(game)));
      expect(
        run("run", game, "--view", "51200,30720,4,30", "--script", "script.txt", "--report", "report.json").status,
      ).toBe(0);
      return JSON.parse(readFileSync(join(cwd, "report.json"), "utf8")).frames.map((frame) => frame.hash);
    };
    expect(run("build", "--no-zip").status).toBe(0);
    const normal = frames();
    expect(new Set(normal).size).toBeGreaterThan(10);

    expect(run("build", "--pdc")).toMatchObject({ status: 0, stderr: "" });
    const staged = [...readFolder(join(cwd, "dist/source")).keys()];
    expect(staged).toContain("main.lua");
    expect(staged.filter((path) => /\.(pdi|pdt|pft|pdz)$/.test(path))).toEqual([]);
    expect(contentsOf(readFolder(game), { inflate: true })).toEqual(contentsOf(await builtGame(), { inflate: true }));
    expect(frames()).toEqual(normal);
  });

  it("bakes a picture into the same files with pdc as without", async () => {
    const { file } = await bundleForNode(join(import.meta.dirname, "../pack/stand-in-pdc.ts"));
    const { cwd, run } = workplace({ pdc: `import(${JSON.stringify(pathToFileURL(file))});` });
    await saved(
      drawn(600, 300, (x, y) => [x ^ y]),
      "a.png",
      cwd,
    );
    expect(run("bake", "a.png", "--out", "own/A.pdx").status).toBe(0);
    expect(run("bake", "a.png", "--out", "sdk/A.pdx", "--pdc")).toMatchObject({ status: 0, stderr: "" });
    const [own, sdk] = ["own", "sdk"].map((route) =>
      contentsOf(readFolder(join(cwd, route, "A.pdx")), { inflate: true }),
    );
    expect(sdk).toEqual(own);
  });

  it("opens the game in the Simulator", () => {
    const record = `require("fs").writeFileSync("opened.json", JSON.stringify(process.argv.slice(2)));`;
    const macOS = "Playdate Simulator.app/Contents/MacOS/Playdate Simulator";
    const { cwd, game, run } = workplace({ PlaydateSimulator: record, [macOS]: record });
    expect(run("simulator").status).toBe(0);
    expect(JSON.parse(readFileSync(join(cwd, "opened.json"), "utf8"))).toEqual([game]);
    expect(existsSync(join(game, "main.pdz"))).toBe(true);
  });
});
