/** The service worker of one page. It keeps the page's files, so that it opens with no network. */

declare const VERSION: string;
declare const FILES: string[];

type Lasting = Event & { waitUntil(work: Promise<unknown>): void };
type Fetching = Event & { request: Request; respondWith(answer: Promise<Response>): void };

const OWN = `giza ${location.pathname} `;
const CACHE = OWN + VERSION;

async function keepFiles(): Promise<void> {
  const requests = FILES.map((address) => new Request(address, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
}

/** This runs once no tab has the older build open. */
async function dropOlderFiles(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(OWN) && name !== CACHE) await caches.delete(name);
  }
}

async function answer(request: Request): Promise<Response> {
  const isPage = request.mode === "navigate";
  const kept = await caches.match(isPage ? "index.html" : request, { cacheName: CACHE });
  // A browser refuses a page that was reached by a redirect, as some hosts make of index.html.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

addEventListener("install", (event) => (event as Lasting).waitUntil(keepFiles()));
addEventListener("activate", (event) => (event as Lasting).waitUntil(dropOlderFiles()));
addEventListener("fetch", (event) => {
  (event as Fetching).respondWith(answer((event as Fetching).request));
});

export {};
