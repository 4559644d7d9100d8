import type { Input } from "../camera/input";
import type { BundledWorld, BundleManifest } from "../world/bundle-format";
import { readWorld } from "../world/world";
import { PrintReader, writePrint } from "./album/prints";
import { BookScreen } from "./book/book-screen";
import { reportView } from "./frame";
import { Hunt } from "./hunt/hunt";
import { Notebook } from "./hunt/notebook";
import { type Job, Jobs } from "./jobs";
import { Banner } from "./play/banner";
import { type NameTag, nameTag } from "./play/name-tags";
import { PlayScreen } from "./play/play-screen";
import { wantedOnTrail } from "./play/trail-pictures";
import type { SavedView } from "./save/save-data";
import { SaveStore } from "./save/save-store";
import { saveTroubleNotice } from "./screens/notices";
import { TitleScreen } from "./screens/title-screen";
import { Sound } from "./sound/sound";
import { ScreenStack } from "./ui/screen";
import { Watch } from "./watch";

export interface Search {
  readonly hunt: Hunt;
  readonly notebook: Notebook;
  readonly tags: readonly NameTag[];
}

/** What the screens share. */
export class Game {
  readonly store = new SaveStore();
  readonly save = this.store.data;
  readonly sound = new Sound(this.save.settings);
  readonly jobs = new Jobs();
  readonly banner = new Banner();
  readonly prints = new PrintReader();
  readonly screens: ScreenStack;
  /** The open world, and its place in the bundle. */
  entry: BundledWorld;
  entryIndex: number;
  watch: Watch;
  /** Only a world with a hunt has one. */
  search: Search | undefined;
  /** The key of the last photograph taken since the game started. */
  latestPrint = "";

  private isSaveQueued = false;

  constructor(readonly bundle: BundleManifest) {
    const isNew = this.save.world === "";
    this.entryIndex = Math.max(
      0,
      bundle.worlds.findIndex((world) => world.folder === this.save.world),
    );
    this.entry = bundle.worlds[this.entryIndex];
    this.watch = new Watch(readWorld(this.entry.folder));
    this.jobs.add(this.settleIn());
    this.jobs.finish();
    this.screens = new ScreenStack(new PlayScreen(this));
    if (isNew && bundle.kind === "island") this.screens.push(new TitleScreen(this));
    else if (isNew && bundle.worlds.length > 1) this.screens.push(new BookScreen(this, "Pictures"));
    if (this.store.trouble !== undefined) this.screens.push(saveTroubleNotice(this));
  }

  frame(input: Readonly<Input>): void {
    const { screens, jobs } = this;
    screens.run(input);
    this.sound.update(input.elapsedMs);
    reportView(this.watch.view, screens.top === screens.bottom ? this.entryIndex : -1);
    if (jobs.isIdle || !jobs.work()) screens.top.work?.();
  }

  /** Changes to another picture of a gallery. */
  *open(index: number): Job {
    yield;
    const files = readWorld(this.bundle.worlds[index].folder);
    yield;
    this.save.views[this.entry.folder] = this.watch.savedView();
    this.search?.hunt.close();
    this.search = undefined;
    this.entryIndex = index;
    this.entry = this.bundle.worlds[index];
    this.watch = new Watch(files);
    yield* this.settleIn();
    this.saveSoon();
  }

  /** Opens the chapters that the finds have earned, and after the last of them today's hunt. */
  *catchUp(notebook: Notebook): Job {
    while (notebook.canOpenChapter()) {
      yield;
      notebook.openChapter();
    }
    const { year, month, day } = playdate.getTime();
    const date = year * 10000 + month * 100 + day;
    yield;
    if (notebook.isNightDue(date)) notebook.setNight(date);
    else notebook.restorePin();
    yield;
    this.watch.life?.trail.setWanted(wantedOnTrail(notebook).map((target) => target.creature ?? ""));
  }

  flyTo(view: Readonly<SavedView>): void {
    this.watch.goTo(view);
    this.screens.popToBottom();
  }

  applySettings(): void {
    this.watch.apply(this.save.settings);
    this.saveSoon();
  }

  keepPhotograph(key: string, photograph: PlaydateImage): void {
    this.latestPrint = key;
    if (this.store.isWritable) this.jobs.add(writePrint(key, photograph));
  }

  /** Saves over the next few frames. */
  saveSoon(): void {
    if (!this.isSaveQueued) this.jobs.add(this.saving());
    this.isSaveQueued = true;
  }

  saveNow(): void {
    this.saveSoon();
    this.jobs.finish();
  }

  private *saving(): Job {
    const { save, store, entry, watch } = this;
    const hadFailed = store.hasFailed;
    this.isSaveQueued = false;
    save.world = entry.folder;
    save.views[entry.folder] = watch.savedView();
    save.life = watch.life?.save();
    yield* store.write();
    if (store.hasFailed && !hadFailed)
      this.banner.warn(["The game could not be saved.", "Is the Playdate’s storage full?"]);
  }

  private *settleIn(): Job {
    const { save, watch } = this;
    const savedView = save.views[watch.folder];
    watch.apply(save.settings);
    if (savedView !== undefined) watch.goTo(savedView);
    if (save.life !== undefined) watch.life?.restore(save.life);
    yield;
    if (!Hunt.isIn(watch.folder)) return;
    yield;
    const hunt = new Hunt(watch.folder);
    const notebook = new Notebook(hunt, save);
    const start = hunt.index.start;
    if (savedView === undefined && start !== undefined) watch.view.jumpTo(start.x, start.y, start.zoom);
    this.search = { hunt, notebook, tags: hunt.index.districts.map((district) => nameTag(district)) };
    yield* this.catchUp(notebook);
  }
}
