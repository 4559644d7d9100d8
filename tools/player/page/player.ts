import { GameError, Host } from "../../host";
import { decodePdxInfo, PDXINFO_FILE, type BundleFiles } from "../../pack/formats";
import { Controls } from "./controls";
import { CostGraph } from "./cost-graph";
import { element, hideNotice, showNotice } from "./dom";
import { Gamepads } from "./gamepads";
import { Saves } from "./saves";
import { saveScreenshot, showFrame } from "./screen";
import { Speaker } from "./speaker";
import { SystemMenu, type MenuRow } from "./system-menu";

/** After a longer stall the game drops the time, and does not race to make it up. */
const MOST_CATCH_UP_MS = 100;

/** The running game: it paces the host's frames, and stands in for the device's system. */
export class Player {
  readonly controls = new Controls();
  readonly speaker = new Speaker();
  saves: Saves | undefined;
  private readonly gamepads = new Gamepads(this.controls);
  private readonly graph = new CostGraph();
  private bundle: BundleFiles = new Map();
  private host: Host | undefined;
  private menu: SystemMenu | undefined;
  private reduceFlashing = matchMedia("(prefers-reduced-motion: reduce)").matches;
  private nextFrameAt = 0;
  private framesPlayed = 0;
  /** The button that closed the menu is hidden from the game until it is let go. */
  private swallowed = 0;

  constructor(
    private readonly lua: WebAssembly.Module,
    private readonly afterFrames: (host: Host) => void,
  ) {}

  /** Lets any running game save and exit, then starts this bundle, or the same one again. */
  launch(bundle: BundleFiles = this.bundle): void {
    this.withHost((host) => host.exit());
    this.stop();
    this.bundle = bundle;
    const info = decodePdxInfo(bundle.get(PDXINFO_FILE) ?? new Uint8Array());
    const { name = "Untitled", description = "", bundleID = name } = info;
    document.title = element("name").textContent = name;
    element("description").textContent = description;
    this.guarded(() => {
      this.saves = new Saves(bundleID);
      this.host = new Host(this.lua, bundle, {
        data: this.saves.folder,
        date: new Date(),
        utcOffsetMinutes: -new Date().getTimezoneOffset(),
        reduceFlashing: this.reduceFlashing,
        onSound: (event) => this.speaker.play(event),
        onPrint: console.log,
      });
      hideNotice();
    });
  }

  eraseSaves(): void {
    this.stop();
    this.saves?.erase();
    this.launch();
  }

  /** Plays the frames that have come due. Displays seldom run at the game's rate, so that may be none, or several. */
  tick(nowMs: number): void {
    this.gamepads.poll();
    this.nextFrameAt = Math.max(this.nextFrameAt, nowMs - MOST_CATCH_UP_MS);
    this.withHost((host) => {
      if (this.nextFrameAt > nowMs) return;
      while (this.host === host && this.nextFrameAt <= nowMs) this.nextFrameAt += this.playFrame(host);
      showFrame((this.menu && host.menuImage) ?? host.frame);
      this.graph.draw(host.framePeriodMs, host.liveBytes);
      Object.assign(element("screen").dataset, { frames: this.framesPlayed, view: host.view ?? "" });
      this.afterFrames(host);
    });
  }

  toggleMenu(): void {
    if (this.menu) {
      this.hideMenu();
      this.withHost((host) => host.closeMenu());
      return;
    }
    this.withHost((host) => {
      host.openMenu();
      this.speaker.setPaused(true);
      const menu: SystemMenu = new SystemMenu(
        () => this.menuRows(host),
        () => this.menu === menu && this.toggleMenu(),
      );
      this.menu = menu;
    });
  }

  /** A hidden page counts as a locked device, which makes the game save. */
  setLocked(locked: boolean): void {
    this.speaker.setPaused(locked || this.menu !== undefined);
    this.withHost((host) => {
      host.setDate(new Date());
      if (locked) host.lock();
      else host.unlock();
    });
  }

  screenshot(): void {
    if (this.host) saveScreenshot(this.host.frame, `${document.title}-${this.framesPlayed}.png`);
  }

  /** Returns how long the frame lasts. */
  private playFrame(host: Host): number {
    const input = this.controls.nextFrame();
    if (this.menu) {
      this.swallowed = input.buttons;
      this.menu.update(input.buttons);
      return host.framePeriodMs;
    }
    this.swallowed &= input.buttons;
    const stats = host.step({ ...input, buttons: input.buttons & ~this.swallowed });
    this.framesPlayed++;
    this.graph.add(stats);
    return Math.max(host.framePeriodMs, element<HTMLInputElement>("device-speed").checked ? stats.ms : 0);
  }

  private menuRows(host: Host): MenuRow[] {
    const toggleFlashing = (): void => host.setReduceFlashing((this.reduceFlashing = !this.reduceFlashing));
    return [
      ...host.menuEntries.map(({ title, value }) => ({ title, value, pick: () => host.chooseMenuItem(title) })),
      { title: "reduce flashing", value: this.reduceFlashing, pick: toggleFlashing },
      { title: "restart", pick: () => this.launch() },
    ];
  }

  private hideMenu(): void {
    this.menu?.hide();
    this.menu = undefined;
    this.speaker.setPaused(false);
  }

  private stop(): void {
    this.host = undefined;
    this.hideMenu();
    this.speaker.reset();
  }

  private withHost(action: (host: Host) => void): void {
    const { host } = this;
    if (host) this.guarded(() => action(host));
  }

  private guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.stop();
      const traceback = error instanceof GameError ? `\n\n${error.traceback}` : "";
      showNotice("The game stopped", `${(error as Error).message}${traceback}`, true);
    }
    this.saves?.flush();
  }
}
