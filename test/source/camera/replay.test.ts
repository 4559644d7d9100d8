import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { callInLua, compileBeside } from "../../support/lua";
import { stateHash } from "./replay";

const FRAMES = 100_000;

it.each([1, 2, 3])("gives the same state hash in Node and in Lua over 100,000 frames, table seed %i", async (seed) => {
  const program = await compileBeside(import.meta.url, "./replay.ts");
  expect(callInLua(program, "stateHash", { args: [seed, FRAMES], seed }).value).toBe(stateHash(seed, FRAMES));
});

it("notices a planted overflow", async () => {
  // Exact arithmetic leaves this centre as it was, so Node's hash would not change; 32 bits wrap far out on the island.
  const path = "source/camera/view.ts";
  const source = readFileSync(path, "utf8");
  const planted = source.replace(
    "this.centreOn(this.centreX +",
    "this.centreOn((this.centreX * 65536 > 0 || this.centreX <= 0 ? this.centreX : 0) +",
  );
  expect(planted).not.toBe(source);
  const program = await compileBeside(import.meta.url, "./replay.ts", { [path]: planted });
  expect(callInLua(program, "stateHash", { args: [1, 2000] }).value).not.toBe(stateHash(1, 2000));
});
