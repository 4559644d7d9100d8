import { PNG } from "pngjs";
import { readUserFile } from "./user-files";

const MOST_PNG_BYTES = 100_000_000;
const CHANNELS = 4;

function readPng(path: string): PNG {
  const bytes = readUserFile(path, "picture", MOST_PNG_BYTES);
  try {
    return PNG.sync.read(bytes);
  } catch (error) {
    throw new Error(`${path} is not a whole PNG file`, { cause: error });
  }
}

/** Compares colours as 8-bit RGBA, however each file stores them. */
export function diff(firstPath: string, secondPath: string): void {
  const [first, second] = [firstPath, secondPath].map(readPng);
  const [firstSize, secondSize] = [first, second].map(({ width, height }) => `${width}x${height}`);
  if (firstSize !== secondSize) throw new Error(`${firstPath} is ${firstSize}, but ${secondPath} is ${secondSize}`);

  let count = 0;
  let earliest = 0;
  for (let pixel = first.width * first.height - 1; pixel >= 0; pixel--) {
    if (first.data.readUInt32BE(pixel * CHANNELS) === second.data.readUInt32BE(pixel * CHANNELS)) continue;
    count++;
    earliest = pixel;
  }
  const place = `${earliest % first.width},${Math.floor(earliest / first.width)}`;
  console.log(
    `${count} ${count === 1 ? "pixel differs" : "pixels differ"}${count > 0 ? `; the first is at ${place}` : ""}`,
  );
  if (count > 0) process.exitCode = 1;
}
