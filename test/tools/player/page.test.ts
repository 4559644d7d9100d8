import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { type BundleFiles, encodePdxInfo } from "../../../tools/pack/formats";
import { bitmapFromPng } from "../../../tools/pack/png";
import { writeBundle } from "../../../tools/pack/write-bundle";
import { PlayerServer } from "../../../tools/player/server";
import { scratchFolder } from "../../support/scratch";
import { corner, luaBundle } from "../host/lua-bundle";
import { describeInBrowser, openPlayer, playCommand } from "./browser";

const PATIENCE = { timeout: 60_000 };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const json = (value) => new TextEncoder().encode(JSON.stringify(value));

/** Reports its input as its view: the buttons ever pressed, the crank's whole turn, docking, and the buttons held. */
const ECHO = `playdate.display.setRefreshRate(50)
  local view = {x = 0, y = 0, zoom = 0, exposure = 0} nightglassView = view
  function playdate.update()
    local held, pressed = playdate.getButtonState()
    view.x, view.y = view.x | pressed, view.y + playdate.getCrankChange()
    view.zoom, view.exposure = playdate.isCrankDocked() and 1 or 0, held
  end`;

async function play(bundle: BundleFiles, options = {}) {
  const server = new PlayerServer(bundle);
  await server.listen(0);
  onTestFinished(() => server.close());
  return { server, ...(await openPlayer(server.url, options)) };
}

async function downloaded(page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFileSync(await download.path());
}

