import { Host, type HostOptions } from "../host";
import type { BundleReader } from "../storage/disk";
import { bundleInFolder } from "./folders";
import { luaModule } from "./lua";

/** Launches a .pdx folder, or a bundle's files in memory. */
export function openHost(bundle: string | BundleReader, options: HostOptions = {}): Host {
  return new Host(luaModule(), typeof bundle === "string" ? bundleInFolder(bundle) : bundle, options);
}
