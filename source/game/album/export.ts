import type { Job } from "../jobs";
import type { Print } from "./album";
import type { PrintReader } from "./prints";

export const EXPORT_FOLDER = "exports";

export function* exportPrint(print: Print, reader: PrintReader, onFailure: () => void): Job {
  reader.start(print.key);
  yield;
  onFailure();
}
