import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { bitmapFromPng, bitmapToPng } from "../../../tools/pack/png";
import { writeBundle } from "../../../tools/pack/write-bundle";
import { nightglass } from "../../support/command";
import { scratchFolder } from "../../support/scratch";
import { corner, luaBundle, picture } from "../host/lua-bundle";

/** A dot that the right button moves. It saves its place on exit, and prints its launch arguments. */
const DOT = `playdate.display.setRefreshRate(50) print(table.unpack(playdate.argv))
  local view = json.decodeFile("saves/view.json") or {x = 0, y = 0, zoom = 0, exposure = 0} nightglassView = view
  function playdate.update()
    local held = playdate.getButtonState() assert(held ~= 32, "A was pressed")
    if held == 2 then view.x = view.x + 1 end
    gfx.clear(WHITE) gfx.fillRect(view.x, 0, 1, 1)
  end
  function playdate.gameWillTerminate()
    file.mkdir("saves") local f = file.open("saves/view.json", file.kFileWrite) f:write(json.encode(view)) f:close()
  end`;

function workspace(files: Record<string, string | Uint8Array> = {}) {
  const cwd = scratchFolder();
  writeBundle(join(cwd, "dot.pdx"), luaBundle(DOT));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(cwd, name), contents);
  return {
    path: (name) => join(cwd, name),
    read: (name) => readFileSync(join(cwd, name)),
    command: (line: string) => nightglass(line.split(" "), { cwd }),
  };
}

describe("run", () => {
  it("plays a script as Notepad saves it, and writes the shot, the GIF and the report", async () => {
    const { command, read } = workspace({ "s.txt": "\ufeff2 right # go\r\n1\r\n" });
    expect(command("run dot.pdx --script s.txt --shot out/a.png --gif a.gif --report a.json").status).toBe(0);
    expect(corner(bitmapFromPng(read("out/a.png")), 4, 1)).toEqual(["..#."]);
    expect(await sharp(read("a.gif")).metadata()).toMatchObject({ width: 400, pages: 3, delay: [20, 20, 20] });
    const { peakBytes, frames } = JSON.parse(String(read("a.json")));
    expect(peakBytes).toBeGreaterThan(10_000);
    expect(Object.keys(frames[0])).toEqual([
      "hash",
      "ms",
      "luaInstructions",
      "allocatedBytes",
      "draws",
      "filesOpened",
      "view",
    ]);
    expect(frames.map(({ view, draws }) => [view[0], draws])).toEqual([
      [1, 2],
      [2, 2],
      [2, 2],
    ]);
    expect([frames[0].hash === frames[1].hash, frames[1].hash === frames[2].hash]).toEqual([false, true]);
  });

  it("plays 50 frames by default, and passes the view and arguments on", () => {
    const { stdout } = workspace().command("run dot.pdx --arg a=1 --arg b=2 --view -5,99999999999,2,3");
    expect(stdout).toMatch(/^a=1\tb=2\tview=-5,999999999,2,3\n50 frames/);
  });

  it("keeps saves in --data, and leaves other files there alone", () => {
    const { command, read, path } = workspace({ "s.txt": "3 right" });
    mkdirSync(path("data"));
    writeFileSync(path("data/notes.txt"), "mine");
    for (const data of [" --data data", "", " --data data"]) command(`run dot.pdx --script s.txt${data}`);
    expect([JSON.parse(String(read("data/saves/view.json"))).x, String(read("data/notes.txt"))]).toEqual([6, "mine"]);
  });

  it("takes its costs from a self-test's report", () => {
    const { command } = workspace({ "device.json": JSON.stringify({ costs: { fillRect: { call: 5014 } } }) });
    expect(command("run dot.pdx").stdout).toContain("mean 1.2 ms");
    expect(command("run dot.pdx --costs device.json").stdout).toContain("mean 6.2 ms");
  });

  it.each([
    ["run none.pdx", "no bundle at none.pdx"],
    ["run a.txt", "a.txt is a file"],
    ["run dot.pdx --script none.txt", "the script none.txt does not exist"],
    ["run dot.pdx --script wide.txt", "save it again as UTF-8"],
    ["run dot.pdx --script a.txt --shot a.png", "in frame 3, main.lua:4: A was pressed"],
    ["run dot.pdx --view 1,2,3", "--view takes four whole numbers"],
    ["run dot.pdx --arg speed", "--arg takes KEY=VALUE"],
    ["run dot.pdx --date 2027-02-30", "--date takes a date"],
    ["run dot.pdx --costs cheap", "--costs takes nominal, pessimistic"],
    ["run dot.pdx --costs bad.json", 'at "costs.luaCall"'],
    ["run dot.pdx --data a.txt", "a.txt is a file"],
    ["run dot.pdx --shot dot.pdx", "dot.pdx is a folder"],
  ])("answers `%s` with one message", (line, message) => {
    const files = {
      "a.txt": "2\n1 a",
      "wide.txt": Buffer.from("\ufeff1 a", "utf16le"),
      "bad.json": '{"costs":{"luaCall":-1}}',
    };
    const { command, path } = workspace(files);
    const { status, stderr } = command(line);
    expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(message)]]);
    expect(existsSync(path("a.png"))).toBe(false);
  });
});

describe("diff", () => {
  const png = (...rows: string[]) => bitmapToPng(picture(...rows));

  it("counts the pixels that differ and names the first, however the files store them", async () => {
    const asRgb = await sharp(png("#..", "...")).toColourspace("srgb").png().toBuffer();
    const { command } = workspace({ "a.png": png("#..", "..."), "b.png": png("#.#", "#.."), "c.png": asRgb });
    expect(command("diff a.png b.png")).toMatchObject({ status: 1, stdout: "2 pixels differ; the first is at 2,0\n" });
    expect(command("diff a.png c.png")).toMatchObject({ status: 0, stdout: "0 pixels differ\n" });
  });

  it("refuses pictures of different sizes, and what is not a PNG", () => {
    const { command } = workspace({ "a.png": png("#."), "b.png": png("#"), "c.png": "text" });
    expect(command("diff a.png b.png")).toMatchObject({ status: 1, stderr: "error: a.png is 2x1, but b.png is 1x1\n" });
    expect(command("diff a.png c.png")).toMatchObject({ status: 1, stderr: "error: c.png is not a whole PNG file\n" });
  });
});
