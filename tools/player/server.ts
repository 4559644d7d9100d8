import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { zipSync } from "fflate";
import type { BundleFiles } from "../pack/formats";
import { pageFiles } from "./page-files";
import { ROUTES, type BuildStatus } from "./routes";

const LOOPBACK = "127.0.0.1";
/** Any port is allowed, since a tunnel may forward another to ours. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { ...HEADERS, "Content-Type": "text/plain" }).end(`${reason}\n`);
}

/** Serves the page and one bundle on loopback. Every answer comes from memory, so no request can name a file on disk. */
export class PlayerServer {
  private readonly files = pageFiles();
  private readonly listeners = new Set<ServerResponse>();
  private readonly server = createServer((request, response) => this.answer(request, response));
  private status: BuildStatus = { version: "", building: false };

  constructor(bundle: BundleFiles) {
    this.publish(bundle);
  }

  get url(): string {
    return `http://${LOOPBACK}:${(this.server.address() as AddressInfo).port}/`;
  }

  /** Returns false if the port is taken. Port 0 picks a free one. */
  async listen(port: number): Promise<boolean> {
    try {
      await once(this.server.listen(port, LOOPBACK), "listening");
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return false;
      throw error;
    }
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** Open pages restart on the new bundle. It travels whole, so that a page never mixes two builds. */
  publish(bundle: BundleFiles): void {
    this.files.set(ROUTES.bundle, { type: "application/zip", body: zipSync(Object.fromEntries(bundle), { level: 0 }) });
    this.announce({ version: randomUUID(), building: false });
  }

  announce(change: Omit<BuildStatus, "version"> & Partial<BuildStatus>): void {
    this.status = { version: this.status.version, ...change };
    for (const listener of this.listeners) this.sendStatus(listener);
  }

  private sendStatus(listener: ServerResponse): void {
    listener.write(`data: ${JSON.stringify(this.status)}\n\n`);
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const [route] = (request.url ?? "").split("?");
    const file = this.files.get(route);
    // Another site could point its own name at loopback, and then read the user's pictures as its own.
    if (!OWN_HOST.test(request.headers.host ?? "")) refuse(response, 403, `Open the player at ${this.url}`);
    else if (request.method !== "GET" && request.method !== "HEAD") refuse(response, 405, "The player only serves.");
    else if (route === ROUTES.events) this.subscribe(response);
    else if (!file) refuse(response, 404, "The player has no such file.");
    else
      response
        .writeHead(200, { ...HEADERS, "Content-Type": file.type, "Content-Length": file.body.length })
        .end(file.body);
  }

  private subscribe(response: ServerResponse): void {
    response.writeHead(200, { ...HEADERS, "Content-Type": "text/event-stream" });
    this.listeners.add(response);
    response.on("close", () => this.listeners.delete(response));
    this.sendStatus(response);
  }
}
