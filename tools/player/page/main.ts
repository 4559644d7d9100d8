import "../../pack/lua-shims";
import { unzipSync } from "fflate";
import { ROUTES, type BuildStatus } from "../routes";
import { element, onClick, onToggle, showNotice, showStatus } from "./dom";
import { listenToKeyboard } from "./keyboard";
import { keepPixelsCrisp } from "./layout";
import { Marker } from "./marker";
import { Player } from "./player";
import { listenToPointers } from "./pointer";

function wireButtons(player: Player): void {
  onClick("menu-button", () => player.toggleMenu());
  onClick("notice-restart", () => player.launch());
  onClick("screenshot", () => player.screenshot());
  onClick("download-saves", () => player.saves?.download());
  onClick("erase-saves", () => {
    if (confirm(`Erase everything that ${document.title} has saved in this browser?`)) player.eraseSaves();
  });
  onToggle("dock", (docked) => (player.controls.docked = docked));
  onToggle("mute", (muted) => player.speaker.setMuted(muted));
  onToggle("show-costs", (shown) => (element("cost-panel").hidden = !shown));
}

function showFailure(error: unknown): void {
  showNotice("The player could not start", String(error));
}

/** Launches the server's bundle, and again whenever there is a new one. */
function followServer(player: Player, marker: Marker): void {
  let latest: string | undefined;
  const load = async (version: string): Promise<void> => {
    const zip = await (await fetch(ROUTES.bundle)).arrayBuffer();
    if (version !== latest) return;
    const bundle = new Map(Object.entries(unzipSync(new Uint8Array(zip))));
    player.launch(bundle);
    marker.open(bundle, player.saves?.bundleId ?? "");
  };

  const events = new EventSource(ROUTES.events);
  events.addEventListener("error", () => showStatus("The server has stopped. You can play on until you reload."));
  events.addEventListener("message", ({ data }: MessageEvent<string>) => {
    const { version, building, problem } = JSON.parse(data) as BuildStatus;
    showStatus(
      building ? "Building…" : problem === undefined ? "" : "The latest build failed: this is the one before.",
    );
    if (problem !== undefined) showNotice("The build failed", problem, true);
    if (version !== latest) load((latest = version)).catch(showFailure);
  });
}

async function start(): Promise<void> {
  keepPixelsCrisp();
  const marker = new Marker();
  const player = new Player(await WebAssembly.compileStreaming(fetch(ROUTES.lua)), (host) => marker.follow(host));
  listenToKeyboard(player.controls);
  listenToPointers(player.controls);
  wireButtons(player);
  document.addEventListener("visibilitychange", () => player.setLocked(document.hidden));
  followServer(player, marker);

  const tick = (nowMs: number): void => {
    player.tick(nowMs);
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}

start().catch(showFailure);
