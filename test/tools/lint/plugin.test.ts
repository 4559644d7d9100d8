import { ESLint } from "eslint";
import { describe, expect, it } from "vitest";
import { PROJECT_ROOT } from "../../../tools/pack/project";

// Outside CI's single run, the parser reads the text that it is given in place of the file on disk.
const overrideConfig = { languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } } };
const eslint = new ESLint({ cwd: PROJECT_ROOT, overrideConfig });

describe("linting source/math", () => {
  it.each([
    ["export function half(n: number): number { return n / 2; }", "nightglass/lua-safe"],
    ['export * from "../camera/view";', "nightglass/import-direction"],
    ['export * from "../../assets/island/materials";', "nightglass/import-direction"],
    ["export const sdk = playdate;", "no-restricted-globals"],
    ["export function one() { return 1; }", "@typescript-eslint/explicit-function-return-type"],
  ])("refuses %s", async (text, rule) => {
    const [{ messages }] = await eslint.lintText(text, { filePath: "source/math/scalar.ts" });
    expect(messages.map(({ ruleId }) => ruleId)).toContain(rule);
  });
});
