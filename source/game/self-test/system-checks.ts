import { clockUs } from "../../imaging/budget";
import { PlateSlot } from "../../imaging/plate";
import { PLANES, TILE_WIDTH } from "../../imaging/plate-format";
import { openFile, readAt, readFile } from "../../world/files";
import { loadImageTable } from "../ui/images";
import { WHITE } from "../ui/shapes";
import { type Check, listed } from "./check";
import { scratchPath, writeFile } from "./scratch";
import { NOISY_PLATE, PLAIN_PLATE } from "./self-test-format";
import { sketch, textOf } from "./sketches";

const gfx = playdate.graphics;
const files = playdate.file;
const CLOCK_FRAMES = 10;

function seekAndRead(): string {
  const path = scratchPath("bytes");
  writeFile(path, string.pack("<I2i4", 0xff00, -2));
  const file = openFile(path);
  const [second] = string.unpack("<i4", readAt(file, 2, 4));
  const [first] = string.unpack("<I2", readAt(file, 0, 2));
  file.close();
  return listed([first, second, files.getSize(path)]);
}

function rewrite(): string {
  const path = scratchPath("twice");
  writeFile(path, "a long text");
  writeFile(path, "short");
  return readFile(path);
}

function missingFiles(): string {
  const path = scratchPath("missing");
  const [file] = files.open(path, files.kFileRead);
  const [image] = gfx.image.new(path);
  return listed([files.exists(path), file === undefined, image === undefined]);
}

function storedImage(): string {
  const path = scratchPath("image.pdi");
  playdate.datastore.writeImage(sketch("#.#/..#"), path);
  const image = playdate.datastore.readImage(path);
  return image === undefined ? "nothing" : textOf(image);
}

function exportedGif(): string {
  const path = scratchPath("image.gif");
  playdate.datastore.writeImage(sketch("#."), path);
  return string.sub(readFile(path), 1, 3);
}

function jsonRoundTrip(): string {
  const value = json.decode(json.encode({ list: [-2147483647, 0], text: 'é"' })) as { list: number[]; text: string };
  return listed([value.list[0], value.list.length, value.text, json.decode("{") === undefined]);
}

function topRow(image: PlaydateImage): string {
  let row = "";
  for (const x of $range(0, TILE_WIDTH - 1, 4)) row += image.sample(x, 0) === WHITE ? "." : "#";
  return row;
}

/** The tile cache refills its tables, some of them after their planes were masked. */
function refilledTable(): string {
  const slot = new PlateSlot();
  slot.load(PLAIN_PLATE);
  const plain = topRow(slot.images[0]);
  slot.images[0].setMaskImage(slot.images[PLANES - 1]);
  slot.images[0].removeMask();
  slot.load(NOISY_PLATE);
  const noisy = topRow(loadImageTable(NOISY_PLATE).getImage(1) as PlaydateImage);
  return listed([slot.images.length, topRow(slot.images[0]) === noisy, noisy !== plain]);
}

/** Loading is paced by a clock that must run inside a frame, and presses are timed by one that runs across them. */
function* clocks(): Generator<undefined, string, undefined> {
  const startedUs = clockUs();
  gfx.clear(WHITE);
  const advancesInFrame = clockUs() > startedUs;
  const startedMs = playdate.getCurrentTimeMilliseconds();
  for (const _ of $range(1, CLOCK_FRAMES)) yield;
  const tookMs = playdate.getCurrentTimeMilliseconds() - startedMs;
  return listed([advancesInFrame, tookMs >= CLOCK_FRAMES * 10 && tookMs <= CLOCK_FRAMES * 100]);
}

export function systemChecks(): Check[] {
  return [
    { name: "Seeking in a file", expected: "65280,-2,6", observe: seekAndRead },
    { name: "Rewriting a file", expected: "short", observe: rewrite },
    { name: "Missing files", expected: "false,true,true", observe: missingFiles },
    { name: "Storing an image", expected: "#.#/..#", observe: storedImage },
    { name: "Exporting a GIF", expected: "GIF", observe: exportedGif },
    { name: "JSON", expected: '-2147483647,2,é",true', observe: jsonRoundTrip },
    { name: "Refilling an image table", expected: `${PLANES},true,true`, observe: refilledTable },
    { name: "Clocks", expected: "true,true", observe: clocks },
  ];
}
