/** Turns a scene description into the files of a world. */
import { setImmediate } from "node:timers/promises";
import { STARTING_EXPOSURE } from "../../../assets/island/kit/tone";
import type { Animation } from "../../../assets/island/kit/types";
import { cellsFile, SPRITES_FILE } from "../../../source/world/scene-format";
import { WORLD_VERSION, type WorldManifest } from "../../../source/world/world-format";
import type { WriteFile } from "../plates/plate";
import { toneCellFor } from "../plates/tones";
import { partsOfGroup } from "./cell-pieces";
import { encodeCells, planCells, viewsOf } from "./cells";
import { bakeFarZooms } from "./far-zooms";
import type { Layout } from "./layout";
import { pack } from "./packing";
import { bakeSheets, type Expense } from "./sheets";
import { SliceStore } from "./slices";
import { bakeSprites } from "./sprites";
import { TIERS } from "./stamps";
import { COMPOSED_STEPS, COMPOSED_ZOOMS } from "./zooms";

/** The share of the work that is done after each stage. */
const DONE = { painting: 0.45, farZooms: 0.65, cells: 0.9 };

export type Progress = (share: number) => void;

export interface BakedWorld {
  /** By path from the world's folder. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly expenses: readonly Expense[];
}

export function manifestOf({ island: { width, height }, zooms }: Layout): WorldManifest {
  return {
    version: WORLD_VERSION,
    width,
    height,
    zooms,
    bakedZooms: zooms - COMPOSED_ZOOMS,
    wraps: false,
    exposure: STARTING_EXPOSURE,
    toneCell: toneCellFor(width, height),
  };
}

async function sliceGroups(layout: Layout, progress: Progress): Promise<SliceStore> {
  const store = new SliceStore();
  const groups = [...new Set(layout.placed.map(({ group }) => group))];
  for (const [index, group] of groups.entries()) {
    for (const steps of COMPOSED_STEPS) for (const tier of TIERS) partsOfGroup(store, group, tier, steps);
    progress((index + 1) / groups.length);
    // Node frees used canvases only between turns of its event loop.
    await setImmediate();
  }
  return store;
}

export async function bakeWorld(
  layout: Layout,
  animations: readonly Animation[],
  progress: Progress = () => undefined,
): Promise<BakedWorld> {
  const files = new Map<string, Uint8Array>();
  const write: WriteFile = (path, bytes) => files.set(path, bytes);
  const between = (from: number, to: number): Progress => {
    return (share) => progress(from + share * (to - from));
  };

  const store = await sliceGroups(layout, between(0, DONE.painting));
  await bakeFarZooms(layout, manifestOf(layout), write, between(DONE.painting, DONE.farZooms));
  const sprites = bakeSprites(animations, store);
  write(SPRITES_FILE, sprites.file);
  const sheets = pack(sprites.views);
  for (const steps of COMPOSED_STEPS.toReversed()) {
    const cells = planCells(layout, store, steps);
    sheets.push(...pack(viewsOf(cells)));
    write(cellsFile(layout.zooms - 1 - steps), encodeCells(cells));
    between(DONE.farZooms, DONE.cells)((steps + 1) / COMPOSED_ZOOMS);
  }
  return { files, expenses: await bakeSheets(layout, sheets, write) };
}
