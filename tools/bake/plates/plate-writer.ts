import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { Worker } from "node:worker_threads";
import { startWorker } from "../../pack/worker";
import { TILE_PIXELS, type WriteFile } from "./plate";
import { encodeBatch, type PlateBatch } from "./plate-batch";

const BATCH_TILES = 24;
/** With this many batches waiting for the worker, this thread takes the next itself. */
const WORKER_BACKLOG = 4;

interface Job {
  readonly paths: string[];
  readonly batch: PlateBatch;
}

/** Writes plates as .pdt files, in no set order, sharing the work with a second thread when there is enough of it. */
export class PlateWriter {
  private filling: Job;
  private readonly full: Job[] = [];
  /** The paths of the batches that the worker has, oldest first. */
  private readonly sent: string[][] = [];
  private worker: Worker | undefined;

  constructor(
    private readonly write: WriteFile,
    /** A zlib level, from 1 (fastest) to 9 (smallest). */
    private readonly level: number,
  ) {
    this.filling = this.newJob();
  }

  /** `codes` may be reused as soon as this returns. */
  add(path: string, codes: Uint8Array, masked = false): void {
    const { paths, batch } = this.filling;
    batch.codes.set(codes, paths.length * TILE_PIXELS);
    batch.masked.push(masked);
    if (paths.push(`${path}.pdt`) < BATCH_TILES) return;
    this.full.push(this.filling);
    this.filling = this.newJob();
  }

  /** Call this now and then, so that what was added does not pile up. */
  async keepUp(): Promise<void> {
    for (const { paths, batch } of this.full.splice(0)) {
      this.worker ??= await this.startWorker();
      await setImmediate();
      if (this.sent.length >= WORKER_BACKLOG) {
        this.writeAll(paths, encodeBatch(batch));
      } else {
        this.sent.push(paths);
        this.worker.postMessage(batch, [batch.codes.buffer]);
      }
    }
  }

  async finish(): Promise<void> {
    await this.keepUp();
    this.writeAll(this.filling.paths, encodeBatch(this.filling.batch));
    const { worker } = this;
    if (worker === undefined) return;
    while (this.sent.length > 0) await once(worker, "message");
    void worker.terminate();
  }

  private async startWorker(): Promise<Worker> {
    const worker = await startWorker(new URL("./plate-worker.ts", import.meta.url));
    return worker.on("message", (files: Uint8Array[]) => this.writeAll(this.sent.shift() ?? [], files));
  }

  private newJob(): Job {
    return { paths: [], batch: { codes: new Uint8Array(BATCH_TILES * TILE_PIXELS), masked: [], level: this.level } };
  }

  private writeAll(paths: readonly string[], files: readonly Uint8Array[]): void {
    paths.forEach((path, index) => this.write(path, files[index]));
  }
}
