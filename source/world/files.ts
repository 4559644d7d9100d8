/** Reading the bundle's data files. A missing one means a damaged copy of the bundle, so it is an error. */

export function damaged(path: string): string {
  return `${path} is missing or damaged: copy the game to the Playdate again`;
}

export function openFile(path: string): PlaydateFile {
  const [file] = playdate.file.open(path, playdate.file.kFileRead);
  if (file === undefined) throw damaged(path);
  return file;
}

export function readAt(file: PlaydateFile, offset: number, length: number): string {
  if (length === 0) return "";
  file.seek(offset);
  const [bytes] = file.read(length);
  return bytes ?? "";
}

export function readFile(path: string): string {
  const file = openFile(path);
  const bytes = readAt(file, 0, playdate.file.getSize(path) ?? 0);
  file.close();
  return bytes;
}

export function readJson(path: string): unknown {
  const value = json.decodeFile(path);
  if (value === undefined) throw damaged(path);
  return value;
}

/** Reads one record of a file that starts with the u32 offset of each, and of the end. */
export function readRecord(file: PlaydateFile, index: number): string {
  const [start, end] = string.unpack("<I4I4", readAt(file, index * 4, 8));
  return readAt(file, start, end - start);
}

export function countRecords(file: PlaydateFile): number {
  const [firstOffset] = string.unpack("<I4", readAt(file, 0, 4));
  return (firstOffset >> 2) - 1;
}
