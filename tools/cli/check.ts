import { join } from "node:path";
import { runProgram } from "../pack/processes";
import { PROJECT_ROOT } from "../pack/project";

function runTool(name: string, script: string, ...parameters: string[]): void {
  console.log(`> ${[name, ...parameters].join(" ")}`);
  runProgram(process.execPath, [join(PROJECT_ROOT, "node_modules", script), ...parameters], name);
}

/** Stops at the first check that fails. With filters, runs only the tests that match. */
export function check(filters: readonly string[]): void {
  process.chdir(PROJECT_ROOT);
  if (filters.length === 0) {
    runTool("prettier", "prettier/bin/prettier.cjs", "--check", "--cache", ".");
    runTool("eslint", "eslint/bin/eslint.js", "--max-warnings=0");
    runTool("tsc", "typescript/bin/tsc", "--noEmit", "--project", "source");
    runTool("tsc", "typescript/bin/tsc");
  }
  runTool("vitest", "vitest/vitest.mjs", "run", ...filters);
}
