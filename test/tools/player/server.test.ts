import { once } from "node:events";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Reloader } from "../../../tools/player/reloading";
import { PlayerServer } from "../../../tools/player/server";
import { nightglass } from "../../support/command";
import { scratchFolder } from "../../support/scratch";

const bundleOf = (byte: number) => new Map([["main.pdz", Uint8Array.of(byte)]]);
const PATIENCE = { timeout: 60_000 };

async function serve() {
  const server = new PlayerServer(bundleOf(0));
  await server.listen(0);
  onTestFinished(() => server.close());
  return server;
}

async function statusOf(server: PlayerServer, options) {
  const [response] = await once(request(server.url, options).end(), "response");
  response.resume();
  return response.statusCode;
}

async function servedByte(server: PlayerServer) {
  const zip = await (await fetch(`${server.url}bundle.zip`)).arrayBuffer();
  return unzipSync(new Uint8Array(zip))["main.pdz"][0];
}

describe("the player's server", () => {
  it("serves its own files on loopback, and nothing else", async () => {
    const server = await serve();
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    for (const path of ["/", "/player.js", "/?a=1"]) expect(await statusOf(server, { path })).toBe(200);
    for (const path of ["/package.json", "/../package.json", "/%2e%2e/package.json", "/..\\package.json", "/%"]) {
      expect(await statusOf(server, { path }), path).toBe(404);
    }
    expect(await statusOf(server, { method: "POST" })).toBe(405);
  });

  it("answers only to loopback's own names", async () => {
    const server = await serve();
    expect(await statusOf(server, { headers: { host: "localhost:1" } })).toBe(200);
    expect(await statusOf(server, { headers: { host: "localhost.example" } })).toBe(403);
  });

  it("knows when its port is taken", async () => {
    const port = Number(new URL((await serve()).url).port);
    expect(await new PlayerServer(bundleOf(0)).listen(port)).toBe(false);
  });

  it("rebuilds on each save, in new folders too, and outlives a failed build", async () => {
    const [server, source] = [await serve(), scratchFolder()];
    const announce = vi.spyOn(server, "announce");
    let next = 0;
    const load = () => {
      if (next < 0) throw new Error("a type error");
      return bundleOf(next);
    };
    const reloader = new Reloader(server, { load, folders: [source], files: [] });
    onTestFinished(() => reloader.stop());
    mkdirSync(join(source, "new"));
    const save = (byte: number) => {
      next = byte;
      writeFileSync(join(source, "new", ".swap"), "");
      renameSync(join(source, "new", ".swap"), join(source, "new", "a.ts"));
    };
    for (const byte of [1, 2]) {
      save(byte);
      await expect.poll(() => servedByte(server), PATIENCE).toBe(byte);
    }
    save(-1);
    await expect.poll(() => announce.mock.lastCall?.[0].problem, PATIENCE).toBe("a type error");
    expect(await servedByte(server)).toBe(2);
    save(3);
    await expect.poll(() => servedByte(server), PATIENCE).toBe(3);
  });
});

describe("play", () => {
  it.each([
    [["missing.pdx"], "no bundle at missing.pdx"],
    [["."], "has no main.pdz"],
    [["--port", "http"], "--port takes a number"],
  ])("refuses %j in one line", (parameters, message) => {
    const { status, stderr } = nightglass(["play", ...parameters], { cwd: scratchFolder() });
    expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(message)]]);
  });
});
