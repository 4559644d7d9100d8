/** Where the bench looks. */
import type { Island } from "../../assets/island/kit/types";
import type { Random } from "../../source/math/random";
import { ISLAND_FOLDER } from "../../source/world/bundle-format";
import { MANIFEST_FILE, type WorldManifest } from "../../source/world/world-format";
import type { Host, HostOptions } from "../host/host";
import { openHost } from "../host/node/open-host";
import { type BundleFiles, decodeJson } from "../pack/formats";

export interface Place {
  readonly name: string;
  readonly bundle: BundleFiles;
  readonly world: WorldManifest;
  readonly x: number;
  readonly y: number;
  /** The zooms worth measuring here. */
  readonly zooms: readonly number[];
}

/** What one screen covers at the first composed zoom. */
const CELL_WIDTH = 3200;
const CELL_HEIGHT = 1920;
/** Cells this near the world's edge leave a pan no room. */
const EDGE_CELLS = 4;

/** The middles of the cells with the most props and with the fewest. */
function extremesOf(island: Island): Record<"busiest" | "emptiest", { x: number; y: number }> {
  const columns = island.width / CELL_WIDTH;
  const rows = island.height / CELL_HEIGHT;
  const cells = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const isInside = Math.min(column, row, columns - 1 - column, rows - 1 - row) >= EDGE_CELLS;
    return { x: (column + 0.5) * CELL_WIDTH, y: (row + 0.5) * CELL_HEIGHT, isInside, props: 0 };
  });
  for (const { group, x, y } of island.placements) {
    const cell = cells.at(Math.floor(y / CELL_HEIGHT) * columns + Math.floor(x / CELL_WIDTH));
    if (cell !== undefined) cell.props += group.members.length;
  }
  const ranked = cells.filter((cell) => cell.isInside).sort((a, b) => b.props - a.props);
  return { busiest: ranked[0], emptiest: ranked[ranked.length - 1] };
}

export function worldIn(bundle: BundleFiles, folder: string): WorldManifest {
  return decodeJson(bundle.get(`${folder}/${MANIFEST_FILE}`)) as WorldManifest;
}

/** Each is measured at the last baked zoom and at every composed one. */
export function islandPlaces(island: Island, bundle: BundleFiles): Record<"busiest" | "emptiest", Place> {
  const world = worldIn(bundle, ISLAND_FOLDER);
  const zooms = Array.from({ length: world.zooms }, (_, zoom) => zoom).slice(world.bakedZooms - 1);
  const { busiest, emptiest } = extremesOf(island);
  return {
    busiest: { name: "Busiest place", bundle, world, zooms, x: busiest.x, y: busiest.y },
    emptiest: { name: "Emptiest place", bundle, world, zooms, x: emptiest.x, y: emptiest.y },
  };
}

export interface Start extends HostOptions {
  readonly zoom: number;
  /** From the place, in screen pixels. */
  readonly dx?: number;
  readonly dy?: number;
  readonly exposure?: number;
}

/** Launches the place's bundle with the world alone on the screen, at a seeded distance of up to a tile from the start. */
export function visit(place: Place, random: Random, { zoom, dx = 0, dy = 0, exposure, ...options }: Start): Host {
  const scale = 1 << (place.world.zooms - 1 - zoom);
  const x = place.x + (dx + random.between(-128, 128)) * scale;
  const y = place.y + (dy + random.between(-128, 128)) * scale;
  const view = `view=${x},${y},${zoom},${exposure ?? place.world.exposure}`;
  return openHost(place.bundle, { ...options, argv: [view, ...(options.argv ?? [])] });
}
