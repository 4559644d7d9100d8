import { SCREEN_WIDTH } from "../../camera/screen";
import { imod } from "../../math/int32";
import { clamp } from "../../math/scalar";
import type { Game, Search } from "../game";
import { MAP_HEIGHT, MAP_WIDTH, type Target } from "../hunt/hunt-format";
import { nearestLandmark } from "../hunt/landmarks";
import type { SavedView } from "../save/save-data";
import { ChoiceScreen } from "../screens/choice-screen";
import { Chart } from "../ui/chart";
import { chalk, ink, smallChalk, smallInk } from "../ui/pen";
import { BLACK, box, dot, pill, WHITE } from "../ui/shapes";
import { dotBox } from "./label-layout";
import { MapNames } from "./map-names";
import { type Page, PAGE_TOP } from "./page";

const gfx = playdate.graphics;

const MAX_BOOKMARKS = 6;
const TOP = PAGE_TOP - 1;
const COLUMN_LEFT = MAP_WIDTH + 5;
const COLUMN_WIDTH = SCREEN_WIDTH - COLUMN_LEFT - 3;
const COLUMN_MIDDLE = COLUMN_LEFT + (COLUMN_WIDTH >> 1);
const ROW_HEIGHT = 21;
const YOU_RADIUS = 4;
const BOOKMARK_RADIUS = 7;

/** The map. The cursor goes through the districts, then the bookmarks, then the row that adds one. */
export class MapPage implements Page {
  private chart: Chart | undefined;
  private names: MapNames | undefined;
  private pinned: Target | undefined;
  private index = 0;

  constructor(
    private readonly game: Game,
    private readonly search: Search,
  ) {}

  open(): void {
    const { hunt, notebook } = this.search;
    const view = this.game.watch.view;
    // A clue names a landmark and the map names districts, so the cursor starts on the one that the clue means.
    if (this.chart === undefined || notebook.pinned !== this.pinned) {
      const { x, y } = notebook.pinned ?? { x: view.centreX, y: view.centreY };
      this.index = nearestLandmark(hunt.index.districts, x, y);
      this.pinned = notebook.pinned;
    }
    this.index = clamp(this.index, 0, this.count() - 1);
    this.chart ??= new Chart(hunt.map(), view.extent);
    this.layOutNames();
  }

  move(step: number): void {
    this.index = imod(this.index + step, this.count());
  }

  action(): string {
    const bookmark = this.index - this.search.tags.length;
    if (bookmark < 0) return `Fly to ${this.search.tags[this.index].district.landmark}`;
    return bookmark < this.bookmarks().length ? `Bookmark ${bookmark + 1}…` : "Bookmark where you are";
  }

  choose(): void {
    const game = this.game;
    const bookmarks = this.bookmarks();
    const bookmark = this.index - this.search.tags.length;
    if (bookmark < 0) {
      const { x, y, zoom } = this.search.tags[this.index].district;
      game.flyTo([x, y, zoom, game.watch.world.manifest.exposure]);
    } else if (bookmark < bookmarks.length) {
      const fly = (): void => game.flyTo(bookmarks[bookmark]);
      const remove = (): void => {
        bookmarks.splice(bookmark, 1);
        game.saveSoon();
      };
      game.screens.push(
        new ChoiceScreen(game, [
          { label: "Fly there", act: fly },
          { label: "Remove it", act: remove },
        ]),
      );
    } else {
      bookmarks.push(game.watch.savedView());
      this.layOutNames();
      game.saveSoon();
    }
  }

  prepare(): boolean {
    return this.names?.prepare() === true;
  }

  paint(): void {
    const chart = this.chart;
    if (chart === undefined) return;
    const left = (MAP_WIDTH - chart.width) >> 1;
    const top = TOP + ((MAP_HEIGHT - chart.height) >> 1);
    const { centreX, centreY } = this.game.watch.view;
    box(BLACK, 0, TOP - 1, MAP_WIDTH + 2, MAP_HEIGHT + 2);
    gfx.setClipRect(0, TOP, MAP_WIDTH, MAP_HEIGHT);
    chart.image.draw(left, top);
    this.names?.draw(left, top, this.search.tags[this.index]);
    this.bookmarks().forEach(([x, y], index) => {
      const isSelected = index === this.index - this.search.tags.length;
      dot(isSelected ? BLACK : WHITE, left + chart.of(x), top + chart.of(y), BOOKMARK_RADIUS);
      (isSelected ? smallChalk : smallInk).centre(`${index + 1}`, left + chart.of(x), top + chart.of(y) - 4);
    });
    dot(BLACK, left + chart.of(centreX), top + chart.of(centreY), YOU_RADIUS);
    gfx.clearClipRect();
    this.paintColumn();
  }

  private layOutNames(): void {
    const chart = this.chart;
    if (chart === undefined) return;
    const { centreX, centreY } = this.game.watch.view;
    const markers = this.bookmarks().map(([x, y]) => dotBox(chart.of(x), chart.of(y), BOOKMARK_RADIUS));
    markers.push(dotBox(chart.of(centreX), chart.of(centreY), YOU_RADIUS));
    this.names = new MapNames(chart, this.search.tags, markers);
  }

  private paintColumn(): void {
    const marked = this.bookmarks().length;
    const districts = this.search.tags.length;
    smallInk.centre("BOOKMARKS", COLUMN_MIDDLE, TOP + 7);
    for (const row of $range(0, this.count() - districts - 1)) {
      const top = TOP + 22 + row * ROW_HEIGHT;
      const isSelected = row === this.index - districts;
      if (isSelected) pill(BLACK, COLUMN_LEFT, top, COLUMN_WIDTH, ROW_HEIGHT);
      (isSelected ? chalk : ink).centre(row < marked ? `No. ${row + 1}` : "+ Add", COLUMN_MIDDLE, top);
    }
    dot(BLACK, COLUMN_LEFT + 18, TOP + MAP_HEIGHT - 12, YOU_RADIUS);
    smallInk.write("YOU", COLUMN_LEFT + 28, TOP + MAP_HEIGHT - 16);
  }

  private bookmarks(): SavedView[] {
    return (this.game.save.bookmarks[this.game.entry.folder] ??= []);
  }

  private count(): number {
    return this.search.tags.length + Math.min(this.bookmarks().length + 1, MAX_BOOKMARKS);
  }
}
