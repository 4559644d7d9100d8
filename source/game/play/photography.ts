/** What comes of a photograph: a find, a better picture of one, a near miss or a snapshot. */
import { snapshotKey } from "../album/prints";
import type { Game, Search } from "../game";
import { judge, type Verdict } from "../hunt/grading";
import { FindScreen } from "../screens/find-screen";
import { ShutterScreen, type Sitter } from "../screens/shutter-screen";
import { TUNES } from "../sound/tunes";
import { mayShow, sightOf } from "./sights";

/** What a verdict is worth to the player, from least to most. */
const enum Worth {
  Nothing,
  Repeat,
  BetterPicture,
  NearMiss,
  Find,
}

function worthOf({ target, grade }: Verdict, search: Search): Worth {
  const stars = search.notebook.starsOf(target);
  if (stars === undefined) return grade === undefined ? Worth.NearMiss : Worth.Find;
  if (grade === undefined) return Worth.Nothing;
  return grade.stars > stars ? Worth.BetterPicture : Worth.Repeat;
}

/** The verdict that is worth most; of equals, the pinned target's, and then the nearest. */
function bestVerdict(game: Game, search: Search): Verdict | undefined {
  let best: Verdict | undefined;
  let bestScore = 0;
  for (const target of search.notebook.targets) {
    if (!mayShow(target, game.watch.view) || !search.notebook.isListed(target)) continue;
    const sight = sightOf(target, game.watch);
    const verdict = sight === undefined ? undefined : judge(target, sight, game.watch.view);
    if (verdict === undefined) continue;
    const score = worthOf(verdict, search) * 1000 - (target === search.notebook.pinned ? 0 : verdict.distance + 1);
    if (score > bestScore) [best, bestScore] = [verdict, score];
  }
  return best;
}

export function keepSnapshot(game: Game, photograph: PlaydateImage): void {
  game.keepPhotograph(snapshotKey(game.save.snapshots), photograph);
  game.save.snapshots++;
  game.saveSoon();
}

/** Files the photograph, and tells the player how it went. */
export function develop(game: Game, photograph: PlaydateImage, verdict: Verdict | undefined): void {
  const { search, banner } = game;
  const worth = search === undefined || verdict === undefined ? Worth.Nothing : worthOf(verdict, search);
  if (search !== undefined && verdict?.grade !== undefined && worth !== Worth.Repeat) {
    const { target, grade } = verdict;
    search.notebook.record(target, grade.stars);
    game.saveSoon();
    if (search.notebook.isNightly(target)) keepSnapshot(game, photograph);
    else game.keepPhotograph(target.key, photograph);
    game.jobs.add(game.catchUp(search.notebook));
    banner.dismiss();
    game.screens.push(new FindScreen(game, search, { ...verdict, grade, photograph, isNew: worth === Worth.Find }));
    return;
  }
  keepSnapshot(game, photograph);
  if (verdict?.fault !== undefined) {
    game.sound.play(TUNES.nearMiss);
    banner.say(["There is something here…", verdict.fault]);
  } else if (worth === Worth.Repeat) {
    banner.say(["You have that one already."]);
  } else {
    banner.say([search === undefined ? "Kept in the album." : "Nothing from the notebook. Kept in the album."]);
  }
}

export function takePhotograph(game: Game): void {
  const { watch, search } = game;
  const sitter: Sitter = { isPosed: () => watch.settleLife(), draw: () => watch.life?.drawCreatures(watch.view) };
  const onTaken = (photograph: PlaydateImage): void =>
    develop(game, photograph, search === undefined ? undefined : bestVerdict(game, search));
  game.sound.play(TUNES.shutter);
  game.screens.push(new ShutterScreen(game, sitter, onTaken));
}
