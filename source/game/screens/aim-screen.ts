import { axis, Button, CRANK_UNITS_PER_DEGREE, type Input } from "../../camera/input";
import { idiv } from "../../math/int32";
import type { Life } from "../../world/life/life";
import type { TrailCamera } from "../../world/life/trail-cameras";
import type { Game } from "../game";
import type { SavedView } from "../save/save-data";
import { TUNES } from "../sound/tunes";
import type { Screen } from "../ui/screen";
import { footer } from "../ui/shapes";
import { isPressed } from "../ui/stepper";

/** At this many zooms from the deepest, the whole cone shows whichever way it points. */
const ZOOMS_OUT = 2;
const DEGREES_A_FRAME = 3;

/** Turns a trail camera, with its cone showing. */
export class AimScreen implements Screen {
  readonly isFleeting = true;

  private readonly before: SavedView;
  private readonly firstDegrees: number;
  /** In crank units: what has not yet made a whole degree. */
  private turned = 0;

  constructor(
    private readonly game: Game,
    private readonly life: Life,
    private readonly camera: TrailCamera,
    /** Giving up takes a new camera away again. */
    private readonly isNew: boolean,
  ) {
    const { watch } = game;
    this.before = watch.savedView();
    this.firstDegrees = camera.degrees;
    watch.goTo([camera.x, camera.y, watch.world.manifest.zooms - 1 - ZOOMS_OUT, watch.view.exposure]);
    life.trail.showCone(camera);
  }

  enter(): void {
    this.game.watch.renderer.invalidate();
  }

  update(input: Readonly<Input>): void {
    const { game, camera } = this;
    const trail = this.life.trail;
    this.turned += input.crank;
    const cranked = idiv(this.turned, CRANK_UNITS_PER_DEGREE);
    this.turned -= cranked * CRANK_UNITS_PER_DEGREE;
    const degrees = cranked + axis(input.held | input.pressed, Button.Left, Button.Right) * DEGREES_A_FRAME;
    if (degrees !== 0) trail.aim(camera, camera.degrees + degrees);
    game.watch.wait(input.elapsedMs);
    if (isPressed(input, Button.A)) {
      game.sound.play(TUNES.choose);
      game.banner.say(["The camera is set. Shy things come out", "when you look somewhere else."]);
      this.close();
    } else if (isPressed(input, Button.B)) {
      game.sound.play(TUNES.back);
      if (this.isNew) trail.pickUp(camera);
      else trail.aim(camera, this.firstDegrees);
      this.close();
    }
  }

  draw(): void {
    if (this.game.watch.draw(false)) footer("Ⓑ Cancel", "Aim: crank or ← →     Ⓐ Set");
  }

  work(): void {
    const { renderer, view } = this.game.watch;
    renderer.work(view);
  }

  private close(): void {
    this.life.trail.showCone(undefined);
    this.game.flyTo(this.before);
    this.game.saveSoon();
  }
}
