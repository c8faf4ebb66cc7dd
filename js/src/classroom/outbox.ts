/** Requests that Python has not yet received. They outlast a reload, and are then sent again. */

import type { DeskMessage } from "../protocol";

type Letter = Omit<DeskMessage, "serial">;

const PREFIX = "giza-outbox ";

export class Outbox {
  private readonly own = `${PREFIX}${location.pathname} `;
  private readonly page = Math.random().toString(36).slice(2, 8);
  private readonly waiting = new Map<number, string>();

  /** Those of this class, in order. A board ignores any that it has had already. */
  leftOver(): [key: string, letter: Letter][] {
    return (
      stored((storage) => {
        const keys = Object.keys(storage).filter((key) => key.startsWith(PREFIX));
        for (const key of keys) if (!key.startsWith(this.own)) storage.removeItem(key);
        const ours = keys.filter((key) => key.startsWith(this.own)).sort();
        return ours.map((key): [string, Letter] => [key, JSON.parse(storage[key])]);
      }) ?? []
    );
  }

  /** Each has a key of its own, so that two tabs cannot overwrite each other's. */
  keep(serial: number, letter: Letter, key?: string): void {
    const name = key ?? `${this.own}${Date.now()} ${this.page} ${String(serial).padStart(9, "0")}`;
    this.waiting.set(serial, name);
    stored((storage) => storage.setItem(name, JSON.stringify(letter)));
  }

  forgetUpTo(received: number): void {
    for (const [serial, key] of this.waiting) {
      if (serial > received) continue;
      this.waiting.delete(serial);
      stored((storage) => storage.removeItem(key));
    }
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
