import { mix } from "../../../source/math/hash";
import { Random } from "../../../source/math/random";

/** Random numbers that depend on `name` alone, so that changing one thing leaves all the others as they were. */
export function seeded(name: string): Random {
  return new Random(Buffer.from(name).reduce((hash, byte) => mix(hash, byte), 0));
}
