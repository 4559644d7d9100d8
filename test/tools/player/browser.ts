import { spawn } from "node:child_process";
import { once } from "node:events";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { afterAll, describe, onTestFinished } from "vitest";
import { CHROMIUM_PATH } from "../../../tools/bench/browser";
import { COMMAND } from "../../support/command";

let browser: Promise<Browser> | undefined;

/** Tests that need Chromium. They are skipped, and say so, where it is missing, except in CI. */
export function describeInBrowser(title: string, body: () => void) {
  if (CHROMIUM_PATH === undefined && process.env.CI === undefined) {
    describe.skip(`${title} (skipped: there is no Chromium on PATH)`, body);
    return;
  }
  describe(title, () => {
    afterAll(async () => {
      await (await browser)?.close();
      browser = undefined;
    });
    body();
  });
}

/** Opens the player for the current test. `printed` gathers what the game prints, and any error on the page. */
export async function openPlayer(url: string, options: BrowserContextOptions = {}) {
  const context = await (await (browser ??= chromium.launch({ executablePath: CHROMIUM_PATH }))).newContext(options);
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const printed: string[] = [];
  page.on("console", (message) => printed.push(message.text()));
  page.on("pageerror", (error) => printed.push(`page error: ${error.message}`));
  await page.goto(url);

  const frames = async () => Number((await page.getAttribute("#screen", "data-frames")) ?? 0);
  const waitFrames = async (count: number) => {
    const until = (await frames()) + count;
    while ((await frames()) < until) await page.waitForTimeout(20);
  };
  const view = async () => (await page.getAttribute("#screen", "data-view"))!.split(",").map(Number);
  const hold = async (key: string, count: number) => {
    await page.keyboard.down(key);
    await waitFrames(count);
    await page.keyboard.up(key);
    await waitFrames(2);
  };
  await page.waitForSelector("#screen[data-frames]");
  return { page, printed, waitFrames, view, hold };
}

/** Runs `nightglass play` for the current test, and gives the address that it prints. */
export async function playCommand(...parameters: string[]) {
  const child = spawn(process.execPath, [COMMAND, "play", ...parameters, "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill());
  const [output] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  return /http:\S+/.exec(String(output))![0];
}
