/** A tablet's connection to the class: who is at it, and whether Python is answering. */

import type { AnyModel } from "@anywidget/types";
import { CATCH_UP, type Traits } from "../core/kernel";
import type { DeskMessage, DeskView } from "../protocol";
import { Outbox, stored } from "./outbox";

export type DeskTraits = Traits & { _desk: string; _received: number };

/** Asks js/src/served.ts for a new connection. */
export const RECONNECT = "giza-reconnect";
const HEARTBEAT_MS = 3000;
const [SLOW_AFTER, LOST_AFTER] = [2, 5];

export class Connection {
  desk: DeskView;
  /** Whose board is wanted. */
  child: string | null;
  private sent = 0;
  private choseAt = 0;
  private missedHeartbeats = 0;
  private readonly outbox = new Outbox();
  /** For this tab and this day, so that tomorrow's first child is not taken for today's last. */
  private readonly storageKey = `giza-child ${location.pathname} ${new Date().toDateString()}`;

  constructor(
    readonly model: AnyModel<DeskTraits>,
    private readonly onChange: () => void,
    signal: AbortSignal,
  ) {
    this.desk = JSON.parse(model.get("_desk"));
    this.child = stored((storage) => storage.getItem(this.storageKey), "sessionStorage") ?? null;
    const onReply = (): void => this.onReply();
    model.on("change:_received change:_desk", onReply);
    const timer = setInterval(() => this.heartbeat(), HEARTBEAT_MS);
    document.addEventListener("visibilitychange", () => this.heartbeat(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      model.off("change:_received change:_desk", onReply);
    });
    for (const [key, message] of this.outbox.leftOver()) this.post(message, key);
    this.choseAt = this.post({ child: this.child });
  }

  /** Python has heard the latest choice of child, and the board on show is theirs. */
  get isSettled(): boolean {
    return this.model.get("_received") >= this.choseAt;
  }

  get isSlow(): boolean {
    return this.missedHeartbeats >= SLOW_AFTER;
  }

  choose(child: string | null): void {
    this.remember(child);
    this.choseAt = this.post({ child });
    this.onChange();
  }

  /** A message from the board. */
  send(request: unknown): void {
    if (request === CATCH_UP) this.model.send(request);
    else this.post({ child: this.child, request: request as Record<string, unknown> });
  }

  private post(message: Omit<DeskMessage, "serial">, key?: string): number {
    const serial = ++this.sent;
    if (message.request) this.outbox.keep(serial, message, key);
    try {
      this.model.send({ serial, ...message });
    } catch {
      // The connection has gone, which the next heartbeats will show.
    }
    return serial;
  }

  private heartbeat(): void {
    if (this.desk.is_over) return;
    this.missedHeartbeats += 1;
    this.post({ child: this.child });
    if (this.missedHeartbeats >= LOST_AFTER) dispatchEvent(new Event(RECONNECT));
    if (this.isSlow) this.onChange();
  }

  private onReply(): void {
    this.desk = JSON.parse(this.model.get("_desk"));
    this.outbox.forgetUpTo(this.model.get("_received"));
    this.missedHeartbeats = 0;
    // The teacher may have renamed the child, or taken them off the list.
    if (this.isSettled && this.child !== (this.desk.child ?? null)) this.remember(this.desk.child);
    this.onChange();
  }

  private remember(child: string | null = null): void {
    this.child = child;
    const keep = (storage: Storage): void =>
      child ? storage.setItem(this.storageKey, child) : storage.removeItem(this.storageKey);
    stored(keep, "sessionStorage");
  }
}
