import { rmSync } from "node:fs";
import type { BundleFiles } from "../pack/formats";
import { compileWithPdc } from "../pack/sdk";
import { bytesIn, readFolder, writeBundle, writeZip } from "../pack/write-bundle";

export interface Delivery {
  readonly zip: boolean;
  /** Where to stage the bundle for Panic's pdc. Without it, the bundle is written as it is. */
  readonly staging?: string;
}

/** Writes a bundle and its zip, and says how to get it onto a Playdate. */
export async function deliver(made: BundleFiles, folder: string, { zip, staging }: Delivery): Promise<void> {
  if (staging === undefined) writeBundle(folder, made);
  else await compileWithPdc(made, { source: staging, bundle: folder });
  const files = staging === undefined ? made : readFolder(folder);
  console.log(`Built ${folder}: ${files.size} files, ${(bytesIn(files) / 1e6).toFixed(1)} MB`);
  if (!zip) {
    rmSync(`${folder}.zip`, { force: true }); // It would hold an earlier build.
    return;
  }
  console.log(`To sideload, upload ${writeZip(folder, files)} at https://play.date/account/sideload/`);
  console.log(`or copy ${folder} into the Games folder of the Playdate's data disk.`);
}
