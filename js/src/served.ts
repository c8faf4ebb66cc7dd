/** Runs first on each page of the `giza` command. If the connection drops, it loads the page again. */

import "./served.css";
import "./core/repairs";
import { RECONNECT } from "./classroom/line";

type Events = {
  off(event: string): Events;
  on(event: string, handler: (event: Event) => void): void;
};
declare const jQuery: (target: Document) => Events;

const DROPPED = "shiny:disconnected";
const RETRY_MS = 1000;
const ATTEMPT_MS = 4000;
const OPENING_MS = 30_000;
let isTrying = false;

async function reconnect(): Promise<void> {
  if (isTrying) return;
  isTrying = true;
  while (!(await isAnswered())) await new Promise((go) => setTimeout(go, RETRY_MS));
  location.reload();
}

/** A server that refuses the link says why, which is worth loading too. One that is full is not. */
async function isAnswered(): Promise<boolean> {
  const asked = fetch(location.href, { method: "HEAD", signal: AbortSignal.timeout(ATTEMPT_MS) });
  return asked.then(({ status }) => status < 500).catch(() => false);
}

// The host's scripts add styles with an icon font from another address, which nothing here needs.
// Removing them afterwards is too late, since the browser may have asked for the font by then.
HTMLStyleElement.prototype.appendChild = function <T extends Node>(rules: T): T {
  if (!/@font-face[^}]*https:/.test(rules.textContent ?? "")) this.append(rules);
  return rules;
};
addEventListener(RECONNECT, reconnect);
addEventListener("DOMContentLoaded", () => {
  // In place of the host's own handler, which would take the widget off the page.
  jQuery(document)
    .off(DROPPED)
    .on(DROPPED, (event) => {
      event.stopImmediatePropagation();
      setTimeout(reconnect, RETRY_MS);
    });
  // A connection that never opened is not reported as dropped.
  setTimeout(() => document.querySelector(".giza-widget") || reconnect(), OPENING_MS);
});
