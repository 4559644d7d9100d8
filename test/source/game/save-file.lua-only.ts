/** The save file's code uses Lua's string library, so these run in Lua alone. */
import { SAVE_VERSION } from "../../../source/game/save/save-data";
import { decodeSaveFile, encodeSaveFile } from "../../../source/game/save/save-file";

export function newerSave(): string {
  return encodeSaveFile({ version: SAVE_VERSION + 1, serial: 1, body: '{"finds":"in some new form"}' });
}

export function countUnnoticed(): number {
  const body = string.rep('{"finds":{"1f7644d":3,"5b6f6fa":2}} ', 6);
  const bytes = encodeSaveFile({ version: SAVE_VERSION, serial: 12, body });
  if (decodeSaveFile(bytes)?.body !== body) throw "a whole file was refused";
  let unnoticed = 0;
  for (const position of $range(1, bytes.length)) {
    const start = string.sub(bytes, 1, position - 1);
    if (decodeSaveFile(start) !== undefined) unnoticed++;
    for (const bit of $range(0, 7)) {
      const changed = string.char(string.byte(bytes, position) ^ (1 << bit));
      if (decodeSaveFile(start + changed + string.sub(bytes, position + 1)) !== undefined) unnoticed++;
    }
  }
  return unnoticed;
}
