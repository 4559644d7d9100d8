import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { compileLua, runLua } from "../../../../tools/host/node/lua";
import {
  decodeArchive,
  encodeArchive,
  toPlaydateBytecode,
  toStockBytecode,
  withoutVariableNames,
} from "../../../../tools/pack/formats";
import { describeShared, sharedPath } from "../../../support/shared";

describe("bytecode", () => {
  const stock = compileLua("local function both() return true, 1.5, 'text' end return (both())", "@main.lua");

  it("is renumbered, and runs again once it is numbered back", () => {
    expect(toPlaydateBytecode(stock)).not.toEqual(stock);
    expect(runLua(toStockBytecode(toPlaydateBytecode(stock))).value).toBe(true);
  });

  it("runs without its variables' names, and still gives an error's line", () => {
    const source = "local outer = 2\nlocal function f(inner) return outer * inner end\nreturn f(21)";
    const stripped = withoutVariableNames(compileLua(source, "@main.lua"));
    expect(Buffer.from(stripped).toString()).not.toMatch(/outer|inner/);
    expect(runLua(stripped).value).toBe(42);
    expect(() => runLua(withoutVariableNames(compileLua(source.replace("21", "{}"), "@main.lua")))).toThrow(
      "main.lua:2:",
    );
  });

  it("is refused when it is not 32-bit Lua 5.4", () => {
    expect(() => toPlaydateBytecode(stock.with(13, 8))).toThrow("not 32-bit Lua 5.4");
  });

  it("comes back from an archive whose entries start unaligned", () => {
    const chunks = new Map([
      ["a", Uint8Array.of(1)],
      ["scenes/title", Uint8Array.of(2, 3)],
      ["main", stock],
    ]);
    expect(decodeArchive(encodeArchive(chunks))).toEqual(chunks);
  });
});

describeShared("the bytecode vector", () => {
  const read = (name) => new Uint8Array(readFileSync(sharedPath("bytecode-vector", name)));

  it("compiles to the same bytes", () => {
    const source = new TextDecoder().decode(read("vector.lua"));
    expect(toPlaydateBytecode(compileLua(source, "@main.lua"))).toEqual(read("vector.luac"));
  });

  it("is archived the same, the deflated stream aside", () => {
    const chunks = new Map([["main", read("vector.luac")]]);
    const [ours, theirs] = [encodeArchive(chunks), read("main.pdz")];
    expect(decodeArchive(theirs)).toEqual(chunks);
    // Bytes 17 to 19 hold the stream's length, and the stream starts at 32.
    expect([ours.subarray(0, 17), ours.subarray(20, 32)]).toEqual([theirs.subarray(0, 17), theirs.subarray(20, 32)]);
  });
});
