/** Letters whose answers Python has not yet saved. They wait for their class, however long. */

import type { DeskMessage } from "../protocol";

export type Posted = Omit<DeskMessage, "serial">;

export class Outbox {
  private readonly own: string;
  private readonly page = Math.random().toString(36).slice(2, 8);
  private readonly waiting = new Map<number, string>();

  constructor(classKey: string) {
    this.own = `giza-outbox ${classKey} `;
  }

  /** Those of this class, in order. Python ignores any that it has had already. */
  leftOver(): [key: string, letter: Posted][] {
    const read = (storage: Storage): [string, Posted][] =>
      this.keysIn(storage).map((key) => [key, JSON.parse(storage[key])]);
    return stored(read) ?? [];
  }

  /** Each has a key of its own, so that two tabs cannot overwrite each other's. */
  keep(serial: number, letter: Posted, key?: string): void {
    stored((storage) => {
      const name = key ?? this.nextKey(storage);
      this.waiting.set(serial, name);
      storage.setItem(name, JSON.stringify(letter));
    });
  }

  forgetUpTo(saved: number): void {
    for (const [serial, key] of this.waiting) {
      if (serial > saved) continue;
      this.waiting.delete(serial);
      stored((storage) => storage.removeItem(key));
    }
  }

  private keysIn(storage: Storage): string[] {
    return Object.keys(storage)
      .filter((key) => key.startsWith(this.own))
      .sort();
  }

  /** Letters are numbered, since the tablet's clock may be wrong. */
  private nextKey(storage: Storage): string {
    const last = Number.parseInt(this.keysIn(storage).at(-1)?.slice(this.own.length) ?? "0", 10);
    return `${this.own}${String(last + 1).padStart(9, "0")} ${this.page}`;
  }
}

/** Undefined where the browser allows no storage, or has no room. */
export function stored<T>(
  use: (storage: Storage) => T,
  which: "localStorage" | "sessionStorage" = "localStorage",
): T | undefined {
  try {
    return use(window[which]);
  } catch {
    return undefined;
  }
}
