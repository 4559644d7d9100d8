/** A bundle's `pdxinfo`: one `key=value` a line. */

export const PDXINFO_FILE = "pdxinfo";

/** SDK 3.0.5: the newest whose output these formats were checked against. */
const PDX_VERSION = 30005;
export const PLAYDATE_EPOCH_MS = Date.UTC(2000, 0, 1);

export type PdxInfo = Readonly<Record<string, string>>;

export function decodePdxInfo(bytes: Uint8Array): PdxInfo {
  const lines = new TextDecoder().decode(bytes).matchAll(/^([^=\r\n]+)=(.*)$/gm);
  return Object.fromEntries([...lines].map(([, key, value]) => [key, value]));
}

/** The format has no escapes, so a line break or other control character in a value becomes a space. */
export function encodePdxInfo(info: PdxInfo): Uint8Array {
  const lines = Object.entries(info).map(([key, value]) => `${key}=${value.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")}\n`);
  return new TextEncoder().encode(lines.join(""));
}

/** Adds the two lines that pdc adds. */
export function stampPdxInfo(info: PdxInfo, builtAt: Date = new Date()): PdxInfo {
  const buildtime = Math.floor((builtAt.getTime() - PLAYDATE_EPOCH_MS) / 1000);
  return { ...info, pdxversion: String(PDX_VERSION), buildtime: String(buildtime) };
}

/** The lines that a source folder holds. */
export function unstampPdxInfo(info: PdxInfo): PdxInfo {
  return Object.fromEntries(Object.entries(info).filter(([key]) => key !== "pdxversion" && key !== "buildtime"));
}
