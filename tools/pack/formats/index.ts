/** The files of a Playdate bundle, written as pdc writes them. Everything here also runs in a browser. */
export * from "./archive";
export * from "./bitmap";
export * from "./bytecode";
export { decodeFont, encodeFont, type Font, type Glyph, unpackedFont } from "./font";
export * from "./image";
export * from "./json";
export * from "./line-map";
export * from "./pdxinfo";
export { type Unpacked, unwrap, wrap } from "./wrapper";

/** The contents of a bundle, by path with forward slashes and an extension, such as `images/grain.pdi`. */
export type BundleFiles = Map<string, Uint8Array>;
