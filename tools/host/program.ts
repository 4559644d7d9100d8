import {
  decodeArchive,
  decodeJson,
  LINE_MAP_FILE,
  type LineMap,
  toStockBytecode,
  translateLuaPlaces,
} from "../pack/formats";
import type { BundleReader } from "./storage/disk";
import type { LuaError } from "./vm/values";

export const CODE_FILE = "main.pdz";

/** The game stopped. The message names the TypeScript file and line, where there is one. */
export class GameError extends Error {
  constructor(
    message: string,
    /** The calls that led there, innermost first. */
    readonly traceback: string,
  ) {
    super(message);
    this.stack = `${message}\n${traceback}`;
  }
}

/** A bundle's code, and the way back from its lines to TypeScript's. */
export class Program {
  /** With stock opcodes, as the VM needs. */
  readonly bytecode: Uint8Array;

  constructor(private readonly bundle: BundleReader) {
    const archive = bundle.get(CODE_FILE);
    if (!archive) throw new Error(`This is not a Playdate bundle: it has no ${CODE_FILE}.`);
    const main = decodeArchive(archive).get("main");
    if (!main) throw new Error(`The bundle's ${CODE_FILE} has no main chunk. Build it again.`);
    this.bytecode = toStockBytecode(main);
  }

  readLineMap(): LineMap {
    const file = this.bundle.get(LINE_MAP_FILE);
    return file ? (decodeJson(file) as LineMap) : { names: [], lines: [] };
  }

  explain(error: LuaError): GameError {
    const lineMap = this.readLineMap();
    const [message, traceback] = [error.message, error.traceback].map((text) => translateLuaPlaces(lineMap, text));
    // A thrown string has no place of its own, and an error in the compiler's helpers has none in TypeScript.
    const place = /\S+\.ts:\d+/.exec(traceback)?.[0];
    const isPlaced = place === undefined || /^\S+\.ts:\d+/.test(message);
    return new GameError(isPlaced ? message : `${place}: ${message}`, traceback);
  }
}
