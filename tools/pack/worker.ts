import { fileURLToPath } from "node:url";
import { Worker, type WorkerOptions } from "node:worker_threads";
import { bundleForNode } from "./node-bundle";

/** Starts a worker thread on a TypeScript file, which Node cannot do by itself. */
export async function startWorker(entry: URL, options: WorkerOptions = {}): Promise<Worker> {
  const { file } = await bundleForNode(fileURLToPath(entry));
  return new Worker(file, { execArgv: [], ...options });
}
