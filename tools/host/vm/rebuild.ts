// Rebuilds lua32.wasm, byte for byte. See docs/host.md for where to get the two inputs.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { program } from "commander";

type Sources = Record<string, string>;

interface Clang {
  runClang(command: string[], files: Sources): Promise<Record<string, Uint8Array>>;
}

const COMPILER = "@yowasp/clang@22.0.0-git20695-13";
const TARBALL_SHA256 = "164c7849653b80ae67bec4b7473b884bf5cc8d2dca05653475ec2ed27b9ebf61";

const UNITS = `lapi lcode lctype ldebug ldo ldump lfunc lgc llex lmem lobject lopcodes lparser lstate lstring ltable ltm
  lundump lvm lzio lauxlib lbaselib lcorolib lmathlib lstrlib ltablib lutf8lib shim`.split(/\s+/);

const EXPORTS = `malloc free lua_gettop lua_settop lua_checkstack lua_type lua_isinteger lua_tonumberx lua_tointegerx
  lua_toboolean lua_tolstring lua_topointer lua_pushnumber lua_pushinteger lua_pushboolean lua_pushnil lua_pushlstring
  lua_pushvalue lua_createtable lua_rawget lua_rawset lua_rawgeti lua_rawseti lua_next luaL_loadbufferx luaL_ref
  luaL_unref luaL_tolstring luaL_traceback`.split(/\s+/);

/** Each is a file, a text that occurs once in it, and what `$&` (that text) becomes. */
const EDITS = [
  ["luaconf.h", "#define LUA_32BITS\t0", '#define LUA_32BITS 1\n#include "meter.h"'],
  ["lvm.c", "  i = *(pc++); \\", "$&\n  METER_INSTRUCTION() \\"],
  ["lvm.c", " startfunc:\n", "$&  meter_counts[LUA_CALLS] += ci->u.l.savedpc == ci_func(ci)->p->code;\n"],
  ["lvm.c", "  pc = ci->u.l.savedpc;\n", "$&  METER_ACTIVATE()\n"],
  ["ldo.c", "  n = (*f)(L);  /* do the actual call */", "  meter_native_call(f);\n$&"],
  // Regrowing a trimmed call stack would show as allocation in frames where the game allocates nothing.
  ["lgc.c", "luaD_shrinkstack(th);", ";"],
] as const;

const FLAGS = [
  ...["-O2", "-mexec-model=reactor", "-D_WASI_EMULATED_SIGNAL", "-DLUA_USE_JUMPTABLE=0"],
  ...["-mllvm", "-wasm-enable-sjlj", "-mllvm", "-wasm-use-legacy-eh=true", "-lsetjmp"],
  ...["-Dluai_makeseed(L)=meter_seed", "-Dl_randomizePivot()=0"],
  "-Wl,--strip-all,--stack-first,-z,stack-size=1048576",
  ...EXPORTS.map((name) => `-Wl,--export=${name}`),
];

function readCSources(folder: string): Sources {
  const names = readdirSync(folder).filter((name) => /\.[ch]$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

function unpackLua(tarball: string): Sources {
  const hash = createHash("sha256").update(readFileSync(tarball)).digest("hex");
  if (hash !== TARBALL_SHA256) program.error(`${tarball} is not Lua 5.4.4: its SHA-256 is ${hash}.`);
  const folder = mkdtempSync(join(tmpdir(), "lua-"));
  try {
    execFileSync("tar", ["-xzf", resolve(tarball), "-C", folder]);
    return readCSources(join(folder, "lua-5.4.4", "src"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function rebuild(tarball: string, compilerFolder: string): Promise<void> {
  const here = import.meta.dirname;
  const sources = { ...unpackLua(tarball), ...readCSources(here) };
  for (const [file, text, replacement] of EDITS) {
    if (sources[file].split(text).length !== 2) program.error(`${file} should hold "${text}" exactly once.`);
    sources[file] = sources[file].replace(text, replacement);
  }
  const compiler = createRequire(resolve(compilerFolder, "package.json")).resolve("@yowasp/clang");
  const clang = (await import(pathToFileURL(compiler).href)) as Clang;
  const output = await clang.runClang(["clang", ...UNITS.map((unit) => `${unit}.c`), ...FLAGS, "-o", "out"], sources);
  writeFileSync(join(here, "lua32.wasm"), output.out);
}

await program
  .argument("<tarball>", "lua-5.4.4.tar.gz")
  .argument("<compiler-folder>", `a folder in which you have run: npm install ${COMPILER}`)
  .action(rebuild)
  .parseAsync();
