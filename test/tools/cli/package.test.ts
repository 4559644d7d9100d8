import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, it, onTestFinished } from "vitest";
import { bin } from "../../../package.json";
import { bitmapFromPng } from "../../../tools/pack/png";
import { PROJECT_ROOT } from "../../../tools/pack/project";
import { scratchFolder } from "../../support/scratch";

function npm(cwd, ...parameters) {
  return execFileSync(process.execPath, [process.env.npm_execpath, ...parameters], { cwd, encoding: "utf8" });
}

/** Starts the player and fetches its page. */
async function pageOf(command, parameters, cwd) {
  const player = spawn(process.execPath, [command, "play", ...parameters], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(player, "exit");
  onTestFinished(async () => void (player.kill(), await ended));
  for await (const line of createInterface(player.stdout)) {
    const address = /http:\/\/(127\.0\.0\.1|localhost):\d+\S*/.exec(line);
    if (address !== null) return fetch(address[0]);
  }
  throw new Error("the player ended without printing its address");
}

// This downloads every dependency and bakes the island afresh.
describe.runIf(process.env.CI)("the package, installed from its tarball (with CI set)", () => {
  it("builds, bakes, runs and plays", async () => {
    const cwd = join(scratchFolder(), "empty");
    mkdirSync(cwd);
    npm(PROJECT_ROOT, "pack", "--silent", "--pack-destination", cwd);
    const [tarball] = readdirSync(cwd);
    npm(cwd, "install", "--prefix", cwd, "--ignore-scripts", "--no-audit", "--no-fund", `./${tarball}`);
    const npx = (...parameters) => npm(cwd, "exec", "--no", "--", "nightglass", ...parameters);

    npx("build", "--no-zip");
    npx("run", "dist/Nightglass.pdx", "--shot", "shot.png");
    const { pixels } = bitmapFromPng(readFileSync(join(cwd, "shot.png")));
    expect(new Set(pixels).size).toBeGreaterThan(1);

    npx("bake", "shot.png", "--out", "Mine.pdx");
    npx("run", "Mine.pdx", "--shot", "mine.png");
    expect(new Set(bitmapFromPng(readFileSync(join(cwd, "mine.png"))).pixels).size).toBeGreaterThan(1);

    const command = join(cwd, "node_modules/nightglass", bin.nightglass);
    expect(spawnSync(process.execPath, [command, "diff", "shot.png", "shot.png"], { cwd }).status).toBe(0);
    for (const parameters of [["dist/Nightglass.pdx"], []]) {
      expect(await (await pageOf(command, parameters, cwd)).text()).toContain("<canvas");
    }
  });
});
