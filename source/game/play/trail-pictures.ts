/** What the trail cameras are waiting for, and opening what they have caught. */
import type { Life } from "../../world/life/life";
import type { Shot } from "../../world/life/shot";
import type { TrailCamera } from "../../world/life/trail-cameras";
import { Album } from "../album/album";
import type { Game } from "../game";
import { judge } from "../hunt/grading";
import type { Target } from "../hunt/hunt-format";
import type { Notebook } from "../hunt/notebook";
import { trailAdvice } from "../hunt/trail-advice";
import { PrintScreen } from "../screens/print-screen";
import { ShutterScreen } from "../screens/shutter-screen";
import { develop, keepSnapshot } from "./photography";

export function wantedOnTrail(notebook: Notebook): Target[] {
  return notebook.targets.filter((target) => target.method === "trail" && notebook.isOpen(target));
}

/** The index of a camera that holds a wanted picture, or -1. */
export function luckyCamera({ trail }: Life): number {
  return trail.cameras.findIndex(({ shot }) => shot !== undefined && trail.isWanted(shot));
}

/** What the player should do next about a camera. */
export function adviceOn({ search }: Game, life: Life, camera: TrailCamera): readonly string[] {
  if (camera.shot !== undefined && life.trail.isWanted(camera.shot)) {
    return ["This camera has caught something rare.", "Open its picture from the notebook."];
  }
  return trailAdvice(camera, search === undefined ? [] : wantedOnTrail(search.notebook), life.population);
}

/** Composes the camera's picture, by taking the view there and back again, and empties the camera. */
export function openTrailPicture(game: Game, life: Life, camera: TrailCamera, shot: Shot): void {
  const { watch, search, screens } = game;
  const { view, world } = watch;
  const wanted = search === undefined ? [] : wantedOnTrail(search.notebook);
  const target = wanted.find((each) => each.creature === shot.name);
  const before = watch.savedView();
  watch.goTo([shot.x, shot.y, world.manifest.zooms - 1, (target?.exposure ?? world.manifest.exposure) - shot.light]);
  const onTaken = (photograph: PlaydateImage): void => {
    const sight = { x: shot.x, y: shot.y, lift: shot.light, countsAnywhere: true };
    const verdict = target === undefined ? undefined : judge(target, sight, view);
    watch.goTo(before);
    camera.shot = undefined;
    if (verdict?.grade !== undefined) {
      develop(game, photograph, verdict);
    } else {
      keepSnapshot(game, photograph);
      screens.push(new PrintScreen(game, new Album(game, game.latestPrint)));
    }
  };
  screens.push(new ShutterScreen(game, { isPosed: () => true, draw: () => life.drawShot(view, shot) }, onTaken));
}
