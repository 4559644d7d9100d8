/** The commands. Each loads its code only when it runs, and reports a failure by throwing. */
import { Command } from "commander";
import { version } from "../../package.json";
import type { BenchOptions } from "../bench/main";
import type { BakeOptions } from "./bake";
import type { BuildOptions } from "./build";
import type { PlayOptions } from "./play";
import type { RunOptions } from "./run";

const program = new Command("nightglass")
  .description("Play Nightglass, or bake your own pictures into a Playdate bundle")
  .version(version);

program
  .command("build")
  .description("build the game as dist/Nightglass.pdx and its zip")
  .option("--pdc", "stage dist/source and compile it with Panic's pdc")
  .option("--no-zip", "skip the zip")
  .action(async (options: BuildOptions) => (await import("./build")).build(options));

program
  .command("simulator")
  .description("build the game and open it in Panic's Simulator")
  .option("--pdc", "compile it with Panic's pdc")
  .action(async (options: Pick<BuildOptions, "pdc">) => (await import("./build")).simulate(options));

program
  .command("bake")
  .description("make a bundle of your own pictures")
  .argument("<pictures...>", "JPEG, PNG, TIFF, WebP, AVIF or Radiance .hdr files, or folders of them")
  .requiredOption("--out <name.pdx>", "the bundle to write, which also names it")
  .option("--wrap", "join the right edge to the left, for a 360-degree panorama")
  .option("--targets <file.csv>", "make a hunt, from rows of name, x, y, size and clue")
  .option("--max-size <megabytes>", "scale the pictures down until the bundle fits")
  .option("--pdc", "compile it with Panic's pdc")
  .action(async (pictures: string[], options: BakeOptions) => (await import("./bake")).bake(pictures, options));

program
  .command("play")
  .description("play a bundle in your browser")
  .argument("[pdx]", "the bundle's folder (default: the island, built from source)")
  .option("--port <number>", "the port on 127.0.0.1; 0 picks any (default: 4240, or the next free one)")
  .action(async (pdx: string | undefined, options: PlayOptions) => (await import("./play")).play(pdx, options));

program
  .command("run")
  .description("run a bundle's bytecode with no window")
  .argument("<pdx>", "the bundle's folder")
  .option("--script <file>", "the input to play (default: 50 frames with none)")
  .option("--view <x,y,zoom,exposure>", "start on this spot, with the world alone on the screen")
  .option("--arg <key=value>", "a launch argument; may be repeated", (next, all: string[] = []) => [...all, next])
  .option("--data <folder>", "the save folder (default: an empty one that is thrown away)")
  .option("--costs <costs>", "nominal, pessimistic, or the report of a self-test", "nominal")
  .option("--date <date>", "the date at launch, such as 2027-06-21 or 2027-06-21T23:30")
  .option("--shot <file.png>", "save the last frame")
  .option("--gif <file.gif>", "save the whole run")
  .option("--report <file.json>", "save each frame's hash, cost and view")
  .option("--profile", "print modelled time by TypeScript function")
  .action(async (pdx: string, options: RunOptions) => (await import("./run")).run(pdx, options));

program
  .command("diff")
  .description("count the pixels that differ between two PNG files, and exit with 1 if any do")
  .argument("<a.png>")
  .argument("<b.png>")
  .action(async (first: string, second: string) => (await import("./diff")).diff(first, second));

program
  .command("bench")
  .description("in a checkout: print the tables of docs/performance.md")
  .option("--seed <number>", "picks the routes", "1")
  .option("--picture <file>", "a photograph to measure as well as the island")
  .option("--only <words>", "print only the tables whose titles hold these words")
  .action(async (options: BenchOptions) => (await import("../bench/main")).bench(options));

program
  .command("check", { hidden: true })
  .description("in a checkout: lint, type-check and test")
  .argument("[filters...]", "run only the tests whose paths hold one of these, and nothing else")
  .action(async (filters: string[]) => (await import("./check")).check(filters));

await program.parseAsync();
