import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { findSources } from "../../../../tools/bake/picture/sources";
import { scratchFolder } from "../../../support/scratch";
import { describeShared, sharedPath } from "../../../support/shared";
import { baked, drawn, lightOf, radiance, saved } from "./baking";

const MID_GREY = 0.216;
const grey = () => drawn(16, 16, () => [128, 128, 128]);

describe("decoding", () => {
  it.each(["a.jpg", "a.png", "a.tiff", "a.webp", "a.avif"])("reads mid grey from %s as linear light", async (name) => {
    expect((await lightOf(await saved(grey(), name)))[8][8]).toBeCloseTo(MID_GREY, 1.7);
  });

  it.each([
    ["grey", () => grey().toColourspace("b-w"), "a.png"],
    ["a palette", () => grey().png({ palette: true }), "a.png"],
    ["16 bits", () => grey().toColourspace("rgb16"), "a.png"],
    ["16-bit grey", () => grey().toColourspace("grey16"), "a.png"],
  ])("reads the same light from %s", async (_, picture, name) => {
    expect((await lightOf(await saved(picture(), name)))[8][8]).toBeCloseTo(MID_GREY, 1.3);
  });

  it("reads CMYK the right way round, to within what ink can match", async () => {
    const bands = drawn(48, 8, (x) => Array(3).fill([0, 128, 255][x >> 4])).toColourspace("cmyk");
    const [row] = await lightOf(await saved(bands, "a.jpg"));
    [0, MID_GREY, 1].forEach((light, band) => expect(row[band * 16 + 8]).toBeCloseTo(light, 1));
  });

  it("goes by the colour profile", async () => {
    const red = drawn(4, 4, () => [255, 0, 0]).withIccProfile("p3");
    expect((await lightOf(await saved(red, "a.png")))[0][0]).toBeCloseTo(0.2126, 2);
  });

  it("turns a picture upright", async () => {
    const sideways = drawn(16, 8, (x) => [x < 8 ? 255 : 0]).withMetadata({ orientation: 6 });
    const light = await lightOf(await saved(sideways, "a.jpg"));
    expect([light.length, light[0].length, Math.round(light[1][4]), Math.round(light[14][4])]).toEqual([16, 8, 1, 0]);
  });

  it("lays clear pixels over white, whatever colour they hide", async () => {
    const [row] = await lightOf(
      await saved(
        drawn(3, 1, (x) => [0, 0, 0, [0, 51, 255][x]]),
        "a.png",
      ),
    );
    expect(row.map((light) => light.toFixed(2))).toEqual(["1.00", "0.80", "0.00"]);
  });

  it("keeps every level of 16-bit data", async () => {
    const ramp = drawn(1000, 1, (x) => [40000 + x], Uint16Array).toColourspace("grey16");
    expect(new Set((await lightOf(await saved(ramp, "a.png")))[0]).size).toBe(1000);
  });

  it("reads a 12-bit scan as it reads the same scan scaled to 16 bits", async () => {
    const scan = (scale) => drawn(64, 1, (x) => [Math.round(x * 65 * scale)], Uint16Array).toColourspace("grey16");
    const [[raw], [scaled]] = [
      await lightOf(await saved(scan(1), "a.png")),
      await lightOf(await saved(scan(65535 / 4095), "b.png")),
    ];
    raw.forEach((light, x) => expect(light).toBeCloseTo(scaled[x], 3));
  });

  it("keeps floats far above and below white", async () => {
    const levels = [0.0001, 1, 5000];
    const picture = drawn(3, 1, (x) => Array(3).fill(levels[x]), Float32Array)
      .pipelineColourspace("scrgb")
      .toColourspace("scrgb");
    const [row] = await lightOf(await saved(picture.tiff({ compression: "none" }), "a.tif"));
    expect(row[2] / row[0]).toBeGreaterThan(1e6);
  });

  it("reads Radiance files whichever way up they are stored", async () => {
    const light = (x, y) => 2 ** (x + 10 * y);
    expect(await lightOf(await saved(radiance(2, 2, light), "a.hdr"))).toEqual([
      [1, 2],
      [1024, 2048],
    ]);
    expect(await lightOf(await saved(radiance(2, 2, light, "+Y 2 -X 2"), "a.hdr"))).toEqual([
      [2048, 1024],
      [2, 1],
    ]);
  });
});

