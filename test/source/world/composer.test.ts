import { describe, expect, it } from "vitest";
import { Random } from "../../../source/math/random";
import { MANIFEST_FILE } from "../../../source/world/world-format";
import { composeView } from "../../../tools/bake/island/compose";
import { exposed } from "../../../tools/bake/island/picture";
import { decodeJson } from "../../../tools/pack/formats";
import { bakedIslet, isletLayout } from "../../fixtures/islet";
import { expectFrame, whiteIn } from "../../support/frames";
import { randomScript, settle, type Spot, tour, viewAt, viewerOn } from "../imaging/rig";

const { files } = await bakedIslet();
const manifest = decodeJson(files.get(MANIFEST_FILE));
const launch = await viewerOn(files);

describe("composing", () => {
  it.each([1, 2, 3, 4])("gives the pixels of drawing everything around, at zoom %i", (zoom) => {
    const random = new Random(zoom);
    const spots: Spot[] = [
      [0, 0, zoom, 40],
      [9999, 9999, zoom, 40],
      [3200, 1700, zoom, 32],
    ];
    while (spots.length < 30) spots.push([random.below(6400), random.below(3840), zoom, random.between(15, 50)]);
    const host = launch(spots);
    tour(host, spots, (spot) => {
      const { originX, originY } = viewAt(manifest, spot);
      const reference = exposed(
        composeView(isletLayout, { left: originX, top: originY, width: 400, height: 240 }, zoom),
        spot[3],
      );
      expectFrame(host.frame, (x, y) => reference[y * 400 + x] !== 0, `composed ${spot.join()}`);
    });
  });

  it("gives the same pixels from its planes as from a sketch, and turns the exposure at once", () => {
    const host = launch([[3200, 1700, 3, 30]], ["grain=1"]);
    host.play("100");
    const [turned] = host.play("1 b crank=12");
    expect(turned.view![3]).toBe(32);
    const sketched = launch([turned.view!], ["grain=1"]);
    settle(sketched);
    expectFrame(host.frame, whiteIn(sketched.frame), "turned");
  });

  it.each([1, 2, 3])("settles after random input on the frame of a fresh start, seed %i", (seed) => {
    const host = launch([[3200, 1900, 3, 32]], ["grain=1"], { seed, costs: seed === 3 ? "pessimistic" : "nominal" });
    const random = new Random(seed);
    for (let round = 0; round < 6; round++) {
      host.play(randomScript(random, 8));
      settle(host);
      const fresh = launch([host.view!], ["grain=1"]);
      settle(fresh);
      expectFrame(host.frame, whiteIn(fresh.frame), `composed seed ${seed} round ${round}`);
    }
  });
});

describe("a sprite", () => {
  function frameWith(spot: Spot, sprite?: string) {
    const host = launch([spot], sprite === undefined ? [] : [`sprite=${sprite}`]);
    settle(host);
    return host;
  }

  it("shows the same pixels when half off each edge of the screen", () => {
    const whole = whiteIn(frameWith([800, 1900, 4, 32], "800,1940,0").frame);
    expect(frameWith([800, 1900, 4, 32]).step().hash).not.toBe(frameWith([800, 1900, 4, 32], "800,1940,0").step().hash);
    for (const [dx, dy] of [
      [200, 0],
      [-200, 0],
      [0, 120],
      [0, -120],
    ]) {
      const cut = whiteIn(frameWith([800 + dx, 1900 + dy, 4, 32], "800,1940,0").frame);
      const isShared = (x: number, y: number) => x - dx >= 0 && x - dx < 400 && y - dy >= 0 && y - dy < 240;
      expectFrame(
        frameWith([800, 1900, 4, 32], "800,1940,0").frame,
        (x, y) => (isShared(x, y) ? cut(x - dx, y - dy) : whole(x, y)),
        "sprite",
      );
    }
  });

  it("costs no more than one pass over the screen to clean up after, however many overlap", () => {
    const host = launch([[3200, 1900, 4, 32]], Array(20).fill("sprite=3150,1940,0"));
    host.play("200");
    const spriteDraws = 20 * 2;
    expect(host.play("1 a")[0].draws).toBeLessThanOrEqual(15 + spriteDraws);
  });

  it("leaves no trail, and looks the same once it is drawn from a print", () => {
    const host = frameWith([3200, 1900, 2, 32], "2500,1940,3");
    host.play("150");
    for (let step = 0; step < 12; step++) host.play("1 a\n1");
    expect(host.play("1 a")[0].draws).toBeLessThanOrEqual(5);
    expectFrame(host.frame, whiteIn(frameWith([3200, 1900, 2, 32], "3800,1940,3").frame), "moved sprite");
  });
});
