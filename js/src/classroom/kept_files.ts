/** Keeps a folder of Pyodide's in localStorage, which plain http has too, and writes at once. */

import type { PyodideAPI } from "pyodide";
import { stored } from "./outbox";

const PREFIX = "giza-file ";

export class KeptFiles {
  isKept: boolean;
  private readonly kept = new Map<string, string>();

  constructor(
    private readonly disk: PyodideAPI["FS"],
    private readonly home: string,
  ) {
    disk.mkdirTree(home);
    const restore = (storage: Storage): boolean => {
      for (const key of Object.keys(storage)) this.restore(key, storage[key]);
      storage.setItem(PREFIX, "");
      return true;
    };
    this.isKept = stored(restore) ?? false;
    // Another tab has played.
    addEventListener("storage", ({ key, newValue }) => this.restore(key, newValue));
  }

  keep(): void {
    const paths = this.filesIn(this.home);
    const save = (storage: Storage): boolean => {
      for (const path of this.kept.keys()) {
        if (paths.includes(path)) continue;
        storage.removeItem(PREFIX + path);
        this.kept.delete(path);
      }
      for (const path of paths.filter((each) => this.kept.get(each) !== this.version(each))) {
        storage.setItem(PREFIX + path, this.read(path));
        this.kept.set(path, this.version(path));
      }
      return true;
    };
    this.isKept = stored(save) ?? false;
  }

  textOf(folder: string, suffix: string): string {
    const wanted = (path: string): boolean =>
      path.startsWith(`${folder}/`) && path.endsWith(suffix);
    return this.filesIn(this.home)
      .filter(wanted)
      .map((path) => this.read(path))
      .join("");
  }

  private restore(key: string | null, text: string | null): void {
    const path = key?.startsWith(`${PREFIX}${this.home}/`) && key.slice(PREFIX.length);
    if (!path || text === null) return;
    this.disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.disk.writeFile(path, text);
    this.kept.set(path, this.version(path));
  }

  /** Hidden ones are drafts, which nobody would miss. */
  private filesIn(folder: string): string[] {
    const names: string[] = this.disk.readdir(folder).filter((name: string) => name[0] !== ".");
    const paths = names.map((name) => `${folder}/${name}`);
    return paths.flatMap((it) =>
      this.disk.isDir(this.disk.stat(it).mode) ? this.filesIn(it) : it,
    );
  }

  private version(path: string): string {
    const { ino, size, mtime } = this.disk.stat(path);
    return `${ino} ${size} ${Number(mtime)}`;
  }

  private read(path: string): string {
    return this.disk.readFile(path, { encoding: "utf8" });
  }
}