describe("finding", () => {
  it("refuses a cut-off PNG before decoding any of it", async () => {
    const png = await grey().png().toBuffer();
    await expect(findSources([await saved(png.subarray(0, -20), "a.png")])).rejects.toThrow(/cut off/);
  });

  it("refuses a cut-off JPEG before decoding any of it, though its thumbnail is whole", async () => {
    const jpeg = await drawn(99, 99, (x, y) => [x * y])
      .jpeg()
      .toBuffer();
    const thumbnail = await grey().jpeg().toBuffer();
    const header = Buffer.of(0xff, 0xd8, 0xff, 0xff, 0xe9, 0, 0);
    header.writeUInt16BE(thumbnail.length + 2, 5);
    const whole = Buffer.concat([header, thumbnail, jpeg.subarray(2)]);
    expect(await findSources([await saved(whole, "a.jpg")])).toMatchObject([{ width: 99 }]);
    await expect(findSources([await saved(whole.subarray(0, -200), "a.jpg")])).rejects.toThrow(/ends early/);
  });

  it.each([false, true])("reads a JPEG with a video after it (progressive: %s)", async (progressive) => {
    const jpeg = await drawn(99, 99, (x, y) => [x * y])
      .jpeg({ progressive })
      .toBuffer();
    const withVideo = Buffer.concat([jpeg, Buffer.alloc(3_000_000, "ftypmp42")]);
    expect(await lightOf(await saved(withVideo, "a.jpg"))).toEqual(await lightOf(await saved(jpeg, "a.jpg")));
  });

  it("takes a folder's pictures in natural order, and nothing else", async () => {
    const folder = scratchFolder();
    const png = await grey().png().toBuffer();
    for (const name of ["10.PNG", "2.png", "._2.png", "notes.txt"]) await saved(png, name, folder);
    expect((await findSources([folder])).map(({ name }) => name)).toEqual(["2.png", "10.PNG"]);
  });

  it.each([
    ["an empty file", async () => "", /is empty/],
    ["text", async () => "hello", /is not a JPEG, PNG/],
    ["a GIF", () => grey().gif().toBuffer(), /is not a JPEG, PNG/],
    [
      "a cut-off PNG",
      async () =>
        (
          await drawn(99, 99, (x, y) => [x * y])
            .png()
            .toBuffer()
        ).subarray(0, 900),
      /cut off/,
    ],
    [
      "a cut-off JPEG",
      async () =>
        (
          await drawn(99, 99, (x, y) => [x * y])
            .jpeg()
            .toBuffer()
        ).subarray(0, 2000),
      /cut off/,
    ],
    ["a cut-off TIFF", async () => (await grey().tiff().toBuffer()).subarray(0, 40), /cut off/],
    ["a cut-off WebP", async () => (await grey().webp().toBuffer()).subarray(0, -4), /cut off/],
    ["a cut-off Radiance file", async () => radiance(4, 4, () => 1).subarray(0, -20), /ends at row 3 of 4/],
    [
      "a picture past the limit",
      async () => radiance(1, 1, () => 1, "-Y 30000 +X 30000"),
      /past the limit of 700 megapixels/,
    ],
  ])("refuses %s", async (_, bytes, message) => {
    await expect(lightOf(await saved(await bytes(), "a.png"))).rejects.toThrow(message);
  });
});

describeShared("the test pictures", () => {
  it("all of PngSuite bakes, and interlacing changes nothing", async () => {
    const names = readdirSync(sharedPath("pictures/pngsuite")).filter((name) => name.endsWith(".png"));
    expect(names.length).toBeGreaterThan(150);
    for (const name of names) {
      const path = sharedPath(`pictures/pngsuite/${name}`);
      const { world } = await baked(path);
      expect(world.width).toBe(readFileSync(path).readUInt32BE(16));
      if (name.startsWith("basi")) expect(await lightOf(path)).toEqual(await lightOf(path.replace("basi", "basn")));
    }
  });

  it("a run-length Radiance night scene keeps its 19 stops", async () => {
    const light = (await lightOf(sharedPath("pictures/st_peters_square_night_1k.hdr"))).flat().sort((a, b) => a - b);
    expect(Math.log2(light.at(-1) / light[Math.floor(light.length / 1000)])).toBeCloseTo(19, -0.3);
  });
});
