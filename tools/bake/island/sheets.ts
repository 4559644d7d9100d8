/** Numbers and writes the sheets, with scene.json and pieces.bin, which say what lies on them. */
import {
  PIECE_BYTES,
  PIECES_FILE,
  SCENE_FILE,
  type SceneManifest,
  SHAPE,
  sheetPath,
} from "../../../source/world/scene-format";
import { ByteWriter } from "../../pack/formats/bytes";
import { jsonBytes } from "../../pack/formats";
import { CLEAR, TILE_PIXELS, type WriteFile } from "../plates/plate";
import { PlateWriter } from "../plates/plate-writer";
import type { Account } from "./art";
import type { Layout } from "./layout";
import { areaOf, type Sheet } from "./packing";
import { TILE_BOX } from "./paint";
import { groundOf } from "./patches";
import { drawPicture, filledPicture, type Picture } from "./picture";
import { Block } from "./slices";
import { COMPOSED_STEPS } from "./zooms";

/** Level 9 takes several times as long, to save a hundredth. */
export const ZLIB_LEVEL = 6;

/** The share of the sheets that something takes. */
export interface Expense {
  readonly account: Account;
  readonly steps: number;
  readonly pixels: number;
  readonly files: number;
}

function needsMask({ parts }: Sheet): boolean {
  return parts.some(({ slice }) => slice.account === "sprite" || slice.blocks.some((block) => block !== Block.opaque));
}

function sheetPicture({ parts }: Sheet): Picture {
  const picture = filledPicture(TILE_BOX, CLEAR);
  for (const { slice, x, y } of parts) drawPicture(picture, slice.picture, x, y);
  return picture;
}

function expensesOf({ parts }: Sheet): Expense[] {
  const used = parts.reduce((sum, { slice }) => sum + areaOf(slice), 0);
  return parts.map(({ slice }) => {
    return { account: slice.account, steps: slice.steps, pixels: areaOf(slice), files: areaOf(slice) / used };
  });
}

export async function bakeSheets(layout: Layout, sheets: readonly Sheet[], write: WriteFile): Promise<Expense[]> {
  const count = sheets.flatMap(({ parts }) => parts).reduce((most, { slice }) => Math.max(most, slice.piece + 1), 0);
  if (count > SHAPE) throw new RangeError(`There are ${count} pieces, and the most is ${SHAPE}.`);
  const plates = new PlateWriter(write, ZLIB_LEVEL);
  const expenses: Expense[] = [];
  let next = 0;
  const materials = layout.materials.map(groundOf).map(({ code, patches }) => ({
    code,
    patches: COMPOSED_STEPS.map((steps) => {
      const first = patches[steps].length === 0 ? -1 : next;
      for (const { codes } of patches[steps]) {
        plates.add(sheetPath(next++), codes);
        expenses.push({ account: "ground patch", steps, pixels: TILE_PIXELS, files: 1 });
      }
      return first;
    }),
  }));

  const maskless = sheets.filter((sheet) => !needsMask(sheet));
  const manifest: SceneManifest = {
    sheetCount: next + sheets.length,
    firstMaskedSheet: next + maskless.length,
    materials,
  };
  const pieces = new Uint8Array(count * PIECE_BYTES);
  for (const sheet of [...maskless, ...sheets.filter(needsMask)]) {
    const number = next++;
    plates.add(sheetPath(number), sheetPicture(sheet).codes, number >= manifest.firstMaskedSheet);
    for (const { slice, x, y } of sheet.parts) {
      const { width, height } = slice.picture;
      const record = new ByteWriter().integers(2, number).integers(1, x, y, width - 1, height - 1);
      pieces.set(record.finish(), slice.piece * PIECE_BYTES);
    }
    expenses.push(...expensesOf(sheet));
    await plates.keepUp();
  }
  await plates.finish();
  write(PIECES_FILE, pieces);
  write(SCENE_FILE, jsonBytes(manifest));
  return expenses;
}
