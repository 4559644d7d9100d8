/** The commands. Each loads its code only when it runs, and reports a failure by throwing. */
import { Command } from "commander";
import { version } from "../../package.json";
import type { BuildOptions } from "./build";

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
  .command("check", { hidden: true })
  .description("in a checkout: lint, type-check and test")
  .argument("[filters...]", "run only the tests whose paths hold one of these, and nothing else")
  .action(async (filters: string[]) => (await import("./check")).check(filters));

await program.parseAsync();
