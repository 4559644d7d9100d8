import { unwatchFile, watch, watchFile, readdirSync, type FSWatcher } from "node:fs";
import { join } from "node:path";
import type { BundleFiles } from "../pack/formats";
import type { PlayerServer } from "./server";

/** An editor saves in several steps, and a checkout changes many files at once. */
const SETTLE_MS = 150;
const POLL_MS = 500;

/** Where the player's bundle comes from, and what it depends on. */
export interface BundleSource {
  load(): BundleFiles | Promise<BundleFiles>;
  /** Watched, with all that is below them. */
  readonly folders: readonly string[];
  /** Polled, which goes on working when a file's whole folder is replaced. */
  readonly files: readonly string[];
}

function withSubfolders(folder: string): string[] {
  const inner = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [folder, ...inner.flatMap(({ name }) => withSubfolders(join(folder, name)))];
}

/** Builds again after changes, one build at a time, and tells the server how it went. */
export class Reloader {
  private timer: NodeJS.Timeout | undefined;
  private building = false;
  private stale = false;
  private watchers: FSWatcher[] = [];

  constructor(
    private readonly server: PlayerServer,
    private readonly source: BundleSource,
  ) {
    this.watchFolders();
    for (const path of source.files) watchFile(path, { interval: POLL_MS }, () => this.noteChange());
  }

  stop(): void {
    clearTimeout(this.timer);
    for (const watcher of this.watchers) watcher.close();
    for (const path of this.source.files) unwatchFile(path);
  }

  /** Each folder is watched by itself: on Linux, Node 20's recursive watch loses a file that is saved by renaming. */
  private watchFolders(): void {
    for (const watcher of this.watchers) watcher.close();
    this.watchers = this.source.folders.flatMap(withSubfolders).map((folder) =>
      watch(folder, (_, name) => {
        if (name?.startsWith(".") !== true) this.noteChange();
      }).on("error", () => this.noteChange()),
    );
  }

  private noteChange(): void {
    this.stale = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.rebuild(), SETTLE_MS);
  }

  private async rebuild(): Promise<void> {
    if (this.building) return;
    this.building = true;
    while (this.stale) {
      this.stale = false;
      this.server.announce({ building: true });
      try {
        this.watchFolders(); // Some may have come or gone.
        this.server.publish(await this.source.load());
        console.log("Reloaded.");
      } catch (error) {
        const problem = error instanceof Error ? error.message : String(error);
        this.server.announce({ building: false, problem });
        console.error(problem);
      }
    }
    this.building = false;
  }
}
