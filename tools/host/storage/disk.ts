import type { Meter } from "../meter";
import type { DataFolder } from "./data-folder";
import { asFolder, folderOf, PathIndex } from "./paths";

/** The files of a .pdx by path. A Map will do. */
export interface BundleReader {
  keys(): Iterable<string>;
  get(path: string): Uint8Array | undefined;
}

/** Where a compressed image, table or font states its inflated size. */
const INFLATED_SIZE_OFFSET = 16;

/** The data folder laid over the bundle, as the game sees them, with each access charged. */
export class Disk {
  private readonly bundleIndex: PathIndex;

  constructor(
    private readonly bundle: BundleReader,
    readonly data: DataFolder,
    private readonly meter: Meter,
  ) {
    this.bundleIndex = new PathIndex(bundle.keys());
  }

  /** Charges for finding a name, which takes a scan of its folder whether or not it is there. */
  lookUp(path: string): void {
    const { fileOpen, perEntryInFolder } = this.meter.costs;
    const folder = folderOf(path);
    const entries = (this.data.index.list(folder)?.size ?? 0) + (this.bundleIndex.list(folder)?.size ?? 0);
    this.meter.filesOpened++;
    this.meter.charge(fileOpen + entries * perEntryInFolder);
    this.meter.checkWatchdog();
  }

  exists(path: string): boolean {
    this.lookUp(path);
    return [path, asFolder(path)].some((name) => this.data.index.has(name) || this.bundleIndex.has(name));
  }

  list(folder: string): string[] | undefined {
    this.lookUp(folder);
    const holders = [this.data.index, this.bundleIndex].filter((index) => index.has(folder));
    const names = new Set(holders.flatMap((index) => [...(index.list(folder) ?? [])]));
    this.meter.charge(names.size * this.meter.costs.perEntryInFolder);
    return holders.length === 0 ? undefined : [...names].sort();
  }

  /** Finds a file. Reading its bytes is still to be charged. */
  open(path: string): Uint8Array | undefined {
    this.lookUp(path);
    if (this.data.index.has(path)) return this.data.entries.get(path);
    return this.bundleIndex.has(path) ? this.bundle.get(path) : undefined;
  }

  read(path: string): Uint8Array | undefined {
    const bytes = this.open(path);
    this.meter.charge((bytes?.length ?? 0) * this.meter.costs.byteRead);
    return bytes;
  }

  /** Reads and decodes an image, table or font. Gives the reason instead, if it is missing or damaged. */
  load<Asset extends object>(path: string, decode: (bytes: Uint8Array) => Asset): Asset | string {
    const bytes = this.read(path);
    if (!bytes) return `file ${path} not found: No such file`;
    let asset: Asset;
    try {
      asset = decode(bytes);
    } catch (error) {
      return `file ${path} is damaged: ${(error as Error).message}`;
    }
    const inflatedBytes = new DataView(bytes.buffer, bytes.byteOffset).getUint32(INFLATED_SIZE_OFFSET, true);
    this.meter.charge(inflatedBytes * this.meter.costs.byteInflated);
    return asset;
  }

  /** Creates a file in the data folder, or empties it. Returns false if there is no folder to put it in. */
  create(path: string, keepContents = false): boolean {
    this.lookUp(path);
    const { index } = this.data;
    if (!index.has(folderOf(path)) || index.has(asFolder(path))) return false;
    if (!index.has(path) || !keepContents) this.data.truncate(path);
    return true;
  }

  write(path: string, offset: number, bytes: Uint8Array): boolean {
    this.meter.charge(bytes.length * this.meter.costs.byteWritten);
    return this.data.write(path, offset, bytes);
  }
}
