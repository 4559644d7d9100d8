import type { TrailCamera } from "../../world/life/trail-cameras";
import type { Game } from "../game";
import { TUNES } from "../sound/tunes";
import { type Lesson, lessonsFor, type Practice, PRACTISED_FINDS, TIPS } from "./lessons";
import { adviceOn } from "./trail-pictures";

export const TIP_MS = 8000;
const RETICLE_REACH = 40;

interface Aim {
  readonly camera: TrailCamera;
  readonly degrees: number;
}

function aimsIn({ watch }: Game): Aim[] {
  return watch.life?.trail.cameras.map((camera) => ({ camera, degrees: camera.degrees })) ?? [];
}

/** Watches the player, and keeps the right lesson on the banner. */
export class Tutor {
  /** Nothing once they are all done. */
  lesson: Lesson | undefined;

  private readonly practice: Practice = {
    scrollFrames: 0,
    zoomedIn: false,
    zoomedOut: false,
    openedBook: false,
    isOnPinned: false,
    finds: 0,
    light: 0,
  };

  /** The trail cameras as they were when the player last looked through the glass. */
  private aims: readonly Aim[];

  constructor(private readonly game: Game) {
    this.aims = aimsIn(game);
  }

  /** For each return to the play screen. */
  resume(): void {
    const { save, search, banner } = this.game;
    const lessons = lessonsFor(this.game);
    this.practice.finds = search?.notebook.foundInAll() ?? 0;
    if (this.practice.finds >= PRACTISED_FINDS) save.lessonsDone = lessons.length;
    this.lesson = lessons[save.lessonsDone];
    banner.standing = undefined;
    this.judgeNewAim();

    const method = search?.notebook.pinned?.method ?? "still";
    const tip = TIPS[method];
    if (tip === undefined || save.tips[method] === true) return;
    banner.offer(tip, TIP_MS, () => (save.tips[method] = true));
  }

  noteBook(): void {
    this.practice.openedBook = true;
  }

  update(lesson: Lesson, zoomChange: number): void {
    const { save, banner, watch, sound, search } = this.game;
    const { view, controls } = watch;
    const practice = this.practice;
    if (controls.dpadX !== 0 || controls.dpadY !== 0) practice.scrollFrames++;
    if (zoomChange > 0 || view.scale === 1) practice.zoomedIn = true;
    if (zoomChange < 0) practice.zoomedOut = true;
    const pinned = search?.notebook.pinned;
    const reach = RETICLE_REACH * view.scale;
    practice.isOnPinned =
      pinned === undefined || (Math.abs(pinned.x - view.centreX) < reach && Math.abs(pinned.y - view.centreY) < reach);
    practice.light = view.exposure - watch.world.manifest.exposure;
    if (!lesson.isDone(practice)) {
      const wording = lesson.wording;
      if (playdate.isCrankDocked()) banner.standing = wording?.docked;
      else banner.standing = controls.crankSwapped ? wording?.swapped : wording?.plain;
      return;
    }
    if (banner.standing !== undefined) sound.play(TUNES.lesson);
    banner.standing = undefined;
    practice.zoomedOut = practice.openedBook = false;
    save.lessonsDone++;
    this.lesson = lessonsFor(this.game)[save.lessonsDone];
    watch.renderer.invalidate();
  }

  /** A camera that faces the wrong way looks just like one that is waiting, so the player is told at once. */
  private judgeNewAim(): void {
    const { game, aims: before } = this;
    const life = game.watch.life;
    this.aims = aimsIn(game);
    const changed = this.aims.find(
      ({ camera, degrees }) => !before.some((old) => old.camera === camera && old.degrees === degrees),
    );
    if (life !== undefined && changed !== undefined) game.banner.say(adviceOn(game, life, changed.camera), TIP_MS);
  }
}
