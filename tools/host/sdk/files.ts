import { asFolder, normalizePath } from "../storage/paths";
import type { Arguments } from "../vm/arguments";
import { HostObject, Results, type LuaRecord, type Native } from "../vm/values";
import type { Device } from "./device";

const MODES = { kFileRead: 3, kFileWrite: 4, kFileAppend: 8 } as const;
const MOST_OPEN_FILES = 64;

class File extends HostObject {
  readonly className = "file";

  constructor(
    private readonly openFiles: Set<File>,
    readonly path: string,
    /** Absent when the file is open for writing. */
    readonly contents: Uint8Array | undefined,
    public offset: number,
  ) {
    super();
    openFiles.add(this);
  }

  override finalize(): void {
    this.openFiles.delete(this);
  }
}

function fileMethods({ meter, disk }: Device, openFiles: ReadonlySet<File>): Record<string, Native> {
  const openFile = (args: Arguments): File => {
    const file = args.object(1, File);
    if (!openFiles.has(file)) throw new Error(`"${file.path}" has been closed`);
    return file;
  };
  return {
    read(args: Arguments): Results {
      const file = openFile(args);
      if (!file.contents) throw new Error(`"${file.path}" is open for writing`);
      const bytes = file.contents.subarray(file.offset, file.offset + args.integerBetween(2, 0, Infinity));
      file.offset += bytes.length;
      meter.charge(bytes.length * meter.costs.byteRead);
      return new Results(bytes.length === 0 ? undefined : bytes, bytes.length);
    },

    write(args: Arguments): Results {
      const file = openFile(args);
      if (file.contents) throw new Error(`"${file.path}" is open for reading`);
      const bytes = args.bytes(2);
      if (!disk.write(file.path, file.offset, bytes)) return new Results(0, "No space left on device");
      file.offset += bytes.length;
      return new Results(bytes.length);
    },

    seek(args: Arguments): void {
      const file = openFile(args);
      file.offset = args.integerBetween(2, 0, (file.contents ?? disk.data.entries.get(file.path))?.length ?? 0);
    },

    close(args: Arguments): void {
      openFile(args).finalize();
    },
  };
}

/** `playdate.file` */
export function fileModule(device: Device): LuaRecord {
  const { vm, disk } = device;
  const openFiles = new Set<File>();
  const pathArgument = (args: Arguments): string => normalizePath(args.text(1));
  const missing = new Results(undefined, "No such file");
  vm.stack.defineClass("file", fileMethods(device, openFiles));

  return {
    ...MODES,

    open(args: Arguments): File | Results {
      const path = pathArgument(args);
      const mode = args.integer(2);
      if (!Object.values<number>(MODES).includes(mode)) throw new Error(`${mode} is not a file mode`);
      if (openFiles.size === MOST_OPEN_FILES) return new Results(undefined, "Too many open files");
      if ([...openFiles].some((file) => file.path === path && !file.contents)) {
        throw new Error(`"${path}" is still open for writing. Close it first.`);
      }
      if (mode === MODES.kFileRead) {
        const contents = disk.open(path);
        return contents ? new File(openFiles, path, contents, 0) : missing;
      }
      if (!disk.create(path, mode === MODES.kFileAppend)) return missing;
      return new File(openFiles, path, undefined, disk.data.entries.get(path)?.length ?? 0);
    },

    exists: (args: Arguments): boolean => disk.exists(pathArgument(args)),

    getSize(args: Arguments): number {
      const contents = disk.open(pathArgument(args));
      if (!contents) throw new Error(`"${args.text(1)}" is not a file. Ask exists first.`);
      return contents.length;
    },

    listFiles: (args: Arguments): string[] | undefined => disk.list(asFolder(pathArgument(args))),

    mkdir(args: Arguments): void {
      const folder = asFolder(pathArgument(args));
      disk.lookUp(folder);
      disk.data.makeFolder(folder);
    },

    delete(args: Arguments): boolean {
      const given = pathArgument(args);
      const { index } = disk.data;
      const path = index.has(given) ? given : asFolder(given);
      disk.lookUp(path);
      if (path === "" || !index.has(path) || (index.list(path)?.size ?? 0) > 0) return false;
      disk.data.delete(path);
      return true;
    },
  };
}
