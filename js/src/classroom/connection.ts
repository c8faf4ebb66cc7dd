/** A tablet's connection to the class: who is at it, and whether Python is answering. */

import type { AnyModel } from "@anywidget/types";
import { CATCH_UP, type Traits } from "../core/kernel";
import type { DeskMessage, DeskView, Name } from "../protocol";
import { Outbox, type Posted, stored } from "./outbox";

export type DeskTraits = Traits & {
  _desk: string;
  _received: number;
  _saved: number;
  _ticket: string;
  /** On the site, whether there is work to hand in. */
  _is_due?: boolean;
};

/** Asks js/src/served.ts for a new connection. */
export const RECONNECT = "giza-reconnect";
const REPLY = "change:_received change:_saved change:_desk change:_is_due";
const HEARTBEAT_MS = 3000;
const [SLOW_AFTER, LOST_AFTER] = [2, 5];

export class Connection {
  desk: DeskView;
  /** The id of the child whose board is wanted. */
  child: string | null;
  /** A name that was tapped here while it is playing on another tablet. */
  inUse: Name | undefined;
  private wasTapped = false;
  private ticketAt = Date.now();
  private readonly tablet = tabletId();
  private sent = 0;
  private choseAt = 0;
  private missedHeartbeats = 0;
  private readonly outbox: Outbox;
  /** For this tab and this day, so that tomorrow's first child is not taken for today's last. */
  private readonly storageKey = `giza-child ${location.pathname} ${new Date().toDateString()}`;

  constructor(
    readonly model: AnyModel<DeskTraits>,
    private readonly onChange: () => void,
    signal: AbortSignal,
  ) {
    this.desk = JSON.parse(model.get("_desk"));
    this.outbox = new Outbox(this.desk.class_key);
    this.child = stored((storage) => storage.getItem(this.storageKey), "sessionStorage") ?? null;
    const onReply = (): void => this.onReply();
    const onTicket = (): void => {
      this.ticketAt = Date.now();
    };
    model.on(REPLY, onReply);
    model.on("change:_ticket", onTicket);
    const timer = setInterval(() => this.heartbeat(), HEARTBEAT_MS);
    document.addEventListener("visibilitychange", () => this.heartbeat(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      model.off(REPLY, onReply);
      model.off("change:_ticket", onTicket);
    });
    for (const [key, message] of this.outbox.leftOver()) this.post(message, key);
    this.choseAt = this.post(this.whoIsHere);
  }

  /** Python has heard the latest choice of child, and the board on show is theirs. */
  get isSettled(): boolean {
    return this.model.get("_received") >= this.choseAt;
  }

  get isSlow(): boolean {
    return this.missedHeartbeats >= SLOW_AFTER;
  }

  private get whoIsHere(): Posted {
    return { tablet: this.tablet, child: this.child };
  }

  choose(child: string | null, claim: DeskMessage["claim"] = "tap"): void {
    this.remember(child);
    [this.wasTapped, this.inUse] = [true, undefined];
    this.choseAt = this.post({ ...this.whoIsHere, claim });
    this.onChange();
  }

  /** A message from the board. */
  send(request: Record<string, unknown>): void {
    const [ticket, after_ms] = [this.model.get("_ticket"), Date.now() - this.ticketAt];
    if (request === CATCH_UP) this.model.send(request);
    else this.post({ ...this.whoIsHere, letter: { request, ticket, after_ms } });
  }

  private post(message: Posted, key?: string): number {
    const serial = ++this.sent;
    if (message.letter) this.outbox.keep(serial, message, key);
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
    this.post(this.whoIsHere);
    if (this.missedHeartbeats >= LOST_AFTER) dispatchEvent(new Event(RECONNECT));
    if (this.isSlow) this.onChange();
  }

  private onReply(): void {
    this.desk = JSON.parse(this.model.get("_desk"));
    this.outbox.forgetUpTo(this.model.get("_saved"));
    this.missedHeartbeats = 0;
    // The name may be another tablet's, or the teacher may have merged or removed the child.
    if (this.isSettled && this.child !== (this.desk.child ?? null)) {
      const wanted = this.desk.names.find(({ id }) => id === this.child);
      this.inUse = this.wasTapped && wanted?.is_playing ? wanted : undefined;
      this.remember(this.desk.child);
    }
    this.wasTapped &&= !this.isSettled;
    this.onChange();
  }

  private remember(child: string | null = null): void {
    this.child = child;
    const keep = (storage: Storage): void =>
      child ? storage.setItem(this.storageKey, child) : storage.removeItem(this.storageKey);
    stored(keep, "sessionStorage");
  }
}

/** The same after a reload, so that this tab keeps its child's seat. */
function tabletId(): string {
  const fresh = Math.random().toString(36).slice(2, 12);
  const id = stored((storage) => storage.getItem("giza-tablet"), "sessionStorage") ?? fresh;
  stored((storage) => storage.setItem("giza-tablet", id), "sessionStorage");
  return id;
}