describeInBrowser("the player", () => {
  it("passes on every button, however brief the tap, and the crank from keys and wheel", async () => {
    const { page, view, hold, waitFrames, printed } = await play(luaBundle(ECHO));
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "z", "x"]) await page.keyboard.press(key);
    await page.hover("#screen");
    await page.mouse.wheel(0, -200);
    await expect.poll(view, PATIENCE).toEqual([63, 60, 0, 0]);
    await hold(",", 20);
    const [, turned] = await view();
    expect(turned).toBeLessThan(0);
    await page.keyboard.press("c");
    await hold(".", 5);
    await waitFrames(2);
    expect(await view()).toEqual([63, turned, 1, 0]);
    expect(printed).toEqual([]);
  });

  it("works by touch, with one thumb on B and the other on the crank", async () => {
    const { page, view } = await play(luaBundle(ECHO), PHONE);
    const touch = await page.context().newCDPSession(page);
    const pointOn = async (selector, id, across, down) => {
      const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
      return { id, x: x + width * across, y: y + height * down };
    };
    const send = (type, ...touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });

    await send("touchStart", await pointOn("#dpad", 0, 0.85, 0.15));
    await expect.poll(view, PATIENCE).toEqual([6, 0, 0, 6]);
    await send("touchEnd");
    const thumb = await pointOn("#button-b", 0, 0.5, 0.5);
    await send("touchStart", thumb, await pointOn("#crank", 1, 0.5, 0.1));
    await send("touchMove", thumb, await pointOn("#crank", 1, 0.9, 0.5));
    await expect.poll(view, PATIENCE).toEqual([22, expect.closeTo(90, 0), 0, 16]);
  });

  it("reads a gamepad", async () => {
    const { page, view } = await play(luaBundle(ECHO));
    await page.evaluate(`navigator.getGamepads = () =>
      [null, { axes: [-1, 0, 0, 0], buttons: [0, 1, 2, 3, 4, 5].map((index) => ({ pressed: index % 5 === 0 })) }]`);
    await expect.poll(async () => (await view())[1], PATIENCE).toBeGreaterThan(10);
    expect((await view())[3]).toBe(33);
  });

  it.each([
    ["a desktop", { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 1.25 }],
    ["a phone", PHONE],
    ["a phone on its side", { ...PHONE, viewport: { width: 844, height: 390 } }],
  ])("gives each pixel whole display pixels, and fits, on %s", async (_, options) => {
    const { page } = await play(luaBundle(ECHO), options);
    const scale = ((await page.locator("#screen").boundingBox())!.width * options.deviceScaleFactor) / 400;
    expect(scale).toBeCloseTo(Math.max(2, Math.round(scale)), 2);
    const { x, y, width, height } = (await page.locator("#console").boundingBox())!;
    expect(Math.min(x, y, options.viewport.width - x - width, options.viewport.height - y - height)).toBeGreaterThan(0);
  });

  it("keeps every byte of a save across reloads, apart from other bundles'", async () => {
    const source = `local saved = file.open("save", file.kFileRead) print(saved and saved:read(9):byte(1, -1) or "none")
      function playdate.deviceWillLock() local f = file.open("save", file.kFileWrite) f:write("\\200") f:close() end`;
    const { page, printed, server } = await play(luaBundle(source));
    await page.reload();
    await expect.poll(() => printed, PATIENCE).toEqual(["none", "200"]);
    server.publish(luaBundle(source, { pdxinfo: encodePdxInfo({ name: "<b>Other</b>", bundleID: "other" }) }));
    await expect.poll(() => printed, PATIENCE).toEqual(["none", "200", "none"]);
    expect(await page.textContent("h1")).toBe("<b>Other</b>");
  });

  it("runs the system menu, and hides its keys from the game", async () => {
    const { page, printed, view, waitFrames } = await play(
      luaBundle(`${ECHO} playdate.getSystemMenu():addCheckmarkMenuItem("grain", false, print)`),
    );
    await page.keyboard.press("m");
    await page.waitForTimeout(200);
    await page.keyboard.press("x");
    await page.waitForSelector("#menu [data-value='☑']");
    await page.keyboard.press("z", { delay: 200 });
    await waitFrames(3);
    expect([printed, await view()]).toEqual([["true"], [0, 0, 0, 0]]);
  });

  it("saves a screenshot in black and white, and shows the frame cost on request", async () => {
    const { page } = await play(luaBundle("gfx.fillRect(1, 0, 2, 1)"));
    const shot = bitmapFromPng(await downloaded(page, () => page.keyboard.press("p")));
    expect([shot.width, shot.height, corner(shot, 4, 1)]).toEqual([400, 240, [".##."]]);
    await page.keyboard.press("g");
    await expect.poll(() => page.textContent("#figures"), PATIENCE).toContain("mean 1.0 ms");
  });

  it("sounds a note at its pitch", async () => {
    const { page, hold } = await play(
      luaBundle(`local synth = playdate.sound.synth.new(playdate.sound.kWaveSine)
        function playdate.update() if select(2, playdate.getButtonState()) == 32 then synth:playNote(1000) end end`),
    );
    await page.evaluate(`const connect = AudioNode.prototype.connect;
      AudioNode.prototype.connect = function (to) {
        connect.call(this, (window.analyser ??= new AnalyserNode(this.context)));
        return connect.call(this, to);
      }; undefined`);
    await hold("x", 5);
    const loudestHertz = () =>
      page.evaluate(`{ const levels = new Float32Array(1024); analyser.getFloatFrequencyData(levels);
        levels.indexOf(Math.max(...levels)) * analyser.context.sampleRate / 2048 }`);
    await expect.poll(loudestHertz, PATIENCE).toBeCloseTo(1000, -2);
  });

  it("shows an error, and starts again when the bundle is rebuilt", async () => {
    const folder = join(scratchFolder(), "Trial.pdx");
    const bundleOf = (source) => luaBundle(source, { "main.lines.json": json({ names: [], lines: [] }) });
    writeBundle(folder, bundleOf("function playdate.update() assert(playdate.getButtonState() == 0, 'pressed') end"));
    const { page, printed } = await openPlayer(await playCommand(folder));
    await page.keyboard.press("x");
    await expect.poll(() => page.innerText("#notice"), PATIENCE).toMatch(/The game stopped\s+.*pressed/);
    writeBundle(folder, bundleOf("print('mended')"));
    await expect.poll(() => printed, PATIENCE).toContain("mended");
    expect(await page.isVisible("#notice")).toBe(false);
  });

  it("marks targets in pixels of the original picture, and saves them as CSV", async () => {
    const worlds = [{ folder: "w", title: "Bay", source: { file: "bay.jpg", width: 3200, height: 1920 } }];
    const { page } = await play(
      luaBundle("nightglassView = {x = 800, y = 480, zoom = 1, exposure = 0, world = 0}", {
        "bundle.json": json({ kind: "gallery", worlds }),
        "w/world.json": json({ width: 1600, height: 960, zooms: 3, wraps: false }),
      }),
      { viewport: { width: 1440, height: 900 } },
    );
    await page.keyboard.press("t");
    await page.waitForTimeout(200);
    // Two CSS pixels to a screen pixel, which covers two of the bundle's and four of the original's.
    await page.click("#marks", { position: { x: 600, y: 240 } });
    await page.keyboard.type('Zoë, "the cat"\nBy the gate\n');
    await page.waitForSelector("#marks >> text=Zoë");
    const csv = await downloaded(page, () => page.click("#save-targets"));
    expect(new TextDecoder().decode(csv)).toBe('name,x,y,size,clue\n"Zoë, ""the cat""",2000,960,192,By the gate\n');
  });
});
