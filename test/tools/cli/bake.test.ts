import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { hashCell } from "../../../source/math/hash";
import { openHost } from "../../../tools/host/node/open-host";
import { decodePdxInfo } from "../../../tools/pack/formats";
import { bytesIn, readFolder } from "../../../tools/pack/write-bundle";
import { answersIn, Bot } from "../../../tools/playtest/bot";
import { Pilot } from "../../../tools/playtest/pilot";
import { nightglass } from "../../support/command";
import { scratchFolder } from "../../support/scratch";
import { drawn, saved } from "../bake/picture/baking";

const blocks = (width, height, side = 20) =>
  drawn(width, height, (x, y) => [hashCell((x / side) | 0, (y / side) | 0, 1) & 255]);

function workplace() {
  const cwd = scratchFolder();
  return {
    cwd,
    add: (picture, name) => saved(picture, name, cwd),
    bake: (...parameters) => nightglass(["bake", ...parameters], { cwd }),
    infoOf: (bundle) => decodePdxInfo(readFileSync(join(cwd, bundle, "pdxinfo"))),
  };
}

function expectRefusal({ status, stderr }, message) {
  expect(status).toBe(1);
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
}

describe("bake", () => {
  it.each([
    [1, 1],
    [100, 60],
    [4000, 60],
  ])("makes a %i x %i picture that opens and takes input", async (width, height) => {
    const { cwd, add, bake } = workplace();
    await add(
      drawn(width, height, () => [255]),
      "a.png",
    );
    expect(bake("a.png", "--out", "A.pdx").stdout).toContain("A.pdx.zip");
    const pilot = new Pilot(join(cwd, "A.pdx"));
    pilot.host.play("30\n20 right down crank=9\n20 b crank=6\n30");
    expect(pilot.isPlaying).toBe(true);
    const host = openHost(join(cwd, "A.pdx"), { argv: ["view=0,0,0,62"] });
    host.play("20");
    expect(host.frame.pixels.some((byte) => byte !== 0)).toBe(true);
  });

  it("makes a panorama that comes round to the same frame after ten turns each way", async () => {
    const { cwd, add, bake } = workplace();
    await add(blocks(1001, 300), "a.png");
    expect(bake("a.png", "--wrap", "--out", "A.pdx").status).toBe(0);
    const host = openHost(join(cwd, "A.pdx"), { argv: ["view=500,150,2,20"] });
    const start = host.play("40").at(-1);
    for (const way of ["right", "left"]) {
      const taps = `1 ${way}\n1\n`.repeat(1001 * 5);
      expect(host.play(`${taps}40`).at(-1)).toMatchObject({ hash: start.hash, view: start.view });
    }
  });

  it("keeps odd names as text, and gives each bundle its own ID", async () => {
    const { cwd, add, bake, infoOf } = workplace();
    const name = "Été d'Ana $(1) ]]";
    await add(await blocks(64, 64).png().toBuffer(), `${name}.PNG`);
    await add(blocks(65, 64), "b.png");
    expect(bake(`${name}.PNG`, "--out", `${name}.pdx`).status).toBe(0);
    expect(bake("b.png", "--out", `other/${name}.pdx`).status).toBe(0);
    const first = infoOf(`${name}.pdx`);
    expect(first).toMatchObject({ name, bundleID: expect.stringMatching(/^dev\.nightglass\.pictures-[a-z0-9]+$/) });
    expect(infoOf(`other/${name}.pdx`).bundleID).not.toBe(first.bundleID);

    expect(bake("b.png", `${name}.PNG`, "--out", `${name}.pdx`).status).toBe(0);
    expect(infoOf(`${name}.pdx`).bundleID).toBe(first.bundleID);
    const pilot = new Pilot(join(cwd, `${name}.pdx`));
    pilot.hold(20);
    pilot.seek("down", /Été d'Ana/);
  });

  it("makes a gallery that remembers the place in each picture", async () => {
    const { cwd, add, bake } = workplace();
    await add(blocks(1600, 900), "a.png");
    await add(blocks(900, 900), "b.png");
    expect(bake(".", "--out", "Two.pdx").status).toBe(0);
    const pilot = new Pilot(join(cwd, "Two.pdx"));
    const open = (button) => {
      pilot.press(button, "a");
      pilot.hold(30);
    };
    pilot.hold(20);
    pilot.press("a");
    pilot.hold(30);
    pilot.flyTo(300, 700, 2);
    const place = pilot.view;
    pilot.press("b");
    open("down");
    expect(pilot.view).not.toEqual(place);
    pilot.press("b");
    open("up");
    expect(pilot.view).toEqual(place);
  });

  it("makes a hunt that can be finished", async () => {
    const { cwd, add, bake } = workplace();
    await add(blocks(1600, 900), "a.png");
    await add("name,x,y,size,clue\nCorner,20,20,40,Top left\nMiddle,900,500,90,\n", "t.csv");
    expect(bake("a.png", "--targets", "t.csv", "--out", "Hunt.pdx").stdout).toContain("2 to find");
    const bundle = readFolder(join(cwd, "Hunt.pdx"));
    const [{ folder }] = JSON.parse(bundle.get("bundle.json").toString()).worlds;
    const bot = new Bot(new Pilot(bundle), answersIn(bundle, folder));
    bot.playAll();
    expect(bot.transcript).toMatch(/Corner[^]*Middle/);
  });

  it("scales a picture down to fit a size, and no further than it must", async () => {
    const { cwd, add, bake } = workplace();
    await add(blocks(2400, 1600, 2), "a.png");
    expect(bake("a.png", "--max-size", "1.2", "--out", "A.pdx").stdout).toContain("scaled to");
    for (const bytes of [bytesIn(readFolder(join(cwd, "A.pdx"))), statSync(join(cwd, "A.pdx.zip")).size]) {
      expect(bytes).toBeLessThanOrEqual(1.2e6);
      expect(bytes).toBeGreaterThan(0.95e6);
    }
    expectRefusal(bake("a.png", "--max-size", "0.01", "--out", "A.pdx"), /cannot fit in 0.01 MB/);
  });

  it("leaves the earlier bundle whole when it fails", async () => {
    const { cwd, add, bake } = workplace();
    const png = await blocks(600, 400, 1).png().toBuffer();
    await add(png, "a.png");
    await add(png.subarray(0, 9000), "cut.png");
    bake("a.png", "--out", "A.pdx");
    const before = readFolder(cwd);
    expectRefusal(bake("a.png", "cut.png", "--out", "A.pdx"), /cut.png could not be read/);
    expectRefusal(bake("none.png", "--out", "A.pdx"), /none.png does not exist/);
    expect(readFolder(cwd)).toEqual(before);
  });

  it("replaces nothing that is not its own", async () => {
    const { cwd, add, bake } = workplace();
    await add(blocks(64, 64), "a.png");
    mkdirSync(join(cwd, "Mine.pdx"));
    writeFileSync(join(cwd, "Mine.pdx/pdxinfo"), "name=Mine");
    expectRefusal(bake("a.png", "--out", "Mine.pdx"), /is not a Nightglass bundle/);
    expectRefusal(bake("a.png", "--out", "."), /ends in .pdx/);
    expectRefusal(bake("a.png", "--out", "nightglass.pdx"), /would replace the game/);
    expect(readdirSync(join(cwd, "Mine.pdx"))).toEqual(["pdxinfo"]);

    bake("a.png", "--out", "A.pdx");
    await add(blocks(64, 64), "A.pdx/kept.png");
    expectRefusal(bake("A.pdx/kept.png", "--out", "A.pdx"), /is inside A.pdx/);
    expect(existsSync(join(cwd, "A.pdx/kept.png"))).toBe(true);
  });
});
