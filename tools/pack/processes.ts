import { spawnSync } from "node:child_process";
import { basename } from "node:path";

export function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0); // Signal 0 only asks.
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Runs a program on this terminal, with no shell, and throws unless it succeeds. */
export function runProgram(program: string, parameters: readonly string[], name: string = basename(program)): void {
  const { error, status, signal } = spawnSync(program, parameters, { stdio: "inherit" });
  if (error !== undefined) throw new Error(`cannot run ${program}: ${error.message}`);
  if (status !== 0) throw new Error(`${name} failed (${signal ?? `exit code ${status}`})`);
}
