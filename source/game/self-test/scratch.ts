/** The self-test's own corner of the data folder. */
import { SCRATCH_FOLDER } from "./self-test-format";

const files = playdate.file;

export function scratchPath(name: string): string {
  return `${SCRATCH_FOLDER}/${name}`;
}

export function writeFile(path: string, bytes: string): void {
  const [file, problem] = files.open(path, files.kFileWrite);
  if (file === undefined) throw `${path} did not open (${problem ?? "no reason given"})`;
  const [written] = file.write(bytes);
  file.close();
  if (written !== bytes.length) throw `${path} did not fit: is the storage full?`;
}

/** Leaves no scratch folder, deleting a file a frame. */
export function* removeScratch(): Generator<undefined, void, undefined> {
  for (const name of files.listFiles(SCRATCH_FOLDER) ?? []) {
    files.delete(scratchPath(name));
    yield;
  }
  files.delete(SCRATCH_FOLDER);
}
