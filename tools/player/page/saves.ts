import { strFromU8, strToU8, zipSync } from "fflate";
import { DataFolder } from "../../host";
import { download, showStatus } from "./dom";

/** Browsers allow about five million characters, and each byte is kept as one. */
const CAPACITY_BYTES = 4_500_000;
const AS_LATIN_1 = true;

/** One bundle's data folder. It lives in localStorage, since only that is sure to be written as a page closes. */
export class Saves {
  readonly folder: DataFolder;
  private readonly prefix: string;

  constructor(readonly bundleId: string) {
    this.prefix = `saves:${encodeURIComponent(bundleId)}/`;
    this.folder = new DataFolder(
      this.storedKeys().map((key) => [
        key.slice(this.prefix.length),
        strToU8(localStorage.getItem(key) ?? "", AS_LATIN_1),
      ]),
    );
    this.folder.faults = { capacityBytes: CAPACITY_BYTES };
  }

  flush(): void {
    for (const path of this.folder.takeChanges()) {
      const bytes = this.folder.entries.get(path);
      try {
        if (bytes) localStorage.setItem(this.prefix + path, strFromU8(bytes, AS_LATIN_1));
        else localStorage.removeItem(this.prefix + path);
      } catch {
        showStatus(
          `The browser has no room for ${path}, so it will be lost on reloading. Download the saves to keep it.`,
        );
      }
    }
  }

  erase(): void {
    for (const key of this.storedKeys()) localStorage.removeItem(key);
  }

  /** Unzipped, it can go in a device's Data folder, or to `run --data`. */
  download(): void {
    const files = [...this.folder.entries].filter(([path]) => !path.endsWith("/"));
    download(`${this.bundleId}.zip`, new Blob([zipSync(Object.fromEntries(files))]));
  }

  private storedKeys(): string[] {
    return Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
  }
}
