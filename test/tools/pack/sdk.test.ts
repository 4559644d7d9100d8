import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { compileWithPdc, findSdkTool } from "../../../tools/pack/sdk";
import { readFolder, writeBundle } from "../../../tools/pack/write-bundle";
import { scratchFolder } from "../../support/scratch";

function touch(...parts) {
  const path = join(...parts);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, "");
  return path;
}

describe("finding the SDK", () => {
  it.each([
    ["darwin", "pdc", "Developer/PlaydateSDK/bin/pdc"],
    ["darwin", "Simulator", "Developer/PlaydateSDK/bin/Playdate Simulator.app/Contents/MacOS/Playdate Simulator"],
    ["win32", "pdc", "Documents/PlaydateSDK/bin/pdc.exe"],
    ["win32", "Simulator", "OneDrive/Documents/PlaydateSDK/bin/PlaydateSimulator.exe"],
    ["linux", "Simulator", "PlaydateSDK-3.0.5/bin/PlaydateSimulator"],
  ])("on %s, finds %s in its default folder", (platform, tool, path) => {
    const home = scratchFolder();
    const installed = touch(home, path);
    expect(findSdkTool(tool, { platform, home, env: {} })).toBe(installed);
  });

  it("prefers PLAYDATE_SDK_PATH, then PATH, then the newest default", () => {
    const home = scratchFolder();
    const [chosen, onPath, newest] = ["chosen", "path", "PlaydateSDK-2.10.0", "PlaydateSDK-2.9.0"].map((sdk) =>
      touch(home, sdk, "bin/pdc"),
    );
    const find = (env) => findSdkTool("pdc", { platform: "linux", home, env });
    expect(find({ PLAYDATE_SDK_PATH: join(home, "chosen"), PATH: dirname(onPath) })).toBe(chosen);
    expect(find({ PATH: dirname(onPath) })).toBe(onPath);
    expect(find({})).toBe(newest);
  });
});

describe.skipIf(process.platform === "win32")("a pdc that goes wrong leaves the earlier bundle", () => {
  it.each([
    ["process.exit(3)", "pdc failed (exit code 3)"],
    ["", "reported success, but wrote no main.pdz"],
  ])("when it runs '%s'", async (script, message) => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "bin"));
    writeFileSync(join(folder, "bin/pdc"), `#!/usr/bin/env node\n${script}`, { mode: 0o755 });
    vi.stubEnv("PLAYDATE_SDK_PATH", folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    const to = { source: join(folder, "source"), bundle: join(folder, "A.pdx") };
    const files = new Map([
      ["main.lines.json", Buffer.from("{}")],
      ["pdxinfo", Buffer.from("name=A\n")],
    ]);
    writeBundle(to.bundle, files);

    await expect(compileWithPdc(files, to)).rejects.toThrow(message);
    expect(readFolder(to.bundle)).toEqual(files);
  });
});
