/** The archive of compiled Lua (.pdz). */
import { zlibSync } from "fflate";
import { ByteReader, ByteWriter } from "./bytes";
import { inflate } from "./wrapper";

export const PROGRAM_FILE = "main.pdz";

const MAGIC = "Playdate PDZ";
const COMPRESSED_LUA = 0x81;

/** Takes Playdate bytecode by chunk name. Emulators start the last entry, so `main` goes last. */
export function encodeArchive(chunks: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const writer = new ByteWriter().text(MAGIC).integers(4, 0);
  for (const [name, bytecode] of chunks) {
    const payload = new ByteWriter().integers(4, bytecode.length).bytes(zlibSync(bytecode, { level: 9 }));
    writer.integers(1, COMPRESSED_LUA).integers(3, payload.length).text(name).zeros(1).align().bytes(payload.finish());
  }
  return writer.finish();
}

export function decodeArchive(bytes: Uint8Array): Map<string, Uint8Array> {
  const reader = new ByteReader(bytes);
  reader.expectMagic(MAGIC);
  if (reader.unsigned(4) !== 0) throw new Error("the archive is encrypted, as Catalog games are");
  const chunks = new Map<string, Uint8Array>();
  while (!reader.done) {
    const flags = reader.unsigned(1);
    const length = reader.unsigned(3);
    const name = reader.terminatedText();
    if (flags !== COMPRESSED_LUA) throw new Error(`the archive's entry "${name}" is not compressed Lua`);
    reader.align();
    const size = reader.unsigned(4);
    chunks.set(name, inflate(reader.bytes(length - 4), size));
  }
  return chunks;
}
