import { buildGame } from "../../tools/pack/bundle";
import type { BundleFiles } from "../../tools/pack/formats";

let game: Promise<BundleFiles> | undefined;

/** The game's files. Only the first test to ask builds them: other processes wait, then read the build cache. */
export function builtGame() {
  return (game ??= buildGame());
}
