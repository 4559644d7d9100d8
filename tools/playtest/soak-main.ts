/** `npm run soak`: the bot finishes the game, and then random input plays on with the album full. */
import { Command, InvalidArgumentError } from "commander";
import { buildIsland } from "../../assets/island";
import { CHARACTERS } from "../../assets/island/life/characters";
import { ISLAND_FOLDER } from "../../source/world/bundle-format";
import { buildGame } from "../pack/bundle";
import "../pack/lua-shims";
import { answersIn, Bot } from "./bot";
import { hauntsOf } from "./haunts";
import { Pilot } from "./pilot";
import { SCREEN_SIGNS, Soak } from "./soak";

const SAMPLES = 20;
const MOST_BYTES = 8_000_000;
/** How far the last quarter's memory may rise above the first half's, as the caches find their fullest. */
const SLACK_BYTES = 100_000;

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

const { frames, seed } = new Command("soak")
  .option("--frames <count>", "frames of random input", wholeNumber, 200_000)
  .option("--seed <number>", "picks the input", wholeNumber, 1)
  .parse()
  .opts<{ frames: number; seed: number }>();

const game = await buildGame();
const pilot = new Pilot(game);
new Bot(pilot, answersIn(game, ISLAND_FOLDER), hauntsOf(buildIsland(), CHARACTERS)).playAll();
const smoothShare = (): string => `${((100 * pilot.smoothFrames) / pilot.frames).toFixed(1)}% within 20 ms`;
console.log(`The bot finished the game in ${pilot.frames} frames, ${smoothShare()}.`);

const soak = new Soak(pilot, seed);
const held = Array.from({ length: SAMPLES }, () => {
  soak.play(frames / SAMPLES);
  pilot.host.collectGarbage();
  console.log(`Frame ${pilot.frames}: ${pilot.host.liveBytes} bytes held, ${pilot.host.peakBytes} at the peak`);
  return pilot.host.liveBytes;
});
console.log(`In all, ${smoothShare()}.`);
for (const [name, { ms, during }] of Object.entries({
  "": pilot.slowest,
  " that opened no file": pilot.slowestWithoutFiles,
})) {
  console.log(`Slowest frame${name}: ${ms.toFixed(1)} ms, modelled, after "${during}"`);
}

const growth = Math.min(...held.slice(-SAMPLES / 4)) - Math.max(...held.slice(0, SAMPLES / 2));
const failures = [
  ...pilot.overflows,
  ...[...pilot.stalls].map((during) => `a frame passed 33 ms after "${during}"`),
  ...Object.keys(SCREEN_SIGNS).flatMap((name) =>
    soak.visited.has(name) ? [] : [`the ${name} screen was never reached`],
  ),
  ...(growth > SLACK_BYTES ? [`memory grew by ${growth} bytes`] : []),
  ...(pilot.host.peakBytes > MOST_BYTES ? [`memory passed ${MOST_BYTES} bytes`] : []),
];
for (const failure of failures) console.error(`Failed: ${failure}`);
process.exitCode = failures.length > 0 ? 1 : 0;
