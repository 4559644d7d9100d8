import { join } from "node:path";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";
import { bundleForNode, importBundle } from "./tools/pack/node-bundle.js";
import { PROJECT_ROOT } from "./tools/pack/project.js";

const rules = await bundleForNode(join(PROJECT_ROOT, "tools", "lint", "plugin.ts"));
const { plugin } = /** @type {typeof import("./tools/lint/plugin")} */ (await importBundle(rules));

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    plugins: { nightglass: plugin },
    rules: {
      eqeqeq: "error",
      "no-undef": "off", // The type checker knows each folder's globals.
      "nightglass/import-direction": "error",
      "@typescript-eslint/consistent-type-imports": ["error", { disallowTypeAnnotations: false }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", varsIgnorePattern: "^_" }],
    },
  },
  {
    // Tests need no annotations, so rules that need types leave them out.
    ignores: ["test/**"],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { project: ["source/tsconfig.json", "tsconfig.json"], tsconfigRootDir: PROJECT_ROOT },
    },
    rules: {
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ["{source,tools,assets}/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/explicit-module-boundary-types": "error",
    },
  },
  {
    files: ["source/**/*.ts"],
    rules: {
      "nightglass/lua-safe": "error",
      "@typescript-eslint/only-throw-error": "off", // Lua code throws strings.
      "@typescript-eslint/triple-slash-reference": "off", // The SDK's declarations are globals.
    },
  },
  {
    files: ["source/{math,camera,sight}/**/*.ts"],
    rules: { "no-restricted-globals": ["error", "playdate", "json"] },
  },
);
