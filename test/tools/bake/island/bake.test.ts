import { describe, expect, it } from "vitest";
import { indexIn } from "../../../../assets/island/kit/box";
import type { Point } from "../../../../assets/island/kit/shapes";
import { TILE_HEIGHT, TILE_WIDTH } from "../../../../source/imaging/plate-format";
import { Random } from "../../../../source/math/random";
import * as format from "../../../../source/world/scene-format";
import { tilePath } from "../../../../source/world/world-format";
import { propArt } from "../../../../tools/bake/island/art";
import { bakeWorld, manifestOf } from "../../../../tools/bake/island/bake";
import { BakedScene } from "../../../../tools/bake/island/baked-scene";
import { composeView } from "../../../../tools/bake/island/compose";
import { Layout } from "../../../../tools/bake/island/layout";
import { recordOf } from "../../../../tools/bake/island/offsets";
import { cropped } from "../../../../tools/bake/island/picture";
import { spriteRanges } from "../../../../tools/bake/island/sprites";
import { COMPOSED_STEPS } from "../../../../tools/bake/island/zooms";
import { CLEAR, TILE_PIXELS } from "../../../../tools/bake/plates/plate";
import { polygonSpans } from "../../../../tools/host/polygon";
import { bakedIslet, beach, house, islet, isletAnimations, isletLayout, walker } from "../../../fixtures/islet";
import { storedValues } from "../plates/stored-values";
import { zoomStep } from "./measures";
import { dithered, StoredWorld, tileBox } from "./stored-world";

const { files } = await bakedIslet();
const scene = new StoredWorld(isletLayout, files);

describe("a baked island", () => {
  it.each(COMPOSED_STEPS)("holds, %i steps out, the pixels of everything drawn with no culling", (steps) => {
    const [columns, rows] = [
      Math.ceil((islet.width >> steps) / TILE_WIDTH),
      Math.ceil((islet.height >> steps) / TILE_HEIGHT),
    ];
    const whole = composeView(
      isletLayout,
      { left: 0, top: 0, width: columns * TILE_WIDTH, height: rows * TILE_HEIGHT },
      4 - steps,
    );
    const wrong = [];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const expected = dithered(cropped(whole, tileBox(column, row)));
        if (!scene.composeTile(steps, column, row).equals(expected)) wrong.push([column, row]);
      }
    }
    expect(wrong).toEqual([]);
  });

  it("bakes its far tiles from the same composition", () => {
    const { values } = storedValues(scene.file(`${tilePath(manifestOf(isletLayout), 0, 0, 1)}.pdt`));
    expect(dithered(composeView(isletLayout, tileBox(0, 1), 0)).equals(values)).toBe(true);
  });

  it.each([1, 2, 3, 4])("keeps the light of 16 px blocks within half a stop, and gains detail, at zoom %i", (zoom) => {
    const box = { left: 0, top: 0, width: 200 << zoom, height: 120 << zoom };
    const { stops, edges, edgesInsidePairs } = zoomStep(scene, box, zoom);
    // The islet's houses overlap at random, and a mask cannot keep a sliver of lit window that is under a pixel wide.
    expect(stops.filter((change) => change > 0.5).length).toBeLessThan(stops.length / 1000);
    expect(edgesInsidePairs / edges).toBeGreaterThan(0.3);
  });

  it("shows no seam: clipped to cells, a region covers the pixels that it covers whole", () => {
    const layout = new Layout({ ...islet, sea: { ...beach, tone: 0 }, regions: [islet.regions[0]], placements: [] });
    const [{ outline }] = layout.regionsAt(1);
    const random = new Random(3);
    for (let count = 0; count < 200; count++) {
      const box = tileBox(random.below(12), random.below(30));
      const covered = Buffer.alloc(TILE_PIXELS);
      polygonSpans(outline, box.top, box.top + TILE_HEIGHT, (y, left, right) => {
        for (let x = Math.max(left, box.left); x < Math.min(right, box.left + TILE_WIDTH); x++)
          covered[indexIn(box, x, y)] = 1;
      });
      expect(covered.equals(composeView(layout, box, 3).codes.map((code) => Number(code > 14)))).toBe(true);
    }
  });

  it("leaves out a piece that is hidden, and ground that is covered", async () => {
    const costOf = async (changes: Partial<typeof islet>) => {
      const layout = new Layout({ ...islet, width: 1024, height: 1024, regions: [], placements: [], ...changes });
      return new BakedScene(layout, (await bakeWorld(layout, [])).files).coldCost(
        { left: 0, top: 0, width: 1024, height: 1024 },
        0,
      ).draws;
    };
    const standing = (...members: { prop: typeof house; x: number; y: number }[]) => {
      return { placements: [{ group: { name: "test", members }, x: 512, y: 512 }] };
    };
    const alone = await costOf(standing({ prop: house, x: 0, y: 0 }));
    expect(await costOf(standing({ prop: house, x: 0, y: 0 }, { prop: walker, x: 0, y: -40 }))).toBe(alone);
    expect(await costOf(standing({ prop: house, x: 0, y: 0 }, { prop: walker, x: 0, y: 40 }))).toBeGreaterThan(alone);
    const wedge = (size: number): Point[] => [
      [0, 0],
      [size, 0],
      [0, size],
    ];
    const regions = [
      { material: islet.regions[1].material, outline: wedge(700) },
      { material: beach, outline: wedge(3000) },
    ];
    expect(await costOf({ regions })).toBe(64);
  });

  it("stores each frame of an animation, facing both ways, on masked sheets", () => {
    const { first, frames } = spriteRanges(isletAnimations).get("walker")!;
    for (const flip of [false, true]) {
      const record = Buffer.from(recordOf(scene.file(format.SPRITES_FILE), (first + (flip ? frames : 0)) * 4 + 2));
      const tile = Buffer.alloc(TILE_PIXELS, CLEAR);
      for (let at = 0; at < record.length; at += 6) {
        expect(scene.piece(record.readUInt16LE(at)).sheet).toBeGreaterThanOrEqual(scene.manifest.firstMaskedSheet);
        scene.drawPiece(
          tile,
          record.readUInt16LE(at),
          100 + record.readInt16LE(at + 2),
          56 + record.readInt16LE(at + 4),
        );
      }
      expect(
        tile.equals(dithered(cropped(propArt(walker, flip).at(1), { ...tileBox(0, 0), left: -100, top: -56 }))),
      ).toBe(true);
    }
  });

  it("gives the same bytes twice, painted afresh", async () => {
    const placements = islet.placements.map((placement) => {
      const members = placement.group.members.map((member) => ({ ...member, prop: { ...member.prop } }));
      return { ...placement, group: { ...placement.group, members } };
    });
    const again = await bakeWorld(new Layout({ ...islet, sea: { ...islet.sea }, placements }), isletAnimations);
    expect([...again.files.keys()]).toEqual([...files.keys()]);
    expect([...files].filter(([path, bytes]) => Buffer.compare(bytes, again.files.get(path)!) !== 0)).toEqual([]);
  });

  it("names a region that is too intricate for a cell", async () => {
    const teeth = Array.from({ length: 300 }, (_, index): Point => [100 + 12 * index, 100 + 200 * (index % 2)]);
    const layout = new Layout({
      ...islet,
      regions: [{ material: beach, outline: [...teeth, [100, 900]] }],
      placements: [],
    });
    await expect(bakeWorld(layout, [])).rejects.toThrow(/beach has \d+ corners in the cell at 0,0/);
  });
});
