import { describe, expect, it } from "vitest";
import { ditherAt, MAX_EXPOSURE } from "../../../source/imaging/plate-format";
import { Random } from "../../../source/math/random";
import { expectFrame, whiteIn } from "../../support/frames";
import { bakeCodes, codeAt, randomScript, settle, type Spot, storedValues, tour, viewAt, viewerOn } from "./rig";

const picture = await bakeCodes(2601, 1579);
const panorama = await bakeCodes(1001, 333, { wraps: true });
const launch = await viewerOn(picture.files);
const DEEPEST = picture.manifest.zooms - 1;

async function expectStoredPicture({ manifest, files }: typeof picture, spots: Spot[]) {
  const host = (await viewerOn(files))(spots);
  const zooms = Array.from({ length: manifest.zooms }, (_, zoom) => storedValues(manifest, files, zoom));
  tour(host, spots, (spot) => {
    const { originX, originY } = viewAt(manifest, spot);
    const [, , zoom, exposure] = spot;
    expectFrame(host.frame, (x, y) => zooms[zoom](originX + x, originY + y) >= 63 - exposure, `view ${spot.join()}`);
  });
}

describe("exposure", () => {
  const spots = Array.from({ length: MAX_EXPOSURE + 1 }, (_, exposure): Spot => [1000, 700, DEEPEST, exposure]);
  const reference = (exposure: number) => (x: number, y: number) =>
    codeAt(800 + x, 580 + y) + ditherAt(x, y) >= 63 - exposure;

  it("equals a per-pixel comparison at each of 63 different exposures", () => {
    const host = launch(spots);
    const hashes = new Set<string>();
    tour(host, spots, ([, , , exposure]) => {
      expectFrame(host.frame, reference(exposure), `exposure ${exposure}`);
      hashes.add(host.step().hash);
    });
    expect(hashes.size).toBe(63);
  });

  it("gives the same pixels from prints as from planes", () => {
    const host = launch(spots);
    tour(host, spots, ([, , , exposure]) => {
      const frames = host.play("20\n1 right\n1\n1 left");
      expect(frames.at(-1)?.draws).toBeLessThanOrEqual(15 + 7 * 4);
      expectFrame(host.frame, reference(exposure), `printed exposure ${exposure}`);
    });
  });

  it("lights a beam's box by a stop and a half", () => {
    const host = launch([spots[30]], ["beam=1"]);
    settle(host);
    const isLit = (x: number, y: number) => x >= 100 && x < 300 && y >= 60 && y < 180;
    expectFrame(host.frame, (x, y) => reference(isLit(x, y) ? 36 : 30)(x, y), "beam");
  });
});

describe("culling", () => {
  it("changes nothing at any offset inside a tile, or in the far corners, at any zoom", async () => {
    const spots: Spot[] = [];
    for (let zoom = 0; zoom <= DEEPEST; zoom++) {
      const scale = 1 << (DEEPEST - zoom);
      for (let offset = 0; offset < 256 && zoom > 0; offset += 2) {
        spots.push([(200 + offset) * scale, (120 + (offset % 64)) * scale, zoom, 31]);
      }
      spots.push([-9999, -9999, zoom, 62], [99999, 99999, zoom, 62]);
    }
    await expectStoredPicture(picture, spots);
  });

  it("joins a panorama of any width without a seam", async () => {
    const spots: Spot[] = [];
    for (let zoom = 0; zoom < panorama.manifest.zooms; zoom++) {
      for (let x = -260; x < 260; x += 37) spots.push([x, 100, zoom, 31]);
    }
    await expectStoredPicture(panorama, spots);
  });

  it.each([
    [1, 1],
    [100, 60],
    [4000, 60],
  ])("centres a %i by %i picture on black", async (width, height) => {
    const small = await bakeCodes(width, height, { code: () => 48 });
    await expectStoredPicture(small, [
      [0, 0, 0, 62],
      [9999, 0, small.manifest.zooms - 1, 62],
    ]);
  });
});

describe("after random input", () => {
  it.each([1, 2, 3, 4, 5, 6])("settles on the frame of a fresh start at the same view, seed %i", async (seed) => {
    const open = seed % 3 === 0 ? await viewerOn(panorama.files) : launch;
    const host = open([[900, 300, 2, 30]], ["grain=1"], { seed, costs: seed === 5 ? "pessimistic" : "nominal" });
    const random = new Random(seed);
    for (let round = 0; round < 6; round++) {
      host.play(randomScript(random, 8));
      settle(host);
      const fresh = open([host.view!], ["grain=1"]);
      settle(fresh);
      expectFrame(host.frame, whiteIn(fresh.frame), `seed ${seed} round ${round}`);
    }
  });
});

describe("loading", () => {
  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

  it("shows a zoom on the next frame, and is sharp at once after a rest", () => {
    for (const crank of [60, -60]) {
      const host = launch([[1300, 800, DEEPEST - 1, 30]]);
      const rested = host.play("100").at(-1)!;
      const [zoomed, later] = host.play(`1 crank=${crank}\n1`);
      expect(zoomed.hash).not.toBe(rested.hash);
      settle(host);
      expect(host.step().hash).toBe(later.hash);
    }
  });

  it("lands a dive with its centre sharp, and the coarser zoom enlarged round it", () => {
    const host = launch([[1304, 800, 1, 30]]);
    host.play("100\n1 crank=120");
    const [coarse, sharp] = [2, 3].map((zoom) => storedValues(picture.manifest, picture.files, zoom));
    const isCentreTile = (x: number, y: number) => x >> 8 === 1304 >> 8 && y >> 6 === 800 >> 6;
    const stored = (x: number, y: number) => (isCentreTile(x, y) ? sharp(x, y) : coarse(x >> 1, y >> 1));
    expectFrame(host.frame, (x, y) => stored(1104 + x, 680 + y) >= 33, "stand-in");
  });

  it("draws and loads nothing for a still view", () => {
    const host = launch([[1300, 800, DEEPEST, 30]], ["grain=1"]);
    host.play("150");
    for (const frame of host.play("20")) expect(frame).toMatchObject({ draws: 0, filesOpened: 0, allocatedBytes: 0 });
  });

  it("loads each tile of a pan once, and allocates only on frames that load", () => {
    const host = launch([[200, 824, DEEPEST, 30]], ["speed=8"]);
    host.play("150");
    const frames = host.play("260 right");
    const newColumns = Math.ceil((host.view![0] + 200 + 96) / 256) - 2;
    expect(sum(frames.map((frame) => frame.filesOpened))).toBe(newColumns * 4);
    expect(sum(frames.filter((frame) => frame.filesOpened === 0).map((frame) => frame.allocatedBytes))).toBe(0);
  });

  it("keeps a bounded number of tiles", () => {
    const host = launch([[200, 120, DEEPEST, 30]]);
    host.play("160 right\n40 down\n160 left\n40 down\n160 right\n100");
    host.collectGarbage();
    expect(host.liveBytes).toBeLessThan(1_500_000);
  });
});
