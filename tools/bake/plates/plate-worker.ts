import { parentPort } from "node:worker_threads";
import { encodeBatch, type PlateBatch } from "./plate-batch";

parentPort?.on("message", (batch: PlateBatch) => parentPort?.postMessage(encodeBatch(batch)));
