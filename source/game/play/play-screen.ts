import type { Input } from "../../camera/input";
import type { TrailCamera } from "../../world/life/trail-cameras";
import { BookScreen } from "../book/book-screen";
import type { Game } from "../game";
import type { District, Target } from "../hunt/hunt-format";
import { LAST_HINT } from "../screens/hint-screen";
import { StoryScreen } from "../screens/story-screen";
import { TUNES } from "../sound/tunes";
import type { Screen } from "../ui/screen";
import { Hud } from "./hud";
import { takePhotograph } from "./photography";
import { drawPointer } from "./pointer";
import { luckyCamera } from "./trail-pictures";
import { TIP_MS, Tutor } from "./tutor";

/** Where there is nothing to find, the picture is left to itself after this long without input. */
const HUD_LINGERS_MS = 2500;
/** The ambience is heard within this many world pixels to a screen pixel; further out there is only the sea. */
const EARSHOT_SCALE = 32;

/** The view through the glass. */
export class PlayScreen implements Screen {
  private readonly hud = new Hud();
  private readonly tutor: Tutor;
  private pinned: Target | undefined;
  private district: District | undefined;
  private districtX = -1;
  private districtY = -1;
  private idleMs = 0;
  /** Set in a frame that has lettered the bar or the banner, and so has no time left to draw the world. */
  private hasLettered = false;

  constructor(private readonly game: Game) {
    this.tutor = new Tutor(game);
  }

  enter(): void {
    if (this.tellStory()) return;
    const { controls, renderer } = this.game.watch;
    controls.cancelPresses();
    renderer.invalidate();
    this.idleMs = 0;
    this.tutor.resume();
    this.composeBar();
    this.game.banner.update(0);
    this.hasLettered = true;
  }

  update(input: Readonly<Input>): void {
    const { game, tutor } = this;
    const { view, controls, renderer } = game.watch;
    const { zoom, exposure } = view;
    const wasFollowing = game.watch.isFollowing;
    game.watch.update(input);
    if (game.watch.isFollowing !== wasFollowing) this.noteFollowing();
    if (view.zoom !== zoom) game.sound.play(TUNES.zoom);
    else if (view.exposure !== exposure) game.sound.play(TUNES.exposure);
    if (tutor.lesson !== undefined) tutor.update(tutor.lesson, view.zoom - zoom);
    if (game.search === undefined) this.fadeHud(input);
    else this.keepUp(input.elapsedMs);
    game.banner.update(input.elapsedMs);
    this.hasLettered = game.banner.hasChanged;
    if (game.banner.hasChanged) renderer.invalidate();

    if (controls.aReleased) {
      takePhotograph(game);
    } else if (controls.bTapped) {
      tutor.noteBook();
      game.banner.dismiss();
      game.sound.play(TUNES.page);
      game.screens.push(
        new BookScreen(
          game,
          game.watch.life !== undefined && luckyCamera(game.watch.life) >= 0 ? "Cameras" : undefined,
        ),
      );
    }
  }

  draw(): void {
    const { game, hud, pinned } = this;
    const { watch, banner, search } = game;
    const view = watch.view;
    if (this.hasLettered || !watch.draw(banner.isStale)) return;
    if (search !== undefined) {
      if (!watch.isFollowing) hud.drawReticle();
      hud.drawNames(view, search.tags, banner.isShowing() ? undefined : this.district);
    }
    if (this.idleMs < HUD_LINGERS_MS) hud.drawBar(view);
    banner.draw();
    if (pinned !== undefined && this.tutor.lesson?.points === true) drawPointer(pinned, view, watch.renderer);
  }

  work(): void {
    const { renderer, view } = this.game.watch;
    renderer.work(view);
  }

  /** Opens the story of a chapter that is new to the player, if there is one. */
  private tellStory(): boolean {
    const { search, save, screens } = this.game;
    if (search?.notebook.chapters[save.storiesRead]?.story === undefined) return false;
    screens.push(new StoryScreen(this.game, search, save.storiesRead));
    return true;
  }

  private composeBar(): void {
    const { search, save, watch, entry } = this.game;
    const pinned = search?.notebook.pinned;
    const hinted = pinned !== undefined && save.hints[pinned.key] === LAST_HINT ? pinned : undefined;
    this.pinned = pinned;
    this.hud.compose(watch, pinned?.wanted ?? (search === undefined ? entry.title : "All found ✓"), hinted);
  }

  private keepUp(elapsedMs: number): void {
    const { search, watch, sound, save } = this.game;
    if (search === undefined) return;
    const { centreX, centreY, scale } = watch.view;
    if (centreX !== this.districtX || centreY !== this.districtY) {
      const district = search.hunt.districtAt(centreX, centreY);
      if (district !== this.district) watch.renderer.invalidate();
      this.district = district;
      this.districtX = centreX;
      this.districtY = centreY;
    }
    if (search.tags.length > 0) sound.listen(scale <= EARSHOT_SCALE ? this.district?.id : undefined, elapsedMs);
    const fired = watch.life?.trail.takeFired();
    if (fired !== undefined) this.noteShot(fired);
    const { pinned, chapters } = search.notebook;
    if (pinned !== this.pinned || chapters[save.storiesRead]?.story !== undefined) this.game.screens.enterAgain();
  }

  private noteFollowing(): void {
    const { watch, banner, sound, save } = this.game;
    const followed = watch.life?.followed();
    watch.renderer.invalidate();
    // The tip about moving targets only teaches this.
    save.tips.moving = true;
    sound.play(followed === undefined ? TUNES.back : TUNES.choose);
    if (followed === undefined) banner.dismiss();
    else banner.say([`Following the ${followed.label}.`, "↑ ↓ to look, ← → to let go."]);
  }

  private noteShot({ shot }: TrailCamera): void {
    const game = this.game;
    if (shot === undefined || game.watch.life?.trail.isWanted(shot) !== true) return;
    game.sound.play(TUNES.trailCamera);
    game.banner.say(["Click! A trail camera has caught something rare.", "Tap Ⓑ to see it."], TIP_MS);
    game.saveSoon();
  }

  private fadeHud(input: Readonly<Input>): void {
    const wasShown = this.idleMs < HUD_LINGERS_MS;
    if (input.held !== 0 || input.crank !== 0) this.idleMs = 0;
    else if (wasShown) this.idleMs += input.elapsedMs;
    if (wasShown !== this.idleMs < HUD_LINGERS_MS) this.game.watch.renderer.invalidate();
  }
}
