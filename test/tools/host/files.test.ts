import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { DataFolder, PowerCut } from "../../../tools/host";
import { evaluate, launch } from "./lua-bundle";

const bytesOf = (text) => new TextEncoder().encode(text);
const textOf = (data, path) => new TextDecoder().decode(data.entries.get(path));
const SAVE = 'local f = file.open("save", file.kFileWrite) local count, problem = f:write("hello") f:close()';

describe("files", () => {
  it("are read from the data folder before the bundle", () => {
    const files = { a: bytesOf("bundle"), b: bytesOf("bundle") };
    const data = new DataFolder([["a", bytesOf("data")]]);
    const source = 'return (file.open("a", 3):read(9)), file.open("b", 3):read(9)';
    expect(evaluate(source, files, { data })).toEqual(["data", "bundle", 6]);
  });

  it("keep every byte value, and can be appended to", () => {
    const source = `local f = file.open("a", file.kFileWrite) f:write("\\0\\255") f:close()
      f = file.open("a", file.kFileAppend) f:write("\\200") f:close()
      return file.getSize("a"), file.open("a", file.kFileRead):read(9):byte(1, -1)`;
    expect(evaluate(source)).toEqual([3, 0, 255, 200]);
  });

  it("give a reason when missing, and make no folders", () => {
    const source = 'return select(2, file.open("a", 3)), select(2, file.open("x/a", 4)), select(2, gfx.image.new("a"))';
    expect(evaluate(source)).toEqual(["No such file", "No such file", "file a.pdi not found: No such file"]);
  });

  it("are listed, and deleted before their folder can be", () => {
    const source = `file.mkdir("x/y") file.open("x/a", 4):close()
      return file.listFiles("x"), file.delete("x"), file.delete("x/a"), file.exists("x/a"), file.exists("x/y")`;
    expect(evaluate(source)).toEqual([["a", "y/"], false, true, false, true]);
  });

  it("can be open 64 at a time", () => {
    const source =
      'local all = {} for i = 1, 64 do all[i] = assert(file.open("a", 3)) end return select(2, file.open("a", 3))';
    expect(evaluate(source, { a: bytesOf("a") })).toEqual(["Too many open files"]);
  });
});

describe("faults", () => {
  it("fill the disk", () => {
    const data = new DataFolder();
    data.faults = { capacityBytes: 3 };
    expect(evaluate(`${SAVE} return count, problem`, {}, { data })).toEqual([0, "No space left on device"]);
    expect(textOf(data, "save")).toBe("hel");
  });

  it.each([
    [{ cutAfterWrites: 0 }, "old"],
    [{ cutAfterWrites: 1 }, ""],
    [{ cutAfterBytes: 2 }, "he"],
  ])("cut the power at %o, which pcall cannot catch", (faults, left) => {
    const data = new DataFolder([["save", bytesOf("old")]]);
    data.faults = faults;
    expect(() => launch(`pcall(function() ${SAVE} end)`, {}, { data })).toThrow(PowerCut);
    expect(textOf(data, "save")).toBe(left);
  });
});

describe("the datastore", () => {
  const paint =
    'file.mkdir("p") local a = gfx.image.new(3, 1, WHITE) gfx.pushContext(a) gfx.fillRect(1, 0, 1, 1) gfx.popContext()';

  it("reads back an image, but not one that was cut short", () => {
    const { data } = launch(`${paint} playdate.datastore.writeImage(a, "p/a.pdi")`);
    const read =
      'local a = playdate.datastore.readImage("p/a.pdi") return a and {a:sample(0, 0), a:sample(1, 0)} or false';
    expect(evaluate(read, {}, { data })).toEqual([[1, 0]]);
    data.entries.set("p/a.pdi", data.entries.get("p/a.pdi")!.slice(0, 34));
    expect(evaluate(read, {}, { data })).toEqual([false]);
  });

  it("exports a GIF that another decoder reads", async () => {
    const { data } = launch(`${paint} playdate.datastore.writeImage(a, "p/a.gif")`);
    expect([...(await sharp(data.entries.get("p/a.gif")).extractChannel(0).raw().toBuffer())]).toEqual([255, 0, 255]);
  });
});

describe("json", () => {
  it("round-trips tables, with an empty one as an array", () => {
    const source =
      'local v = json.decode(json.encode({n = {1, 2.5}, s = "é"})) return v, math.type(v.n[1]), json.encode({})';
    expect(evaluate(source)).toEqual([{ n: [1, 2.5], s: "é" }, "integer", "[]"]);
  });

  it("gives nil for bad text and for a file under 3 bytes", () => {
    expect(evaluate('return json.decode("{") == nil, json.decodeFile("a") == nil', { a: bytesOf("{}") })).toEqual([
      true,
      true,
    ]);
  });
});
