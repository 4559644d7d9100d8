/** Read, write (which truncates) and append. */
type PlaydateFileMode = 3 | 4 | 8;

interface PlaydateFile {
  /** Gives the bytes and their count; nothing at the end of the file. */
  read(byteCount: number): LuaMultiReturn<[string | undefined, number]>;
  /** Gives the count written, or 0 and the reason. */
  write(bytes: string): LuaMultiReturn<[number, string | undefined]>;
  /** The offset counts from the start of the file. */
  seek(offset: number): void;
  close(): void;
}

/**
 * Reads try the data folder, then the bundle; writes go to the data folder.
 * @noSelf
 */
interface PlaydateFileModule {
  readonly kFileRead: 3;
  readonly kFileWrite: 4;
  readonly kFileAppend: 8;

  /** Creates no folders. At most 64 files may be open. */
  open(path: string, mode: PlaydateFileMode): PlaydateResult<PlaydateFile>;
  /** The path includes its extension, such as `.pdi`. */
  exists(path: string): boolean;
  /** The file must exist. */
  getSize(path: string): number;
  /** Names in no promised order; folders end in a slash. */
  listFiles(path: string): string[] | undefined;
  /** Creates the folders above it too. */
  mkdir(path: string): void;
  delete(path: string): boolean;
}

/**
 * Paths must name a folder, which must exist.
 * @noSelf
 */
interface PlaydateDatastore {
  /** The path ends in `.pdi`, or in `.gif` for an image with no mask. A full disk is not reported. */
  writeImage(image: PlaydateImage, path: string): void;
  /** Reads from the data folder; the path ends in `.pdi`. */
  readImage(path: string): PlaydateImage | undefined;
}

/** @noSelf */
interface PlaydateJson {
  /** Gives nothing for malformed text. */
  decode(text: string): unknown;
  decodeFile(path: string): unknown;
  /** Takes dense arrays and string-keyed tables. An empty table becomes `[]`. */
  encode(value: object): string;
}
