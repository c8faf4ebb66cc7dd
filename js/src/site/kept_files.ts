/** Keeps a folder of Pyodide's in IndexedDB, in step with any other tab that has the site open. */

import type { PyodideAPI } from "pyodide";

const STORE = "files";

/** A file's path, and a random name for this version of it. */
type Key = [path: string, version: string];

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}

export class KeptFiles {
  /** For each path, the stored version that the folder has, and how its file looked then. */
  private readonly known = new Map<string, { version: string; fingerprint: string }>();
  private database?: IDBDatabase;
  private hasLoaded = false;

  constructor(
    private readonly disk: PyodideAPI["FS"],
    private readonly home: string,
  ) {
    disk.mkdirTree(home);
  }

  /** Take in what has been stored since the last time. Without storage there is nothing to take. */
  async load(): Promise<void> {
    const isLoaded = await this.transaction("readonly", async (store) => {
      const keys = (await result(store.getAllKeys())) as Key[];
      const changed = keys.filter(([path, version]) => this.known.get(path)?.version !== version);
      const contents = await Promise.all(changed.map((key) => result(store.get(key))));
      for (const [at, [path, version]] of changed.entries()) {
        this.write(path, contents[at]);
        this.known.set(path, { version, fingerprint: this.fingerprint(path) });
      }
      const stored = new Set(keys.map(([path]) => path));
      for (const path of [...this.known.keys()].filter((it) => !stored.has(it))) {
        if (this.has(path)) this.disk.unlink(path);
        this.known.delete(path);
      }
    });
    this.hasLoaded ||= isLoaded;
  }

  /** Store what has changed. False if the browser allows no storage, or has no room. */
  async save(): Promise<boolean> {
    // If the storage failed as the page opened, it may hold files that these would overwrite.
    if (!this.hasLoaded) await this.load();
    if (!this.hasLoaded) return false;
    const version = Math.random().toString(36).slice(2);
    const now = new Map<string, string>();
    let changed: string[] = [];
    const isSaved = await this.transaction("readwrite", (store) => {
      for (const path of this.filesIn(this.home)) now.set(path, this.fingerprint(path));
      const paths = new Set([...now.keys(), ...this.known.keys()]);
      changed = [...paths].filter((it) => now.get(it) !== this.known.get(it)?.fingerprint);
      for (const path of changed) {
        store.delete(IDBKeyRange.bound([path], [path, []]));
        if (now.has(path)) store.put(this.disk.readFile(path), [path, version]);
      }
    });
    for (const path of isSaved ? changed : []) {
      const fingerprint = now.get(path);
      if (fingerprint) this.known.set(path, { version, fingerprint });
      else this.known.delete(path);
    }
    return isSaved;
  }

  has(path: string): boolean {
    return this.disk.analyzePath(path).exists;
  }

  write(path: string, content: string | Uint8Array): void {
    this.disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.disk.writeFile(path, content);
  }

  /** False if it failed. The next one then connects again, since Safari drops idle connections. */
  private async transaction(
    mode: IDBTransactionMode,
    act: (store: IDBObjectStore) => unknown,
  ): Promise<boolean> {
    try {
      this.database ??= await this.connect();
      const transaction = this.database.transaction(STORE, mode);
      const ended = new Promise<boolean>((done) => {
        transaction.oncomplete = () => done(true);
        transaction.onabort = () => done(false);
      });
      await act(transaction.objectStore(STORE));
      return await ended;
    } catch {
      this.database = undefined;
      return false;
    }
  }

  private connect(): Promise<IDBDatabase> {
    const opening = indexedDB.open("giza");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    return result(opening);
  }

  /** Hidden ones are drafts, which nobody would miss. */
  private filesIn(folder: string): string[] {
    const names: string[] = this.disk.readdir(folder).filter((name: string) => name[0] !== ".");
    const paths = names.map((name) => `${folder}/${name}`);
    return paths.flatMap((it) =>
      this.disk.isDir(this.disk.stat(it).mode) ? this.filesIn(it) : it,
    );
  }

  private fingerprint(path: string): string {
    const { ino, size, mtime } = this.disk.stat(path);
    return `${ino} ${size} ${Number(mtime)}`;
  }
}
