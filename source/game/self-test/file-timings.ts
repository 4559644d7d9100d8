import { openFile } from "../../world/files";
import { loadImageTable } from "../ui/images";
import { removeScratch, scratchPath, writeFile } from "./scratch";
import { NOISY_PLATE, PLAIN_PLATE, PLATES_IN_FOLDER, SCRATCH_FOLDER } from "./self-test-format";
import { cost, ratio, type Stopwatch, type Timing } from "./stopwatch";

const files = playdate.file;

const REPEATS = 3;
const CROWD = 40;
const WRITTEN_BYTES = 4096;

/** These take milliseconds, beside which their few instructions are lost. */
function time(stopwatch: Stopwatch, action: () => void): Timing {
  return stopwatch.time({ action, repeats: REPEATS, instructions: 0 });
}

function openUs(stopwatch: Stopwatch, path: string): Timing {
  return time(stopwatch, () => openFile(path).close());
}

/** Opens the only file of a folder, and then the last of many. */
function* timeOpening(stopwatch: Stopwatch): Timing<{ fileOpen: number; perEntryInFolder: number }> {
  yield* removeScratch();
  files.mkdir(SCRATCH_FOLDER);
  writeFile(scratchPath("0"), "x");
  const aloneUs = yield* openUs(stopwatch, scratchPath("0"));
  for (const index of $range(1, CROWD)) {
    writeFile(scratchPath(`${index}`), "x");
    yield;
  }
  const crowdedUs = yield* openUs(stopwatch, scratchPath(`${CROWD}`));
  const perEntryInFolder = cost(ratio(crowdedUs - aloneUs, CROWD));
  return { fileOpen: cost(aloneUs - perEntryInFolder), perEntryInFolder };
}

function* byteWrittenUs(stopwatch: Stopwatch): Timing {
  const path = scratchPath("0");
  const bytes = string.rep("x", 1 + WRITTEN_BYTES);
  const shortUs = yield* time(stopwatch, () => writeFile(path, "x"));
  const longUs = yield* time(stopwatch, () => writeFile(path, bytes));
  return cost(ratio(longUs - shortUs, WRITTEN_BYTES));
}

/** Two plates inflate to the same size, so the difference between their loads is the cost of reading. */
export function* timeFiles(stopwatch: Stopwatch, plateBytes: number): Timing<object> {
  const { fileOpen, perEntryInFolder } = yield* timeOpening(stopwatch);
  const byteWritten = yield* byteWrittenUs(stopwatch);
  const table = loadImageTable(PLAIN_PLATE);
  const plainUs = yield* time(stopwatch, () => void table.load(PLAIN_PLATE));
  const noisyUs = yield* time(stopwatch, () => void table.load(NOISY_PLATE));
  const plainBytes = files.getSize(`${PLAIN_PLATE}.pdt`);
  const byteRead = cost(ratio(noisyUs - plainUs, files.getSize(`${NOISY_PLATE}.pdt`) - plainBytes));
  const inflatingUs = plainUs - fileOpen - PLATES_IN_FOLDER * perEntryInFolder - plainBytes * byteRead;
  return { fileOpen, perEntryInFolder, byteWritten, byteRead, byteInflated: cost(ratio(inflatingUs, plateBytes)) };
}
