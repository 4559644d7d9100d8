import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../camera/screen";
import type { View } from "../../camera/view";
import { clockUs } from "../../imaging/budget";
import { BEAM_CODES } from "../../imaging/darkroom";
import { readJson } from "../files";
import type { Sprites } from "../scene/sprites";
import type { World } from "../world";
import { BeamPainter } from "./beam-painter";
import { lampLightOf } from "./creature";
import { drawDebugOverlay } from "./debug-overlay";
import { Habitat } from "./habitat";
import { Habit, LIFE_MANIFEST_FILE, LIFE_WORDS_FILE, type LifeManifest } from "./life-format";
import { type Shot, spriteOf } from "./shot";
import { TrailMarkers } from "./trail-marker";
import { WordFile } from "./word-file";

/** The debug overlay takes up to 12 ms, so it is left out of a frame that is already busy. */
const LATEST_OVERLAY_US = 7000;

/**
 * The island's habitat, on the screen. Each frame: `update`, and pass what it gives to the renderer's `draw`; if that
 * draws, `draw`.
 */
export class Life extends Habitat {
  showsDebugOverlay = false;

  private readonly sprites: Sprites;
  private readonly beamPainter: BeamPainter;
  private readonly markers: TrailMarkers;
  private drawnEdition = 0;
  private hasDrawnOverlay = false;

  constructor(private readonly world: World) {
    super(
      readJson(`${world.folder}/${LIFE_MANIFEST_FILE}`) as LifeManifest,
      new WordFile(`${world.folder}/${LIFE_WORDS_FILE}`),
    );
    if (world.sprites === undefined) throw `${world.folder} has no sprites, so nothing can live there`;
    this.sprites = world.sprites;
    this.beamPainter = new BeamPainter(world.renderer);
    this.markers = new TrailMarkers(world.renderer);
  }

  override update(view: View, elapsedMs: number, look: number, isHasty: boolean = false): boolean {
    const hasMoved = super.update(view, elapsedMs, look, isHasty);
    if (!this.showsDebugOverlay) return hasMoved || this.trail.edition !== this.drawnEdition;
    // The overlay takes a whole frame, so the next is left for loading. Otherwise no sprite would ever arrive.
    const isDue = !this.hasDrawnOverlay;
    this.hasDrawnOverlay = false;
    return isDue;
  }

  /** Beams and creatures: what belongs in a photograph. */
  drawCreatures(view: View): void {
    const { beams, sprites, stage } = this;
    for (const index of $range(0, beams.count - 1)) this.beamPainter.paint(view, beams.shining[index]);
    for (const index of $range(0, stage.visibleCount - 1)) {
      const creature = stage.visible[index];
      if (creature.habit !== Habit.Plain && !this.isOut(creature)) continue;
      const light = beams.count > 0 && this.isLit(creature) ? BEAM_CODES : lampLightOf(creature);
      sprites.draw(view, creature.sprite, creature.x, creature.y, light);
    }
  }

  /** Beams and creatures, and over them the trail cameras and the debug overlay. */
  draw(view: View): void {
    const trail = this.trail;
    if (trail.aiming !== undefined) this.beamPainter.paintOutlined(view, trail.aiming.cone);
    this.drawCreatures(view);
    for (const camera of trail.cameras) this.markers.draw(view, camera);
    this.drawnEdition = trail.edition;
    if (this.showsDebugOverlay && clockUs() < LATEST_OVERLAY_US) {
      drawDebugOverlay(view, this.world.levels[view.zoom], this);
      this.hasDrawnOverlay = true;
      this.world.renderer.touch(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    }
  }

  /** In place of `draw`: the creature that a trail camera caught, as it was. The view need not have been updated. */
  drawShot(view: View, shot: Shot): void {
    const sprite = spriteOf(shot, this.population);
    if (sprite !== undefined) this.sprites.draw(view, sprite, shot.x, shot.footY, shot.light);
  }
}
