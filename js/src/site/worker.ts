/** Runs a page's Python beside the page, so that neither starting it nor a search holds up a tap. */

import type { PyodideAPI } from "pyodide";
import { KeptFiles } from "./kept_files";
import type { Call, News, Opening } from "./python";
import type * as Runtime from "./runtime";

const HOME = "/giza";

type Site = Record<string, (...values: unknown[]) => unknown>;

let python: PyodideAPI;
let files: KeptFiles;
let site: Site;
let queue: Promise<unknown> = Promise.resolve();

const tell = (news: News): void => postMessage(news);
/** Every file has the site's version after it, so that a cache cannot mix two builds. */
const part = (path: string): string =>
  new URL(`../static/${path}${location.search}`, location.href).href;

/** One step at a time, since each waits for the browser's storage. */
function inTurn<T>(step: () => Promise<T>): Promise<T> {
  const done = queue.then(step);
  queue = done.catch(() => {});
  return done;
}

/** The files are stored first, so that nobody sees a move that is not saved. */
function show(traits: string): void {
  inTurn(async () => tell({ traits: JSON.parse(traits), isKept: await files.save() }));
}

async function open({ page, link, olderFiles }: Opening): Promise<void> {
  const runtime: typeof Runtime = await import(part("pyodide/pyodide.js"));
  const starting = runtime.loadPyodide({
    indexURL: new URL(".", part("pyodide/")).href,
    stdLibURL: part("pages/stdlib.zip"),
    lockFileURL: part("pages/lock.json"),
  });
  const packages = runtime.fetched(part("pages/packages.zip")).then((it) => it.arrayBuffer());
  const [started, archive] = await Promise.all([starting, packages]);
  python = started;
  python.unpackArchive(archive, "zip");
  files = new KeptFiles(python.FS, HOME);
  await files.load();
  for (const [path, text] of olderFiles) if (!files.has(path)) files.write(path, text);
  site = python.pyimport("giza_widget.apps.in_browser").Site(page, link, HOME, show);
}

async function run({ method, values }: Call): Promise<unknown> {
  if (method === "open") return open(values[0] as Opening);
  await files.load();
  const given = values.map((it) => (it instanceof Uint8Array ? python.toPy(it) : it));
  const result = site[method]?.(...given) as { toJs?(): unknown } | undefined;
  return result?.toJs?.() ?? result;
}

/** The last line of a Python traceback has the cause. */
function causeOf({ message }: Error): string {
  return `${message}`.trim().replace(/^[\s\S]*\n[\w.]+: /, "");
}

addEventListener("message", ({ data: call }: MessageEvent<Call>) => {
  // The answer waits its turn too, so that it follows whatever the call has published.
  inTurn(() => run(call)).then(
    (result) => inTurn(async () => tell({ id: call.id, result })),
    (fault) => tell({ id: call.id, fault: causeOf(fault) }),
  );
});
