import { imod } from "../../math/int32";
import { Random } from "../../math/random";
import type { SaveData } from "../save/save-data";
import type { Chapter, HuntIndex, Target } from "./hunt-format";

export const NIGHTLY_TARGETS = 3;
const LEAST_OPEN = 3;

export interface ChapterSource {
  readonly index: HuntIndex;
  chapter(number: number): Chapter;
  nightlyRound(number: number): Chapter;
}

/** What the player has been asked to find, and has found. It keeps its state in the save. */
export class Notebook {
  /** The chapters that are open. */
  readonly chapters: Chapter[] = [];
  /** Those of all `sections`, in order, listed or not. */
  targets: readonly Target[] = [];
  /** The nightly hunt, once the story is over. */
  tonight: Chapter | undefined;
  /** What the play screen names: always something still to find. */
  pinned: Target | undefined;

  constructor(
    private readonly source: ChapterSource,
    private readonly save: SaveData,
  ) {}

  starsOf(target: Target): number | undefined {
    return this.save.finds[target.key];
  }

  isFound(target: Target): boolean {
    return this.save.finds[target.key] !== undefined;
  }

  /**
   * A step on a trail stays out of the notebook until the step before is found. The last chapter lists the steps of
   * all earlier ones, so that a trail that was put off leaves a choice of what to find.
   */
  isListed(target: Target): boolean {
    if (target.after === undefined || this.save.finds[target.after] !== undefined) return true;
    const lastBeforeEnding = this.chapters[this.source.index.chapters - 2];
    return lastBeforeEnding !== undefined && !lastBeforeEnding.targets.includes(target);
  }

  isNightly(target: Target): boolean {
    return this.tonight?.targets.includes(target) === true;
  }

  /** Newest first, except that a hunt with no story keeps its order. */
  sections(): Chapter[] {
    const sections = [...this.chapters];
    if (this.tonight !== undefined) sections.push(this.tonight);
    return this.chapters[0]?.story === undefined ? sections : sections.reverse();
  }

  isOpen(target: Target): boolean {
    return this.save.finds[target.key] === undefined && this.isListed(target);
  }

  foundIn(chapter: Chapter): number {
    const finds = this.save.finds;
    let count = 0;
    for (const target of chapter.targets) if (finds[target.key] !== undefined) count++;
    return count;
  }

  /** Of the story's targets, without the nightly ones. */
  foundInAll(): number {
    return this.chapters.reduce((count, chapter) => count + this.foundIn(chapter), 0);
  }

  /**
   * The least number of finds that would open the next chapter. One opens early rather than leave too little choice;
   * the ending never does, and waits for the required finds of every chapter.
   */
  findsToGo(): number {
    const latest = this.chapters[this.chapters.length - 1];
    if (latest === undefined || latest.quota === 0) return 0;
    const toGo = Math.max(latest.quota - this.foundIn(latest), this.requiredToGo());
    if (this.isEndingNext()) return toGo;
    let open = 0;
    for (const target of this.targets) if (this.isOpen(target)) open++;
    return Math.min(toGo, Math.max(0, open + 1 - LEAST_OPEN));
  }

  /** Whether the required finds would fill the quota by themselves, so that they are what to look for. */
  waitsForRequired(): boolean {
    const latest = this.chapters[this.chapters.length - 1];
    const required = this.requiredToGo();
    return required > 0 && required >= latest.quota - this.foundIn(latest);
  }

  /** The step on a trail that finding `target` reveals, while that is still to find. */
  stepAfter(target: Target): Target | undefined {
    return this.targets.find((other) => other.after === target.key && !this.isFound(other));
  }

  hasAllChapters(): boolean {
    return this.chapters.length === this.source.index.chapters;
  }

  /** A chapter whose story has been read stays open, even if a later release asks for more. */
  canOpenChapter(): boolean {
    return !this.hasAllChapters() && (this.chapters.length < this.save.storiesRead || this.findsToGo() === 0);
  }

  /** Reads one file. */
  openChapter(): void {
    this.chapters.push(this.source.chapter(this.chapters.length));
    this.gatherTargets();
  }

  /** Whether `setNight` has anything to do on `date`, which is yyyymmdd. */
  isNightDue(date: number): boolean {
    if (!this.hasAllChapters() || this.source.index.nightlyRounds === 0) return false;
    return this.tonight === undefined || this.save.night.date !== date;
  }

  /** Reads one file. Everyone gets the same hunt on the same date. */
  setNight(date: number): void {
    const { night, finds, hints } = this.save;
    const round = this.source.nightlyRound(imod(date, this.source.index.nightlyRounds));
    const pool = [...round.targets];
    const random = new Random(date);
    while (pool.length > NIGHTLY_TARGETS) pool.splice(random.below(pool.length), 1);
    // A new release may ask for others on the same date.
    const keys = pool.map((target) => target.key);
    for (const key of night.keys) {
      if (night.date !== date || !keys.includes(key)) finds[key] = hints[key] = undefined;
    }
    night.date = date;
    night.keys = keys;
    this.tonight = { title: round.title, quota: pool.length, targets: pool };
    this.gatherTargets();
    this.restorePin();
  }

  pin(target: Target | undefined): void {
    this.pinned = target;
    this.save.pinned = target?.key ?? "";
  }

  /** Pins the saved target if it is still to find, or else the first that is. */
  restorePin(): void {
    const saved = this.targets.find((target) => target.key === this.save.pinned);
    this.pin(saved !== undefined && this.isOpen(saved) ? saved : this.targets.find((target) => this.isOpen(target)));
  }

  /** Records a photograph that is the target's first or its best, and moves the pin along a trail or takes it out. */
  record(target: Target, stars: number): void {
    const isNew = !this.isFound(target);
    this.save.finds[target.key] = stars;
    this.save.hints[target.key] = undefined;
    if (!isNew) return;
    const tonight = this.tonight;
    if (tonight !== undefined && this.isNightly(target) && this.foundIn(tonight) === tonight.quota) {
      this.save.night.completed++;
    }
    const next = this.stepAfter(target);
    if (next !== undefined) this.pin(next);
    else if (this.pinned === target) this.pin(undefined);
  }

  private isEndingNext(): boolean {
    return this.chapters.length + 1 === this.source.index.chapters;
  }

  private requiredToGo(): number {
    const finds = this.save.finds;
    let count = 0;
    for (const target of this.isEndingNext() ? this.targets : this.chapters[this.chapters.length - 1].targets) {
      if (target.required === true && finds[target.key] === undefined) count++;
    }
    return count;
  }

  private gatherTargets(): void {
    const targets: Target[] = [];
    for (const section of this.sections()) for (const target of section.targets) targets.push(target);
    this.targets = targets;
  }
}
