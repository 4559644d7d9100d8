/** Bakes one picture into a world's folder, with its cover and any hunt. */
import { MAP_HEIGHT, MAP_WIDTH } from "../../../source/game/hunt/hunt-format";
import { COVER_HEIGHT, COVER_PATH, COVER_WIDTH } from "../../../source/game/ui/asset-paths";
import { ditherAt, thresholdFor } from "../../../source/imaging/plate-format";
import { clamp } from "../../../source/math/scalar";
import { shrunk, WORLD_VERSION } from "../../../source/world/world-format";
import { type Bitmap, type BundleFiles, encodeImage, paintBitmap, type Size } from "../../pack/formats";
import { pictureHuntFiles, type PictureTarget } from "../game/picture-hunt";
import { codesOfLight, type CodeTable, codeTable } from "../plates/light";
import { Pyramid, zoomsToFit } from "../plates/pyramid";
import { toneCellFor } from "../plates/tones";
import { Histogram } from "./histogram";
import { resized, type Rows, rowsInMemory, sampleRows, scaledSize } from "./rows";
import type { Target } from "./targets";
import { fitToneCurve, openingExposure } from "./tone-curve";

/** A dithered photograph hardly deflates further at higher levels, which take twice as long. */
const ZLIB_LEVEL = 2;
/** Small copies are shrunk from this zoom, the first that covers the screen. */
const OVERVIEW_ZOOM = 1;
const TARGET_SAMPLE_ROWS = 48;

export interface PictureRequest {
  readonly folder: string;
  /** The upright picture at its full size. */
  readonly rows: Rows;
  readonly scale: number;
  readonly wraps: boolean;
  readonly targets: readonly Target[];
  /** Told of each row as it is baked, with its count of pixels. */
  readonly onPixels: (count: number) => void;
}

export interface BakedPicture extends Size {
  readonly files: BundleFiles;
  /** The whole picture as it opens, just large enough to cover `size`. */
  covering(size: Size): Bitmap;
}

function bitmapOf(rows: Rows, table: CodeTable, exposure: number): Bitmap {
  const codes = Array.from({ length: rows.height }, (_, y) => codesOfLight(rows.read(y), undefined, table));
  const threshold = thresholdFor(exposure);
  return paintBitmap(rows.width, rows.height, (x, y) =>
    codes[y][x] + ditherAt(x, y) >= threshold ? "white" : "black",
  );
}

/** A target in the baked picture's pixels, with the codes that it is made of. */
function placed(target: Target, rows: Rows, table: CodeTable): PictureTarget {
  const scale = rows.width / target.source.width;
  const x = Math.min(rows.width - 1, Math.floor(target.x * scale));
  const y = Math.min(rows.height - 1, Math.floor(target.y * scale));
  const size = Math.max(1, Math.round(target.size * scale));
  const span = (centre: number, length: number): [number, number] => [
    Math.max(0, centre - (size >> 1)),
    clamp(centre + (size >> 1), centre + 1, length),
  ];
  const codes = sampleRows(...span(y, rows.height), TARGET_SAMPLE_ROWS).flatMap((row) => [
    ...codesOfLight(rows.read(row).subarray(...span(x, rows.width)), undefined, table),
  ]);
  return { name: target.name, clue: target.clue, x, y, size, codes };
}

export async function bakePicture(request: PictureRequest): Promise<BakedPicture> {
  const { folder, wraps, targets } = request;
  const rows = resized(request.rows, scaledSize(request.rows, request.scale));
  const { width, height } = rows;
  const zooms = zoomsToFit(width, height);
  const curve = fitToneCurve(new Histogram(request.rows));
  const table = codeTable(curve);
  const toneCell = toneCellFor(width, height);
  const world = { version: WORLD_VERSION, width, height, zooms, bakedZooms: zooms, wraps, exposure: 0, toneCell };

  const overviewZoom = Math.min(OVERVIEW_ZOOM, zooms - 1);
  const overviewWidth = shrunk(width, zooms - 1 - overviewZoom);
  const overviewLight = new Float32Array(overviewWidth * shrunk(height, zooms - 1 - overviewZoom));
  const files: BundleFiles = new Map();
  const pyramid = new Pyramid(world, (path, bytes) => files.set(`${folder}/${path}`, bytes), {
    zlibLevel: ZLIB_LEVEL,
    table,
    onRow(zoom: number, y: number, light: Float32Array): void {
      if (zoom === overviewZoom) overviewLight.set(light, y * overviewWidth);
    },
  });
  for (let y = 0; y < height; y++) {
    await pyramid.addRows(rows.read(y));
    request.onPixels(width);
  }
  const overview = rowsInMemory(overviewWidth, overviewLight);
  const zoomedOut = resized(overview, scaledSize(overview, 1 / 2 ** overviewZoom));
  world.exposure = openingExposure(new Histogram(zoomedOut), curve);
  await pyramid.finish();

  const copyAt = (scale: number): Bitmap =>
    bitmapOf(resized(overview, scaledSize(overview, scale)), table, world.exposure);
  const fitting = (boxWidth: number, boxHeight: number): Bitmap =>
    copyAt(Math.min(boxWidth / overview.width, boxHeight / overview.height));
  files.set(`${folder}/${COVER_PATH}.pdi`, encodeImage(fitting(COVER_WIDTH, COVER_HEIGHT)));
  if (targets.length > 0) {
    const hunt = { folder, world, targets: targets.map((target) => placed(target, rows, table)) };
    for (const file of pictureHuntFiles({ ...hunt, map: fitting(MAP_WIDTH, MAP_HEIGHT) })) files.set(...file);
  }
  return {
    width,
    height,
    files,
    // A thin strip is enlarged only so far, as nearly all of it would be cropped.
    covering: (size) =>
      copyAt(
        Math.min(
          Math.max(size.width / overview.width, size.height / overview.height),
          (4 * size.width) / Math.max(overview.width, overview.height),
        ),
      ),
  };
}
