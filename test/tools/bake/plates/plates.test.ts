import { describe, expect, it } from "vitest";
import { ditherAt, MAX_CODE, TILE_WIDTH } from "../../../../source/imaging/plate-format";
import { Random } from "../../../../source/math/random";
import { shrunk, tilePath, WORLD_VERSION } from "../../../../source/world/world-format";
import { codeOfLight, codesOfLight, LIGHT_OF_CODE } from "../../../../tools/bake/plates/light";
import { CLEAR, TILE_PIXELS } from "../../../../tools/bake/plates/plate";
import { PlateWriter } from "../../../../tools/bake/plates/plate-writer";
import { Pyramid, zoomsToFit } from "../../../../tools/bake/plates/pyramid";
import { toneCellFor } from "../../../../tools/bake/plates/tones";
import { storedValues } from "./stored-values";

async function bakePicture(width: number, height: number, codeAt: (x: number, y: number) => number, rowsAtOnce = 50) {
  const zooms = zoomsToFit(width, height);
  const toneCell = toneCellFor(width, height);
  const world = {
    version: WORLD_VERSION,
    width,
    height,
    zooms,
    bakedZooms: zooms,
    wraps: false,
    exposure: 9,
    toneCell,
  };
  const files = new Map<string, Uint8Array>();
  const pyramid = new Pyramid(world, (path, bytes) => files.set(path, bytes), { zlibLevel: 1 });
  const light = Float32Array.from({ length: width * height }, (_, at) => {
    return LIGHT_OF_CODE[codeAt(at % width, Math.floor(at / width))];
  });
  for (let y = 0; y < height; y += rowsAtOnce)
    await pyramid.addRows(light.subarray(y * width, (y + rowsAtOnce) * width));
  await pyramid.finish();
  const storedAt = (zoom: number, x: number, y: number) => {
    const { values } = storedValues(files.get(`${tilePath(world, zoom, x >> 8, y >> 6)}.pdt`)!);
    return values[(y & 63) * TILE_WIDTH + (x & 255)];
  };
  return {
    world,
    files,
    storedAt,
    codeAt: (zoom: number, x: number, y: number) => storedAt(zoom, x, y) - ditherAt(x, y),
  };
}

describe("light", () => {
  it("turns every code into light and back", () => {
    expect([...codesOfLight(LIGHT_OF_CODE)]).toEqual([...LIGHT_OF_CODE.keys()]);
  });

  it("rounds to the nearest code, and clamps to the range of a plate", () => {
    expect([10.4, 10.6].map((code) => codeOfLight(2 ** (code / 4)))).toEqual([10, 11]);
    expect([-1, 0, 0.01, 1e9, Infinity].map(codeOfLight)).toEqual([0, 0, 0, MAX_CODE, MAX_CODE]);
  });
});

describe("a plate", () => {
  it("stores each code plus its dither, and nothing where it is clear", async () => {
    const random = new Random(1);
    const codes = Uint8Array.from({ length: TILE_PIXELS }, () =>
      random.chance(20) ? CLEAR : random.below(MAX_CODE + 1),
    );
    const files: Uint8Array[] = [];
    const writer = new PlateWriter((_, bytes) => files.push(bytes), 1);
    writer.add("plate", codes, true);
    await writer.finish();
    const { values, mask } = storedValues(files[0]);
    expect(values).toEqual(codes.map((code, at) => (code === CLEAR ? 0 : code + ditherAt(at & 255, at >> 8))));
    expect(mask).toEqual(codes.map((code) => (code === CLEAR ? 0 : 1)));
  });
});

describe("a pyramid", () => {
  it("shrinks in linear light, so that one lamp in four pixels loses only two stops", async () => {
    const { codeAt } = await bakePicture(800, 100, (x, y) => (x % 2 === 0 && y % 2 === 0 ? 48 : 0));
    expect(codeAt(0, 123, 45)).toBe(40);
  });

  it("keeps the light of an odd last row and column, and stores 0 past them", async () => {
    const { world, codeAt, storedAt } = await bakePicture(1001, 333, () => 20);
    expect(world.zooms).toBe(3);
    for (let zoom = 0; zoom < 3; zoom++) {
      const [width, height] = [shrunk(1001, 2 - zoom), shrunk(333, 2 - zoom)];
      expect(codeAt(zoom, width - 1, height - 1)).toBe(20);
      expect([storedAt(zoom, width, height - 1), storedAt(zoom, width - 1, height)]).toEqual([0, 0]);
    }
  });

  it("bakes a picture of one pixel", async () => {
    const { files } = await bakePicture(1, 1, () => 30);
    expect([...files.keys()]).toEqual(["z0/0/0/0.pdt", "tones.bin", "world.json"]);
    expect([...files.get("tones.bin")!]).toEqual([30]);
  });

  it("gives the same bytes however its rows arrive", async () => {
    const codeAt = (x: number, y: number) => (x * y) % 49;
    expect((await bakePicture(500, 130, codeAt, 1)).files).toEqual((await bakePicture(500, 130, codeAt, 130)).files);
  });

  it("records the mean code of each cell of the tone grid", async () => {
    const { files } = await bakePicture(40, 20, (x, y) => (y >= 16 ? 5 : x < 24 ? 10 : 30));
    expect([...files.get("tones.bin")!]).toEqual([10, 20, 30, 5, 5, 5]);
  });
});
