/** Build results by key. Several processes, and several copies of the project, may share the cache. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import { isRunning } from "./processes";
import { cacheFolder, writeAtomically } from "./project";

const KEYS_KEPT = 8;
const LOCK_POLL_MS = 200;
const POLLS_BEFORE_NOTICE = 75;
/** How long a lock may stay empty while its owner writes a process ID into it. */
const LOCK_GRACE_MS = 5000;

export function hashOf(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex").slice(0, 32);
}

function modifiedAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function isAbandoned(lock: string): boolean {
  try {
    const owner = readFileSync(lock, "utf8");
    return owner === "" ? Date.now() - modifiedAt(lock) > LOCK_GRACE_MS : !isRunning(Number(owner));
  } catch {
    return false; // Released in the meantime.
  }
}

async function acquire(lock: string): Promise<void> {
  for (let polls = 0; ; polls++) {
    try {
      return writeFileSync(lock, String(process.pid), { flag: "wx" });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
    if (polls === POLLS_BEFORE_NOTICE) console.error(`Waiting for another build. If none is running, delete ${lock}`);
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    else await sleep(LOCK_POLL_MS);
  }
}

function dropLeastRecent(folder: string): void {
  const entries = readdirSync(folder)
    .filter((name) => !name.endsWith(".lock"))
    .map((name) => join(folder, name))
    .sort((a, b) => modifiedAt(b) - modifiedAt(a));
  for (const entry of entries.slice(KEYS_KEPT)) rmSync(entry, { force: true });
}

function read<T>(entry: string): T {
  utimesSync(entry, new Date(), new Date());
  return deserialize(readFileSync(entry)) as T;
}

/** The result of `make`, which runs once for each `key` however many processes ask at once. */
export async function cached<T>(name: string, key: string, make: () => Promise<T>): Promise<T> {
  const folder = join(cacheFolder(), name.replace(/\W+/g, "-"));
  // An older V8 cannot read what a newer one serialized.
  const entry = join(folder, `${key}-v${parseInt(process.versions.v8)}`);
  if (existsSync(entry)) return read(entry);

  mkdirSync(folder, { recursive: true });
  await acquire(`${entry}.lock`);
  try {
    if (!existsSync(entry)) {
      writeAtomically(entry, serialize(await make()));
      dropLeastRecent(folder);
    }
    return read(entry);
  } finally {
    rmSync(`${entry}.lock`, { force: true });
  }
}
