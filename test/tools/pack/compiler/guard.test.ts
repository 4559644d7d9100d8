import { describe, expect, it } from "vitest";
import { compileProgram } from "../../../../tools/pack/program";
import { callInLua } from "../../../support/lua";

const compile = (text, others = {}) => compileProgram("source/probe.ts", { "source/probe.ts": text, ...others });

const REFUSALS = [
  ["print(n / 2);", "use idiv"],
  ["print(n % 2);", "use imod"],
  ["print(n ** 2);", "multiply, or shift"],
  ["print(n == 2);", "never converts"],
  ["print(1 >> n);", "constant count"],
  ["print(n >>> 0);", "1 to 31"],
  ["print(n << 32);", "0 to 31"],
  ["list[0] >>= 1;", "x = x >> n"],
  ["print(0x9e3779b9);", "does not fit 32 bits"],
  ["print(50000 * 50000);", "does not fit 32 bits"],
  ["print(3.7 | 0);", "does not round"],
  ["if (n) print(1);", "true in Lua"],
  ["print(text || 'none');", "true in Lua"],
  ["print(!list.length);", "true in Lua"],
  ["export let shared = 1;", "exported `let`"],
  ["for (let i = 0; i < 2; i++) print(() => i);", "share one counter"],
  ["for (const key in { a: 1 }) print(key);", "no fixed order"],
  ["print(Object.keys({ a: 1 }));", "Object.keys is missing"],
  ["print(Math.sin(n));", "Math.sin is missing"],
  ["print(JSON.stringify(n));", "JSON.stringify is missing"],
  ["print(new Uint8Array(2));", "Uint8Array is missing"],
  ["print(n.toFixed(0));", "rounds differently"],
  ["print('é'.length);", "in bytes"],
  ["list.sort();", "pass a comparator"],
  ["print(null);", "use undefined"],
  ["print([1, undefined, 3]);", "gap"],
  ["if (n > 0) throw { n };", "throw a string"],
  ["print(idiv);", "only call it"],
  ["function less(a: number, b: number) { return a - b; } list.sort(less);", "one place out"],
  ["function act(n: number) {} const hooks: { on?: (n: number) => void } = { on: act };", "one place out"],
];

describe("the compiler refuses", () => {
  const prelude = `import { idiv } from "./math/int32"; declare const n: number, text: string, list: number[];`;
  const messages = new Map();

  // A message lists at most 20 errors, so the snippets are compiled in batches.
  it.each(REFUSALS.map((refusal, index) => [...refusal, index]))("%s", async (_snippet, reason, index) => {
    const first = index - (index % 15);
    const batch = [prelude, ...REFUSALS.slice(first, first + 15).map(([snippet]) => snippet)].join("\n");
    if (!messages.has(first)) messages.set(first, await compile(batch).catch((error) => error.message));
    const lines = messages.get(first).split("\n");
    expect(lines.filter((line) => line.startsWith(`source/probe.ts:${index - first + 2}:`)).join()).toContain(reason);
  });

  it("a type error", async () => {
    await expect(compile('export const n: number = "1";')).rejects.toThrow("source/probe.ts:1:14: Type 'string'");
  });

  it("Node's and the browser's globals", async () => {
    await expect(compile("console.log(process.pid);")).rejects.toThrow(/Cannot find name 'console'[^]*'process'/);
  });

  it("more than 200 locals", async () => {
    const locals = Array.from({ length: 201 }, (_, n) => `const v${n} = [${n}];`).join("\n");
    await expect(compile(`${locals}\nexport {};`)).rejects.toThrow(/source\/probe\.ts:20\d.*too many local variables/);
  });

  it("modules that import each other", async () => {
    const other = { "source/other.ts": 'import { a } from "./probe"; export function b(): void { a(); }' };
    const cycle = compile('import { b } from "./other"; export function a(): void { b(); }', other);
    await expect(cycle).rejects.toThrow(/import each other.*other\.ts/);
  });
});

describe("compiled code", () => {
  const program = () =>
    compile(
      `import { idiv } from "./math/int32";
      import { TILE_WIDTH } from "./imaging/plate-format";
      export function named(x: number): number { return idiv(x, TILE_WIDTH) + 1; }
      export function literal(x: number): number { return (x >> 8) + 1; }
      function hidden(): number { return 1; }
      export function shown(): number { return 1; }
      export function callsHidden(): number { return hidden() + hidden(); }
      export function callsShown(): number { return shown() + shown(); }
      export function sum(list: number[]): number { let total = 0; for (const n of list) total += n; return total; }
      class Box { open(lid?: { n: number }): number {
        return lid!.n;
      } }
      export function held(x: number): number { return Math.max(0, Math.min(Math.abs(x), 9)); }
      export function fails(): number { return new Box().open() + 1; }`,
    );
  const call = async (name, ...args) => callInLua(await program(), name, { args });

  it("pays nothing for idiv or an imported constant", async () => {
    expect(await call("named", 600)).toMatchObject({ value: 3, luaCalls: 1, instructions: 3 });
    expect((await call("literal", 600)).instructions).toBe(3);
  });

  it("calls an exported function as cheaply as a local one", async () => {
    expect((await call("callsShown")).microseconds).toBe((await call("callsHidden")).microseconds);
  });

  it("loops over an array with no native call, in three instructions an item", async () => {
    const [short, long] = [await call("sum", [1]), await call("sum", [1, 2, 3])];
    expect(long).toMatchObject({ value: 6, nativeCalls: 0, instructions: short.instructions + 6 });
  });

  it("makes no native call for min, max or abs", async () => {
    expect(await call("held", -20)).toMatchObject({ value: 9, nativeCalls: 0 });
  });

  it("names the TypeScript file, line and function of an error", async () => {
    await expect(call("fails")).rejects.toThrow("source/probe.ts:11 (Box.open): attempt to index");
  });
});
