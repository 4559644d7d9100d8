/** Finishes a hunt. It knows where everything is, but can act only as a player can. */
import type { Point } from "../../assets/island/kit/shapes";
import { LONGEST_ROUND_SECONDS } from "../../assets/island/life/types";
import {
  type Chapter,
  chapterFile,
  HUNT_INDEX_FILE,
  type HuntIndex,
  nightlyFile,
  type Target,
} from "../../source/game/hunt/hunt-format";
import { MANIFEST_FILE, type WorldManifest } from "../../source/world/world-format";
import { SCREEN_HEIGHT } from "../../source/camera/screen";
import { type BundleReader, BUTTONS } from "../host";
import { decodeJson } from "../pack/formats";
import type { Pilot } from "./pilot";

/** The frames of one of a creature's rounds, and a little over. The island stands still while the shutter works. */
const ROUND_FRAMES = LONGEST_ROUND_SECONDS * 50 + 100;
const FRAMES_BETWEEN_SHOTS = 12;
const LONG_PRESS_FRAMES = 24;
const LOOK_SHIFT_FRAMES = 45;
/** Other creatures may be caught hold of first. */
const FOLLOW_ATTEMPTS = 6;
/** Far enough out for a wary creature to show itself. */
const ZOOMS_OUT_TO_HIDE = 4;
/** A trail camera is set this far west of the path, and faces east. */
const CAMERA_DISTANCE = 48;

export interface Answers {
  readonly world: WorldManifest;
  readonly chapters: readonly Chapter[];
  readonly nightly: readonly Chapter[];
}

export function answersIn(bundle: BundleReader, folder: string): Answers {
  const read = <Value>(path: string): Value => decodeJson(bundle.get(`${folder}/${path}`)) as Value;
  const index = read<HuntIndex>(HUNT_INDEX_FILE);
  return {
    world: read<WorldManifest>(MANIFEST_FILE),
    chapters: Array.from({ length: index.chapters }, (_, number) => read<Chapter>(chapterFile(number))),
    nightly: Array.from({ length: index.nightlyRounds }, (_, number) => read<Chapter>(nightlyFile(number))),
  };
}

export class Bot {
  /** All that the cards and story pages have said. */
  transcript = "";

  private readonly deepest: number;
  private readonly found = new Set<Target>();

  constructor(
    readonly pilot: Pilot,
    private readonly answers: Answers,
    /** The middle of a named creature at its first stop, for those that are to be followed. */
    private readonly haunts: ReadonlyMap<string, Point> = new Map(),
  ) {
    this.deepest = answers.world.zooms - 1;
  }

  playChapter(number: number): void {
    this.transcript += this.pilot.carryOn();
    for (const target of this.answers.chapters[number].targets) this.find(target);
  }

  playAll(): void {
    this.answers.chapters.forEach((_, number) => this.playChapter(number));
  }

  find(target: Target): void {
    if (this.found.has(target)) return;
    if (target.method === "pair") this.findPair(target);
    else if (target.method === "trail") this.findOnTrail(target);
    else {
      this.aimAt([target.x, target.y], target.exposure);
      this.pilot.zoomTo(Math.max(0, this.deepest - Math.max(0, Math.floor(Math.log2(target.size / SCREEN_HEIGHT)))));
      this.keepShooting(target, target.method === "still" ? 4 * FRAMES_BETWEEN_SHOTS : ROUND_FRAMES);
    }
    if (!this.found.has(target)) {
      throw new Error(
        `could not find "${target.name}" (${target.method}) from ${this.pilot.view.join()}: ${this.transcript.slice(-120)}`,
      );
    }
  }

  private aimAt([x, y]: Point, exposure: number): void {
    this.pilot.flyTo(x, y, this.deepest);
    this.pilot.exposeTo(exposure);
  }

  /** A neighbour may be what the picture caught. */
  private note(outcome: string): void {
    const said = outcome + this.pilot.carryOn();
    this.transcript += `${said}\n`;
    for (const { targets } of [...this.answers.chapters, ...this.answers.nightly]) {
      for (const target of targets) if (said.includes(`★  ${target.name}  ★`)) this.found.add(target);
    }
  }

  private keepShooting(target: Target, frames: number, held: number = 0): void {
    for (let waited = 0; waited <= frames && !this.found.has(target); waited += FRAMES_BETWEEN_SHOTS) {
      this.note(this.pilot.shoot(held));
      this.pilot.hold(FRAMES_BETWEEN_SHOTS, { buttons: held });
    }
  }

  private findPair(target: Target): void {
    const pilot = this.pilot;
    const haunt = this.haunts.get(target.creature ?? "");
    if (haunt === undefined) throw new Error(`the bot has not been told where "${target.creature}" goes`);
    for (let attempt = 0; attempt < FOLLOW_ATTEMPTS && !this.found.has(target); attempt++) {
      this.aimAt(haunt, target.exposure);
      pilot.read();
      let isFollowing = false;
      for (let waited = 0; waited < ROUND_FRAMES && !isFollowing; waited += LONG_PRESS_FRAMES) {
        pilot.hold(LONG_PRESS_FRAMES, { buttons: BUTTONS.a });
        isFollowing = pilot.read().includes("Following");
        if (!isFollowing) this.note(pilot.shoot());
      }
      const look = target.y < haunt[1] ? BUTTONS.up : BUTTONS.down;
      pilot.hold(LOOK_SHIFT_FRAMES, { buttons: look });
      this.keepShooting(target, ROUND_FRAMES, look);
      pilot.press("left");
    }
  }

  private findOnTrail(target: Target): void {
    const pilot = this.pilot;
    this.aimAt([target.x - CAMERA_DISTANCE, target.y + (target.size >> 1)], target.exposure);
    pilot.openTab(/Set a camera/);
    pilot.press("a", "a");
    pilot.zoomTo(Math.max(0, this.deepest - ZOOMS_OUT_TO_HIDE));
    let said = "";
    for (let waited = 0; waited < ROUND_FRAMES && !said.includes("Click!"); waited++) {
      pilot.step();
      said = pilot.read();
    }
    if (!said.includes("Click!")) return;
    pilot.press("b", "a", "a");
    pilot.until(
      "open the picture",
      () => (said += pilot.read()).includes("Carry on"),
      () => pilot.step(),
    );
    pilot.hold(30);
    pilot.press("a");
    this.note(said);
    pilot.openTab(/Set a camera/);
    // The last choice picks the camera up.
    pilot.press("down", "a", "up", "a", "b");
  }
}
