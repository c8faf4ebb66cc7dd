/** Runs first on each page that `giza` serves with Shiny. It reloads the page after a disconnection. */

import "./served.css";
import "./core/workarounds";
import { RECONNECT } from "./classroom/connection";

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
  // A class that has ended does not come back.
  if (isTrying || document.querySelector("[data-over]")) return;
  isTrying = true;
  while (!(await isServerUp())) await new Promise((go) => setTimeout(go, RETRY_MS));
  location.reload();
}

/** A refusal counts, since its page says why. A 503, for too many pages, does not. */
async function isServerUp(): Promise<boolean> {
  const asked = fetch(location.href, { method: "HEAD", signal: AbortSignal.timeout(ATTEMPT_MS) });
  return asked.then(({ status }) => status < 500).catch(() => false);
}

// Shiny's widget scripts add styles with an icon font from another address, which nothing here needs.
// Removing them afterwards is too late, since the browser may have asked for the font by then.
HTMLStyleElement.prototype.appendChild = function <T extends Node>(rules: T): T {
  if (!/@font-face[^}]*https:/.test(rules.textContent ?? "")) this.append(rules);
  return rules;
};
addEventListener(RECONNECT, reconnect);
addEventListener("DOMContentLoaded", () => {
  // This replaces Shiny's own handler, which would take the widget off the page.
  jQuery(document)
    .off(DROPPED)
    .on(DROPPED, (event) => {
      event.stopImmediatePropagation();
      setTimeout(reconnect, RETRY_MS);
    });
  // A connection that never opened is not reported as dropped.
  setTimeout(() => document.querySelector(".giza-widget") || reconnect(), OPENING_MS);
});
