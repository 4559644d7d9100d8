import { describe, expect, it } from "vitest";
import { presetCosts } from "../../../tools/host";
import { encodeTable, paintBitmap, unpackedTable } from "../../../tools/pack/formats";
import { launch } from "./lua-bundle";

/** The microseconds of some statements, less their instructions, as a frame. */
function cost(statements: string, setUp = "", files = {}, costs: "nominal" | "pessimistic" = "nominal") {
  const host = launch(`playdate.setMinimumGCTime(0) ${setUp} function playdate.update() ${statements} end`, files, {
    costs,
  });
  host.step();
  const { ms, luaInstructions } = host.step();
  return ms * 1000 - luaInstructions * 0.33 - 4;
}

const near = (actual, expected, share = 0.03) => expect(Math.abs(actual - expected)).toBeLessThan(1 + expected * share);

describe("the cost model", () => {
  it.each([
    ["a:draw(10, 0)", "a = gfx.image.new(16, 16, BLACK)", 52],
    ["a:draw(13, 0)", "a = gfx.image.new(64, 64, BLACK)", 136],
    ["a:draw(10, 0)", "a = gfx.image.new(200, 120, BLACK)", 334],
    ["a:drawScaled(0, 0, 2)", "a = gfx.image.new(64, 64, BLACK)", 2070],
    ["gfx.clear(WHITE)", "", 183],
    ["gfx.fillRect(0, 0, 390, 230)", "", 353],
    ["gfx.drawRect(0, 0, 64, 64)", "", 138],
    ["gfx.drawLine(0, 0, 9, 0)", "", 17],
    ["gfx.fillPolygon(0, 0, 80, 0, 90, 40, 80, 80, 0, 80)", "", 176],
    ["gfx.fillEllipseInRect(0, 0, 128, 128)", "", 176],
  ])("gives the published device time for %s", (statements, setUp, microseconds) => {
    near(cost(statements, setUp), microseconds);
  });

  it("counts rows and pixels after clipping", () => {
    near(cost("a:draw(384, 224)", "a = gfx.image.new(200, 120, BLACK)"), 52);
  });

  it.each(["nominal", "pessimistic"] as const)("multiplies a whole draw by each %s factor", (preset) => {
    const { offscreenFactor, logicModeFactor, maskOrStencilFactor, flipXFactor, contextPushAndPop } =
      presetCosts(preset);
    const setUp = "a, b = gfx.image.new(64, 64, CLEAR), gfx.image.new(64, 64, BLACK) gfx.setImageDrawMode(1)";
    const factor = offscreenFactor * logicModeFactor * maskOrStencilFactor * flipXFactor;
    const measured = cost("gfx.pushContext(b) a:draw(0, 0, 1) gfx.popContext()", setUp, {}, preset);
    near(measured, (31 + 64 * 1.2 + 4096 * 0.0066) * factor + contextPushAndPop, 0);
  });

  it("charges a load for opening, the folder's entries, reading and inflating, and allocates nothing", () => {
    const cells = [0, 1].map((shift) => paintBitmap(64, 64, (x, y) => (((x * y) >> shift) & 4 ? "white" : "black")));
    const files = { "tiles/a.pdt": encodeTable(cells), "tiles/b.pdt": encodeTable(cells) };
    const bytes = files["tiles/b.pdt"].length + unpackedTable(cells).body.length;
    const setUp = 't = gfx.imagetable.new("tiles/a")';
    near(cost('t:load("tiles/b") t:getImage(1)', setUp, files), 5000 + 2 * 20 + bytes * 0.5 + 2 * 3.7, 0);
  });

  it("charges seeking and reading an open file by the byte", () => {
    const setUp = 'f = file.open("a.bin", file.kFileRead)';
    // The string that comes back is allocated: its bytes and a header.
    near(cost("f:seek(10) f:read(1000)", setUp, { "a.bin": new Uint8Array(2000) }), 2 * 3.7 + 500 + 1017, 0);
  });

  it("charges the collector's minimum, as the game sets it", () => {
    const frameMs = (setUp) => launch(setUp).step().ms;
    expect(frameMs("")).toBeCloseTo(1, 1);
    expect(frameMs("playdate.setMinimumGCTime(3)")).toBeCloseTo(3, 1);
    expect(frameMs("playdate.setCollectsGarbage(false)")).toBeCloseTo(0, 1);
  });
});

describe("the clock", () => {
  it("advances by modelled cost inside a frame", () => {
    const host = launch(`function playdate.update()
      playdate.resetElapsedTime()
      while playdate.getElapsedTime() < 0.012 do gfx.clear(WHITE) end
    end`);
    expect(host.step().ms).toBeGreaterThan(13);
    expect(host.step().ms).toBeLessThan(13.3);
  });

  it("paces frames at the refresh rate, unless they overrun", () => {
    const host = launch(`playdate.display.setRefreshRate(50) times = {}
      function playdate.update()
        times[#times + 1] = playdate.getCurrentTimeMilliseconds()
        if #times == 2 then for i = 1, 300000 do end end
      end`);
    const frames = host.play("3");
    const [first, second, third] = host.readGlobal("times") as number[];
    expect(second - first).toBe(20);
    expect(Math.abs(third - second - frames[1].ms)).toBeLessThan(1);
    expect(frames[1].ms).toBeGreaterThan(99);
  });
});

describe("memory", () => {
  it("counts pixels, doubled by a mask, until a finalizer frees them", () => {
    const host = launch(
      "playdate.setCollectsGarbage(false) function playdate.update() gfx.image.new(400, 240, CLEAR) end",
    );
    const before = host.liveBytes;
    expect(host.play("10")[9].allocatedBytes).toBeGreaterThan(24_000);
    expect(host.liveBytes - before).toBeGreaterThan(240_000);
    host.collectGarbage();
    expect(host.liveBytes).toBeLessThanOrEqual(before);
    expect(host.peakBytes - before).toBeGreaterThan(240_000);
  });

  it("frees a dropped table's images between frames, except one that is still held", () => {
    const cells = [0, 1, 2].map(() => paintBitmap(800, 100, () => "white"));
    const host = launch('local t = gfx.imagetable.new("t") t:getImage(1) kept = t:getImage(2)', {
      "t.pdt": encodeTable(cells),
    });
    const before = host.liveBytes;
    host.play("40");
    expect(Math.floor((before - host.liveBytes) / 10_000)).toBe(2);
  });
});
