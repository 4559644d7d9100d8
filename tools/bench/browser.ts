/** The browser player's frame rate, in a real Chromium. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Page } from "playwright-core";
import type { BundleFiles } from "../pack/formats";
import { PlayerServer } from "../player/server";

export const CHROMIUM_PATH: string | undefined = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/** More than the title and the opening have pages. */
const MOST_PAGES = 20;
const PAGE_MS = 500;
/** From the harbour, round its town. */
const TOUR = ["ArrowUp", "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowDown"];
const LEG_MS = 1250;

async function pressOnToTheGlass(page: Page): Promise<void> {
  const view = (): Promise<string | null> => page.getAttribute("#screen", "data-view");
  await page.waitForSelector("#screen[data-frames]");
  const start = await view();
  for (let pages = 0; (await view()) === start; pages++) {
    if (pages === MOST_PAGES) throw new Error("the player never reached the island");
    await page.keyboard.press("x", { delay: PAGE_MS });
    await page.keyboard.press("ArrowUp", { delay: PAGE_MS });
  }
}

/** Frames of the game a second, over ten seconds of pans in a new game. */
export async function playerFrameRate(game: BundleFiles, executablePath: string): Promise<number> {
  const server = new PlayerServer(game);
  const browser = await chromium.launch({ executablePath });
  try {
    await server.listen(0);
    const page = await browser.newPage();
    await page.goto(server.url);
    await pressOnToTheGlass(page);
    const frames = async (): Promise<number> => Number(await page.getAttribute("#screen", "data-frames"));
    const [first, startMs] = [await frames(), performance.now()];
    for (const key of TOUR) await page.keyboard.press(key, { delay: LEG_MS });
    return (1000 * ((await frames()) - first)) / (performance.now() - startMs);
  } finally {
    await browser.close();
    server.close();
  }
}
