// Inside the host, a path has forward slashes and none in front; a folder's ends in one, and the root's is empty.

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/", path.length - 2) + 1);
}

export function asFolder(path: string): string {
  return path === "" || path.endsWith("/") ? path : `${path}/`;
}

/** The path and each folder above it, outermost first, leaving out the root. */
export function withFolders(path: string): string[] {
  return path === "" ? [] : [...withFolders(folderOf(path)), path];
}

/** Checks a path that the game gave. It can never lead out of the bundle or the data folder. */
export function normalizePath(given: string): string {
  const path = given.replace(/^\.?\//, "");
  if (/[\\:*?"<>|\p{Cc}]|^\/|\/\/|[. ](\/|$)/u.test(path)) {
    throw new Error(`the path "${given}" is not safe on a FAT disk. Use plain names, joined by single slashes.`);
  }
  return path;
}

/** A set of paths that can be listed by folder. */
export class PathIndex {
  private readonly byLowerCase = new Map<string, string>();
  private readonly folders = new Map<string, Set<string>>([["", new Set()]]);

  constructor(paths: Iterable<string>) {
    for (const path of paths) this.add(path);
  }

  add(path: string): void {
    if (path === "" || this.byLowerCase.get(path.toLowerCase()) === path) return;
    const folder = folderOf(path);
    this.add(folder);
    this.byLowerCase.set(path.toLowerCase(), path);
    this.folders.get(folder)?.add(path.slice(folder.length));
    if (path.endsWith("/")) this.folders.set(path, new Set());
  }

  delete(path: string): void {
    const folder = folderOf(path);
    this.byLowerCase.delete(path.toLowerCase());
    this.folders.delete(path);
    this.folders.get(folder)?.delete(path.slice(folder.length));
  }

  /** The device ignores case and the Linux Simulator does not, so a near miss is an error. */
  has(path: string): boolean {
    if (path === "") return true;
    const stored = this.byLowerCase.get(path.toLowerCase());
    if (stored === undefined || stored === path) return stored === path;
    throw new Error(`the path "${path}" is in the wrong case: it is spelt "${stored}"`);
  }

  /** The names in a folder; those of folders end in a slash. */
  list(folder: string): ReadonlySet<string> | undefined {
    return this.folders.get(folder);
  }
}
