import { idiv } from "../../math/int32";
import { openFile, readJson, readRecord } from "../../world/files";
import {
  type Chapter,
  chapterFile,
  type District,
  FIRST_DISTRICT_CODE,
  HUNT_INDEX_FILE,
  HUNT_VERSION,
  type HuntIndex,
  MAP_PATH,
  nightlyFile,
  type Pages,
  type Target,
  type Words,
  WORDS_FILE,
} from "./hunt-format";
import { loadImage } from "../ui/images";

/** The files of a world's hunt, each read when it is first needed. */
export class Hunt {
  readonly index: HuntIndex;

  private readonly wordsFile: PlaydateFile;
  private mapImage: PlaydateImage | undefined;

  static isIn(folder: string): boolean {
    return playdate.file.exists(`${folder}/${HUNT_INDEX_FILE}`);
  }

  constructor(private readonly folder: string) {
    this.index = readJson(`${folder}/${HUNT_INDEX_FILE}`) as HuntIndex;
    if (this.index.version !== HUNT_VERSION) {
      throw `the hunt in ${folder} is in format ${this.index.version}, not ${HUNT_VERSION}: bake it again`;
    }
    this.wordsFile = openFile(`${folder}/${WORDS_FILE}`);
  }

  close(): void {
    this.wordsFile.close();
  }

  chapter(number: number): Chapter {
    return readJson(`${this.folder}/${chapterFile(number)}`) as Chapter;
  }

  nightlyRound(number: number): Chapter {
    return readJson(`${this.folder}/${nightlyFile(number)}`) as Chapter;
  }

  words(target: Target): Words {
    return json.decode(readRecord(this.wordsFile, target.words)) as Words;
  }

  pages(chapter: Chapter): Pages {
    return chapter.story === undefined ? [] : (json.decode(readRecord(this.wordsFile, chapter.story)) as Pages);
  }

  map(): PlaydateImage {
    this.mapImage ??= loadImage(`${this.folder}/${MAP_PATH}`);
    return this.mapImage;
  }

  /** Nothing out at sea. */
  districtAt(worldX: number, worldY: number): District | undefined {
    const { grid, districts } = this.index;
    if (grid === undefined) return undefined;
    const cell = idiv(worldY, grid.cell) * grid.columns + idiv(worldX, grid.cell);
    return districts[string.byte(grid.cells, cell + 1) - FIRST_DISTRICT_CODE];
  }
}
