import { describe, expect, it } from "vitest";
import { compileLua, runLua } from "../../../tools/host/node/lua";

describe("the Lua VM", () => {
  it("has wrapping 32-bit integers and single-precision floats", () => {
    expect(runLua("return {0x7fffffff + 1, 16777216.0 + 1, 1 << 32}").value).toEqual([-(2 ** 31), 2 ** 24, 0]);
  });

  it("lacks the libraries that the device lacks", () => {
    expect(runLua("return {io, os, package, require, load, loadfile, dofile}").value).toEqual([]);
  });

  it("compiles to bytecode with the device's header, and runs it", () => {
    const bytecode = compileLua("return 6 * 7", "@main.lua");
    expect(Buffer.from(bytecode.subarray(0, 23)).toString("hex")).toBe(
      "1b4c7561540019930d0a1a0a040404785600000040b943",
    );
    expect(runLua(bytecode).value).toBe(42);
  });

  it("names the line of a syntax error and of a runtime error", () => {
    expect(() => compileLua("\nlocal = 1", "@a.lua")).toThrow("a.lua:2:");
    expect(() => runLua("\n\nlocal t; return t.x")).toThrow("main.lua:3: attempt to index");
  });

  it("lets pcall catch Lua's own errors", () => {
    expect(runLua('return {pcall(error, "no")}').value).toEqual([false, "no"]);
  });

  it("counts every instruction", () => {
    const count = (rounds) => runLua(`local n = 0 for i = 1, ${rounds} do n = n + i end`).instructions;
    expect(count(3_000_000) - count(1000)).toBe(2 * 2_999_000);
  });

  it("counts each kind of call apart", () => {
    const run = runLua(`
      local function f() end
      local function tail() return f() end
      f() tail() math.abs(1) math.sin(1)
      for _ in ipairs({1, 2, 3}) do end
      for _ in pairs({a = 1}) do end`);
    expect(run).toMatchObject({ luaCalls: 4, nativeCalls: 3, transcendentals: 1, ipairsSteps: 4, pairsSteps: 2 });
  });

  it("charges for allocation", () => {
    const [few, many] = [10, 110].map((count) => runLua(`for i = 1, ${count} do local t = {} end`));
    expect(many.allocatedBytes - few.allocatedBytes).toBe(100 * 32);
    expect(many.microseconds - few.microseconds).toBeCloseTo(100 * (32 + 2 * 0.33));
  });

  it("orders pairs by the seed", () => {
    const source = "local s = '' for k in pairs({aa=1, bb=1, cc=1, dd=1, ee=1, ff=1}) do s = s .. k end return s";
    const order = (seed) => runLua(source, { seed }).value;
    expect(order(1)).toBe(order(1));
    expect(new Set([1, 2, 3, 4].map(order)).size).toBeGreaterThan(1);
  });

  it("gives tables as data, and what was printed", () => {
    const run = runLua('local t = {list = {1, 2.5, "é"}, on = true, f = print} t.loop = t print("a", 1, nil) return t');
    expect(run.value).toEqual({ list: [1, 2.5, "é"], on: true });
    expect(run.printed).toEqual(["a\t1\tnil"]);
  });
});
