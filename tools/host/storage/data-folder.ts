import { PathIndex, withFolders } from "./paths";

/** The power failed. The host is dead, and its data folder holds whatever had been written. */
export class PowerCut extends Error {
  constructor() {
    super("The power was cut.");
  }
}

export interface Faults {
  /** The disk is full once the files add up to this. */
  readonly capacityBytes?: number;
  /** The power fails instead of the change that would make `writes` pass this. */
  readonly cutAfterWrites?: number;
  /** The power fails once `bytesWritten` has reached this, in the middle of a write if need be. */
  readonly cutAfterBytes?: number;
}

const EMPTY = new Uint8Array();

/** The game's save folder, in memory. Hand it to a second host to play a later launch. */
export class DataFolder {
  /** By path. A folder's ends in a slash, and has no bytes. */
  readonly entries: Map<string, Uint8Array>;
  readonly index: PathIndex;
  faults: Faults = {};
  /** Changes of any kind so far: truncating, writing, deleting and making folders. */
  writes = 0;
  bytesWritten = 0;
  private readonly changed = new Set<string>();

  constructor(entries: Iterable<readonly [string, Uint8Array]> = []) {
    this.entries = new Map(entries);
    this.index = new PathIndex(this.entries.keys());
  }

  /** The paths that have been changed or deleted since the last call, for whoever keeps the folder. */
  takeChanges(): string[] {
    const paths = [...this.changed];
    this.changed.clear();
    return paths;
  }

  makeFolder(folder: string): void {
    for (const path of withFolders(folder)) if (!this.index.has(path)) this.truncate(path);
  }

  truncate(path: string): void {
    this.beginChange(path);
    this.index.add(path);
    this.entries.set(path, EMPTY);
  }

  /** Writes as much as fits on the disk, and returns whether that was everything. */
  write(path: string, offset: number, bytes: Uint8Array): boolean {
    this.beginChange(path);
    const old = this.entries.get(path) ?? EMPTY;
    const { capacityBytes = Infinity, cutAfterBytes = Infinity } = this.faults;
    const used = [...this.entries.values()].reduce((sum, file) => sum + file.length, 0);
    const fitting = Math.min(bytes.length, old.length - offset + Math.max(0, capacityBytes - used));
    const count = Math.max(0, Math.min(fitting, cutAfterBytes - this.bytesWritten));
    const file = new Uint8Array(Math.max(old.length, offset + count));
    file.set(old);
    file.set(bytes.subarray(0, count), offset);
    this.entries.set(path, file);
    this.bytesWritten += count;
    if (count < fitting) throw new PowerCut();
    return count === bytes.length;
  }

  delete(path: string): void {
    this.beginChange(path);
    this.index.delete(path);
    this.entries.delete(path);
  }

  private beginChange(path: string): void {
    if (this.writes >= (this.faults.cutAfterWrites ?? Infinity)) throw new PowerCut();
    this.writes++;
    this.changed.add(path);
  }
}
