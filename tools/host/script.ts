import { BUTTONS, type ButtonName, type FrameInput } from "./sdk/input";

/** One line of a script: an input, held for some frames. */
export interface Step {
  readonly frames: number;
  readonly input: FrameInput;
}

/** Over five hours at 50 frames a second. */
export const MOST_FRAMES = 1_000_000;
/** The device takes a faster turn for one in the other direction. */
const FASTEST_CRANK = 180;

function parseCrank(degrees: string): number {
  const value = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(degrees) ? Number(degrees) : NaN;
  if (Math.abs(value) < FASTEST_CRANK) return value;
  throw new Error(`"crank=${degrees}" needs a number of degrees under ${FASTEST_CRANK} either way, such as crank=-7.5`);
}

function parseStep(line: string): Step {
  const [count, ...words] = line
    .toLowerCase()
    .replace(/\s*=\s*/g, "=")
    .split(/\s+/);
  if (!/^\d+$/.test(count)) throw new Error(`a step starts with a whole count of frames, not "${count.slice(0, 40)}"`);
  let buttons = 0;
  let crank: number | undefined;
  let docked = false;
  for (const word of words) {
    if (Object.hasOwn(BUTTONS, word)) buttons |= BUTTONS[word as ButtonName];
    else if (word === "docked") docked = true;
    else if (!word.startsWith("crank=")) {
      throw new Error(`"${word.slice(0, 40)}" is not one of ${Object.keys(BUTTONS).join(", ")}, docked or crank=N`);
    } else if (crank === undefined) crank = parseCrank(word.slice("crank=".length));
    else throw new Error("crank is given twice");
  }
  if (docked && crank !== undefined && crank !== 0) throw new Error("a docked crank cannot turn");
  return { frames: Number(count), input: { buttons, crank, docked } };
}

/** Reads lines such as `30 right down` and `10 b crank=-6  # darker`. The name is for messages. */
export function parseScript(text: string, name: string = "The script"): Step[] {
  const steps: Step[] = [];
  let frames = 0;
  text.split(/\r\n|\r|\n/).forEach((line, index) => {
    const step = line.replace(/#.*/s, "").trim();
    if (step === "") return;
    try {
      steps.push(parseStep(step));
    } catch (error) {
      throw new Error(`${name}, line ${index + 1}: ${(error as Error).message}.`, { cause: error });
    }
    frames += steps[steps.length - 1].frames;
  });
  if (frames === 0) throw new Error(`${name} has no frames. Write a step such as "30 right".`);
  if (frames > MOST_FRAMES) throw new Error(`${name} has ${frames} frames, and the limit is ${MOST_FRAMES}.`);
  return steps;
}
