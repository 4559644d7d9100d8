import { fileURLToPath } from "node:url";
import { describe, it } from "vitest";
import { callInLua } from "../../tools/pack/call-in-lua";
import { compileProgram, type Overlay, type Program } from "../../tools/pack/program";

export { callInLua };

/** Compiles `file`, which is relative to the test at `testUrl`. An overlay swaps in other text for any of its sources. */
export function compileBeside(testUrl: string, file: string, overlay: Overlay = {}) {
  return compileProgram(fileURLToPath(new URL(file, testUrl)), overlay);
}

/** `zoomStopsAtTheLimit` becomes "zoom stops at the limit". */
function titleOf(name: string) {
  return name.replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`);
}

/** Makes two tests of each function that a `*.cases.ts` file exports: one in Node and one in 32-bit Lua. */
export function describeCases(testUrl: string, file: string, cases: Record<string, unknown>) {
  const functions = Object.entries(cases).filter(([, value]) => typeof value === "function");
  describe("in Node", () => {
    for (const [name, run] of functions) it(titleOf(name), () => void run());
  });
  describe("in 32-bit Lua", () => {
    let program: Promise<Program> | undefined;
    for (const [name] of functions) {
      it(titleOf(name), async () => void callInLua(await (program ??= compileBeside(testUrl, file)), name));
    }
  });
}
