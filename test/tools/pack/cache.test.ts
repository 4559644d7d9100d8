import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { mergeFiles, runStep } from "../../../tools/pack/bundle";
import { cached } from "../../../tools/pack/cache";
import { PROJECT_ROOT } from "../../../tools/pack/project";
import { scratchFolder } from "../../support/scratch";

let cache;
beforeEach(() => void vi.stubEnv("NIGHTGLASS_CACHE", (cache = scratchFolder())));
afterEach(() => void vi.unstubAllEnvs());

describe("the cache", () => {
  it("makes a key once for callers who ask together", async () => {
    const make = vi.fn(() => sleep(50, "made"));
    expect(await Promise.all([cached("a", "k", make), cached("a", "k", make)])).toEqual(["made", "made"]);
    expect(make).toHaveBeenCalledOnce();
  });

  it("keeps nothing from a failure", async () => {
    await expect(cached("a", "k", () => Promise.reject(new Error("broken")))).rejects.toThrow("broken");
    expect(await cached("a", "k", async () => "mended")).toBe("mended");
  });

  it("takes over the lock of a process that has ended", async () => {
    mkdirSync(join(cache, "a"));
    const { pid } = spawnSync(process.execPath, ["--version"]);
    writeFileSync(join(cache, "a", `k-v${parseInt(process.versions.v8)}.lock`), String(pid));
    expect(await cached("a", "k", async () => "made")).toBe("made");
    expect(readdirSync(join(cache, "a"))).toHaveLength(1);
  });

  it("keeps several keys, but not without limit", async () => {
    for (let key = 0; key < 12; key++) await cached("a", `${key}`, async () => key);
    expect(readdirSync(join(cache, "a"))).toHaveLength(8);
  });
});

describe("a build step", () => {
  it("is baked again for a change to its code, data or worker, and for nothing else", async () => {
    const folder = scratchFolder();
    const write = (name, text) => writeFileSync(join(folder, name), text);
    const worker = (n) => `import { parentPort } from "node:worker_threads"; parentPort.postMessage(${n} as number);`;
    mkdirSync(join(folder, "data"));
    write("data/a.txt", "1");
    write("used.ts", "export const used = 1; export const unused = 1;");
    write("worker.ts", worker(1));
    write(
      "step.ts",
      `import { once } from "node:events";
      import { appendFileSync, readFileSync } from "node:fs";
      import { startWorker } from ${JSON.stringify(join(PROJECT_ROOT, "tools/pack/worker"))};
      import { used } from "./used";
      const read = (name) => readFileSync(new URL(\`./data/\${name}.txt\`, import.meta.url));
      export async function bake() {
        appendFileSync(import.meta.dirname + "/bakes", "x");
        const [answer] = await once(await startWorker(new URL("./worker.ts", import.meta.url)), "message");
        return new Map([["out", Uint8Array.of(used, Number(read("a")), answer)]]);
      }`,
    );
    const build = async () => {
      const files = await runStep({ name: "sample", module: join(folder, "step.ts") });
      return [...files.get("out"), readFileSync(join(folder, "bakes")).length];
    };

    expect(await build()).toEqual([1, 1, 1, 1]);
    write("used.ts", "// A remark.\nexport const used = 1; export const unused = 2;");
    expect(await build()).toEqual([1, 1, 1, 1]);
    write("used.ts", "export const used = 2;");
    expect(await build()).toEqual([2, 1, 1, 2]);
    write("data/a.txt", "2");
    expect(await build()).toEqual([2, 2, 1, 3]);
    write("worker.ts", worker(2));
    expect(await build()).toEqual([2, 2, 2, 4]);
  });

  it("may not write a path that another step writes, in either case", () => {
    const file = (path) => new Map([[path, new Uint8Array()]]);
    expect(() => mergeFiles(file("Card.pdi"), file("card.pdi"))).toThrow("both write card.pdi");
  });
});
