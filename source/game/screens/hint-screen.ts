import { Button, type Input } from "../../camera/input";
import { hashCell } from "../../math/hash";
import { idiv, imod } from "../../math/int32";
import { clamp } from "../../math/scalar";
import { dotBox } from "../book/label-layout";
import { MapNames } from "../book/map-names";
import type { Game, Search } from "../game";
import type { Target } from "../hunt/hunt-format";
import type { SavedView } from "../save/save-data";
import { TUNES } from "../sound/tunes";
import { Chart } from "../ui/chart";
import { ink, smallInk } from "../ui/pen";
import { StillScreen } from "../ui/screen";
import { BLACK, box, card, dot, footer, HALF_TONE, PALE_TONE, shade, sheet, WHITE } from "../ui/shapes";
import { isPressed } from "../ui/stepper";

const gfx = playdate.graphics;

/** The hints are words, then a ring on the map, then the exposure. */
const MAP_HINT = 2;
export const LAST_HINT = 3;

const PANEL = { top: 112, width: 176, height: 96 };
const MAP_LEFT = 14;
const LIGHT_LEFT = 208;
const RING_RADIUS = 11;
/** The hinted view is this many zooms out from the deepest, and off the target by up to this many screen pixels. */
const ZOOMS_OUT = 3;
const SCATTER = 56;

/** Where the chart is drawn on the screen, and where the hint is on the chart. */
interface HintMap {
  readonly chart: Chart;
  readonly names: MapNames;
  readonly left: number;
  readonly top: number;
  readonly x: number;
  readonly y: number;
}

/** A view that has the target in it, but not at its centre. */
function viewNear(target: Target, game: Game): SavedView {
  const { zooms, exposure } = game.watch.world.manifest;
  const steps = Math.min(ZOOMS_OUT, Math.max(0, zooms - 3));
  const scatter = (salt: number): number => (imod(hashCell(target.x, target.y, salt), 2 * SCATTER) - SCATTER) << steps;
  return [target.x + scatter(0), target.y + scatter(1), zooms - 1 - steps, exposure];
}

export class HintScreen extends StillScreen {
  private readonly lines: readonly string[];
  private map: HintMap | undefined;

  constructor(
    private readonly game: Game,
    private readonly search: Search,
    private readonly target: Target,
  ) {
    super();
    this.lines = search.hunt.words(target).hint;
    game.save.hints[target.key] ??= 1;
  }

  update(input: Readonly<Input>): void {
    const { game, target } = this;
    if (isPressed(input, Button.B)) {
      game.sound.play(TUNES.back);
      game.screens.pop();
    } else if (isPressed(input, Button.A)) {
      game.sound.play(TUNES.choose);
      this.isStale = true;
      if (this.taken() < LAST_HINT) game.save.hints[target.key] = this.taken() + 1;
      else game.flyTo(viewNear(target, game));
    }
  }

  /** Laying the map out takes a frame of its own. */
  override draw(): void {
    if (this.taken() >= MAP_HINT) this.map ??= this.layOutMap();
    if (this.map?.names.prepare() !== true) super.draw();
  }

  paint(): void {
    const taken = this.taken();
    sheet(this.target.wanted);
    ink.paragraph(this.lines, 30, 30);
    if (this.map !== undefined) this.paintMap(this.map);
    else this.paintSealed(MAP_LEFT, "WHERE");
    if (taken === LAST_HINT) this.paintLight();
    else this.paintSealed(LIGHT_LEFT, "WHAT LIGHT");
    footer("Ⓑ Back", ["Ⓐ Show me where", "Ⓐ Show me the light", "Ⓐ Fly there"][taken - 1]);
  }

  private taken(): number {
    return this.game.save.hints[this.target.key] ?? 1;
  }

  private paintSealed(left: number, label: string): void {
    const { top, width, height } = PANEL;
    card(left, top, width, height);
    shade(PALE_TONE, left + 3, top + 3, width - 6, height - 6);
    box(WHITE, left + 40, top + 38, width - 80, 20);
    smallInk.centre(label, left + (width >> 1), top + 44);
  }

  private layOutMap(): HintMap {
    const { top, width, height } = PANEL;
    const chart = new Chart(this.search.hunt.map(), this.game.watch.view.extent);
    const [worldX, worldY] = viewNear(this.target, this.game);
    const x = clamp(chart.of(worldX), 0, chart.width);
    const y = clamp(chart.of(worldY), 0, chart.height);
    const left = clamp(x - (width >> 1), Math.min(0, (chart.width - width) >> 1), chart.width - width);
    const above = clamp(y - (height >> 1), Math.min(0, (chart.height - height) >> 1), chart.height - height);
    const shown = { left, top: above, right: left + width, bottom: above + height };
    const names = new MapNames(chart, this.search.tags, [dotBox(x, y, RING_RADIUS)], shown);
    return { chart, names, left: MAP_LEFT - left, top: top - above, x, y };
  }

  private paintMap({ chart, names, left, top, x, y }: HintMap): void {
    card(MAP_LEFT, PANEL.top, PANEL.width, PANEL.height);
    gfx.setClipRect(MAP_LEFT + 1, PANEL.top + 1, PANEL.width - 2, PANEL.height - 2);
    chart.image.draw(left, top);
    names.draw(left, top);
    dot(BLACK, left + x, top + y, RING_RADIUS);
    dot(WHITE, left + x, top + y, RING_RADIUS - 3);
    ink.centre("?", left + x + 1, top + y - 10);
    gfx.clearClipRect();
  }

  private paintLight(): void {
    const { top, width, height } = PANEL;
    const { darkest, brightest, exposure } = this.target;
    const { world, view } = this.game.watch;
    const usual = world.manifest.exposure;
    const middle = LIGHT_LEFT + (width >> 1);
    const left = middle - view.maxExposure;
    const advice = usual > brightest ? "Darken the view" : usual < darkest ? "Brighten the view" : "Ordinary light";
    card(LIGHT_LEFT, top, width, height);
    ink.centre(advice, middle, top + 8);
    ink.write("☾", left - 16, top + 39);
    ink.write("☀", left + 2 * view.maxExposure + 6, top + 39);
    shade(HALF_TONE, left + 2 * darkest, top + 41, 2 * (brightest - darkest), 16);
    box(BLACK, left, top + 48, 2 * view.maxExposure, 2);
    box(BLACK, left + 2 * exposure - 2, top + 38, 4, 22);
    smallInk.centre("MARKED ON YOUR GAUGE", middle, top + idiv(height * 3, 4));
  }
}
