import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { LUA_WASM_URL } from "../host/node/lua";
import { ROUTES } from "./routes";

export interface ServedFile {
  readonly type: string;
  readonly body: Uint8Array;
}

function bundled(entry: URL): Uint8Array {
  const entryPoints = [fileURLToPath(entry)];
  return buildSync({ entryPoints, bundle: true, write: false, format: "esm", tsconfigRaw: {}, logLevel: "silent" })
    .outputFiles[0].contents;
}

/** The page, by route. It is bundled in memory, since the package may be installed read-only. */
export function pageFiles(): Map<string, ServedFile> {
  return new Map([
    ["/", { type: "text/html; charset=utf-8", body: readFileSync(new URL("./page/index.html", import.meta.url)) }],
    ["/icon.svg", { type: "image/svg+xml", body: readFileSync(new URL("./page/icon.svg", import.meta.url)) }],
    ["/player.css", { type: "text/css", body: bundled(new URL("./page/styles/page.css", import.meta.url)) }],
    ["/player.js", { type: "text/javascript", body: bundled(new URL("./page/main.ts", import.meta.url)) }],
    [ROUTES.lua, { type: "application/wasm", body: readFileSync(LUA_WASM_URL) }],
  ]);
}
