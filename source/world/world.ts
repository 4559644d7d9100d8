import { View } from "../camera/view";
import { hasGrain } from "../imaging/grain-format";
import type { Level, Picture, TileSource } from "../imaging/picture";
import { MAX_EXPOSURE, TILE_HEIGHT, TILE_WIDTH } from "../imaging/plate-format";
import { Renderer } from "../imaging/renderer";
import { TileCache } from "../imaging/tile-cache";
import { idiv } from "../math/int32";
import { ceilDiv, clamp } from "../math/scalar";
import { BakedTiles } from "./baked-tiles";
import { readFile, readJson } from "./files";
import { SCENE_FILE, type SceneManifest } from "./scene-format";
import { Composer } from "./scene/composer";
import { Sheets } from "./scene/sheets";
import { Sprites } from "./scene/sprites";
import { MANIFEST_FILE, shrunk, TONES_FILE, WORLD_VERSION, type WorldManifest } from "./world-format";

/** One world is open at a time, so they all use the same places for their tiles and none leaves pixels to the collector. */
const bakedCache = new TileCache();

export interface WorldFiles {
  readonly folder: string;
  readonly manifest: WorldManifest;
  readonly tones: string;
}

/** Reading a world takes most of a frame, and so does making it: a gallery does one and then the other. */
export function readWorld(folder: string): WorldFiles {
  const manifest = readJson(`${folder}/${MANIFEST_FILE}`) as WorldManifest;
  if (manifest.version !== WORLD_VERSION) {
    throw `${folder} is in format ${manifest.version} and this game reads format ${WORLD_VERSION}: bake it again`;
  }
  return { folder, manifest, tones: readFile(`${folder}/${TONES_FILE}`) };
}

/** An open world folder: the island, or one of a user's pictures. */
export class World implements Picture {
  readonly folder: string;
  readonly manifest: WorldManifest;
  readonly levels: Level[] = [];
  readonly renderer: Renderer;
  /** Only a world with composed zooms has these. */
  readonly sprites: Sprites | undefined;

  private readonly tones: string;

  constructor({ folder, manifest, tones }: WorldFiles, cache: TileCache = bakedCache) {
    this.folder = folder;
    this.manifest = manifest;
    this.tones = tones;
    this.addLevels(new BakedTiles(folder, manifest), cache, manifest.bakedZooms);
    if (manifest.bakedZooms === manifest.zooms) {
      this.renderer = new Renderer(this);
      return;
    }
    const scene = readJson(`${folder}/${SCENE_FILE}`) as SceneManifest;
    const sheets = new Sheets(folder, scene);
    this.addLevels(new Composer(folder, manifest, scene, sheets), new TileCache(), manifest.zooms);
    this.renderer = new Renderer(this);
    this.sprites = new Sprites(folder, manifest, sheets, this.renderer);
    this.renderer.addChore(this.sprites);
  }

  /** A view of the whole world at its opening exposure. */
  newView(): View {
    const view = new View(this.manifest, MAX_EXPOSURE);
    view.setExposure(this.manifest.exposure);
    return view;
  }

  codeNear(zoom: number, x: number, y: number): number {
    const { width, height, zooms, toneCell } = this.manifest;
    const scale = 1 << (zooms - 1 - zoom);
    const column = idiv(clamp(x * scale, 0, width - 1), toneCell);
    const row = idiv(clamp(y * scale, 0, height - 1), toneCell);
    return string.byte(this.tones, row * ceilDiv(width, toneCell) + column + 1);
  }

  /** Adds the zooms from the next one up to, but not including, `endZoom`. */
  private addLevels(source: TileSource, cache: TileCache, endZoom: number): void {
    const { zooms, wraps } = this.manifest;
    for (const zoom of $range(this.levels.length, endZoom - 1)) {
      const width = shrunk(this.manifest.width, zooms - 1 - zoom);
      const height = shrunk(this.manifest.height, zooms - 1 - zoom);
      this.levels.push({
        zoom,
        width,
        height,
        wraps,
        cellWidth: TILE_WIDTH,
        cellHeight: TILE_HEIGHT,
        columns: ceilDiv(width, TILE_WIDTH),
        rows: ceilDiv(height, TILE_HEIGHT),
        hasGrain: hasGrain(zoom, zooms),
        source,
        cache,
      });
    }
  }
}
