/** For a page of the `giza` command: when its connection drops, load it again as soon as it can be. */

import "./served.css";
import { RECONNECT } from "./classroom/line";

declare const jQuery: (target: Document) => { on(event: string, handler: () => void): void };

const RETRY_MS = 1000;
const ATTEMPT_MS = 4000;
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

jQuery(document).on("shiny:disconnected", () => setTimeout(reconnect, RETRY_MS));
addEventListener(RECONNECT, reconnect);
