/** What the site's pages share: starting, saying why they could not, and working offline. */

import "./styles.css";
import "../core/workarounds";
import { html, render } from "lit-html";
import { Python } from "./python";

export const main = document.querySelector("main") as HTMLElement;
let mounted = new AbortController();

/** Empty the page for a new view, and return that view's place and signal. */
export function mount(): { el: HTMLElement; signal: AbortSignal } {
  mounted.abort();
  mounted = new AbortController();
  const el = document.createElement("div");
  main.replaceChildren(el);
  return { el, signal: mounted.signal };
}

export async function start(open: (python: Python) => Promise<void>): Promise<void> {
  addEventListener("hashchange", () => location.reload()); // Another link has been followed.
  try {
    await open(new Python());
  } catch (fault) {
    apologise(fault as Error);
    return;
  } finally {
    document.body.removeAttribute("data-starting");
  }
  // Both are missing on plain http. Firefox puts the first to the player, so it waits for a tap.
  addEventListener("click", () => navigator.storage?.persist?.(), { once: true });
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

function apologise({ message }: Error): void {
  const phrases = JSON.parse(main.dataset.trouble ?? "{}");
  const language = new URLSearchParams(location.hash.slice(1)).get("language");
  const apology = html`<div class="giza-apology" role="alert"><h1>${phrases[language ?? "en"] ?? phrases.en}</h1>
    <p>${message}</p><button type="button" @click=${() => location.reload()}>Try again</button></div>`;
  render(apology, mount().el);
}
