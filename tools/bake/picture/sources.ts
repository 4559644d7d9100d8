/** Finds a user's pictures, checks them from their headers, and decodes them. */
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import sharp, { type Metadata, type Sharp } from "sharp";
import type { Size } from "../../pack/formats";
import { decodedRows } from "./decoded";
import { isCutOff } from "./endings";
import { isRadiance, RADIANCE_HEADER_BYTES, radianceHeader, radianceRows } from "./radiance";
import type { Rows } from "./rows";

/** A zip holds 65,535 files, which this many pixels nearly fill. */
export const MAX_MEGAPIXELS = 700;
/** The entries that one folder of a bundle should hold. */
export const MAX_PICTURES = 100;

const FORMATS = "JPEG, PNG, TIFF, WebP, AVIF or Radiance .hdr";
const PICTURE_NAME = /^[^.].*\.(jpe?g|jfif|png|tiff?|webp|avif|hdr)$/i;
const SHARP_FORMATS = new Set(["jpeg", "png", "tiff", "webp", "heif"]);
/** Either byte order, of TIFF and BigTIFF. Its directory often comes last, and sharp knows no TIFF without one. */
const TIFF_SIGNATURES = new Set(["II*\0", "MM\0*", "II+\0", "MM\0+"]);
/** These keep their depth; sharp brings every other kind, and any profile, to sRGB. */
const KEPT_SPACES = new Set(["b-w", "grey16", "rgb16", "scrgb"]);

/** Its size is that of the upright picture. */
export interface Source extends Size {
  readonly path: string;
  /** The file's name. */
  readonly name: string;
  readonly bytes: number;
  /** Absent for a Radiance file. */
  readonly metadata?: Metadata;
}

function open(path: string): Sharp {
  // Cameras write many harmless oddities that would count as warnings.
  return sharp(path, { limitInputPixels: false, failOn: "error", autoOrient: true });
}

function unreadable(path: string, error: unknown): Error {
  const reason = (error as Error).message.trim().split("\n")[0];
  return new Error(`${path} could not be read, and may be cut off or damaged: ${reason}`, { cause: error });
}

function pathsIn(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) throw new Error(`${path} does not exist`);
  if (!stats.isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => PICTURE_NAME.test(name) && statSync(join(path, name)).isFile());
  if (names.length === 0) throw new Error(`the folder ${path} holds no ${FORMATS} file`);
  return names.sort(new Intl.Collator("en", { numeric: true }).compare).map((name) => join(path, name));
}

function startOf(path: string): Buffer {
  const file = openSync(path, "r");
  const start = Buffer.alloc(RADIANCE_HEADER_BYTES);
  const length = readSync(file, start);
  closeSync(file);
  return start.subarray(0, length);
}

async function headerOf(path: string): Promise<Size & Pick<Source, "metadata">> {
  const start = startOf(path);
  if (start.length === 0) throw new Error(`${path} is empty`);
  const unsupported = new Error(`${path} is not a ${FORMATS} picture: save it as one of those`);
  let metadata: Metadata;
  try {
    if (isRadiance(start)) return radianceHeader(start);
    metadata = await open(path).metadata();
  } catch (error) {
    if (!(error as Error).message.includes("unsupported image format")) throw unreadable(path, error);
    const isTiff = TIFF_SIGNATURES.has(start.toString("latin1", 0, 4));
    throw isTiff ? unreadable(path, new Error("its TIFF directory is missing")) : unsupported;
  }
  if (!SHARP_FORMATS.has(metadata.format) || metadata.compression === "hevc") throw unsupported;
  if (isCutOff(path, metadata.format)) throw unreadable(path, new Error("it ends early"));
  return { ...metadata.autoOrient, metadata };
}

/** The given files, and the pictures directly inside the given folders. Nothing is decoded yet. */
export async function findSources(given: readonly string[]): Promise<Source[]> {
  const paths = [...new Set(given.flatMap(pathsIn))];
  if (paths.length > MAX_PICTURES)
    throw new Error(`a bundle holds up to ${MAX_PICTURES} pictures, not ${paths.length}`);
  const sources: Source[] = [];
  for (const path of paths) {
    const { width, height, metadata } = await headerOf(path);
    if (width * height > MAX_MEGAPIXELS * 1e6) {
      throw new Error(`${path} is ${width} x ${height}, past the limit of ${MAX_MEGAPIXELS} megapixels: scale it down`);
    }
    sources.push({ path, name: basename(path).normalize("NFC"), bytes: statSync(path).size, width, height, metadata });
  }
  return sources;
}

/** Gives a picture's rows to `use`. It is decoded into a file in the folder `scratch`. */
export async function withRows<Result>(
  source: Source,
  scratch: string,
  use: (rows: Rows) => Promise<Result>,
): Promise<Result> {
  const { path, metadata } = source;
  let file: number | undefined;
  const decode = async (): Promise<Rows> => {
    if (metadata === undefined) return radianceRows(readFileSync(path));
    const decoded = join(scratch, "decoded.v");
    await open(path)
      .toColourspace(KEPT_SPACES.has(metadata.space) ? metadata.space : "srgb")
      .toFile(decoded);
    file = openSync(decoded, "r");
    return decodedRows(file);
  };
  try {
    return await use(await decode().catch((error: unknown) => Promise.reject(unreadable(path, error))));
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
