/**
 * Starts Pyodide on any static host, for the site's pages and its notebooks alike.
 * Its two large files are stored compressed, under names that need no special type from the host.
 */

import { loadPyodide as load, type PyodideAPI } from "pyodide";

const TOO_OLD =
  "This browser is too old. It needs Safari 16.4, Chrome 112 or Firefox 121, or a later one.";
const usualFetch = fetch.bind(self);

/** Fetch a file of the site, with an error that names it. */
export async function fetched(address: string): Promise<Response> {
  const answer = await usualFetch(address).catch(() => undefined);
  if (answer?.ok) return answer;
  const cause = answer ? `the host answered ${answer.status}` : "there is no connection";
  throw new Error(`${new URL(address, import.meta.url).pathname} did not load: ${cause}.`);
}

async function unpacked(name: string, type: string): Promise<Blob> {
  const address = new URL(`${name}.bin${new URL(import.meta.url).search}`, import.meta.url);
  const packed = (await fetched(address.href)).body;
  const whole = new Response(packed?.pipeThrough(new DecompressionStream("gzip")));
  const bytes = await whole.arrayBuffer().catch(() => {
    throw new Error(`${address.pathname} is damaged, or did not arrive whole.`);
  });
  return new Blob([bytes], { type });
}

async function wasm(): Promise<Response> {
  const code = await unpacked("pyodide.asm.wasm", "application/wasm");
  if (!WebAssembly.validate(await code.arrayBuffer())) throw new Error(TOO_OLD);
  return new Response(code);
}

export function loadPyodide(options: Parameters<typeof load>[0]): Promise<PyodideAPI> {
  // Pyodide only logs a download that fails, and then waits for ever. So its downloads go through us.
  return new Promise<PyodideAPI>((done, fail) => {
    if (!self.DecompressionStream) throw new Error(TOO_OLD);
    const code = wasm();
    self.fetch = (address) => {
      const answer = `${address}`.endsWith(".wasm") ? code : fetched(`${address}`);
      answer.catch(fail);
      return answer;
    };
    code.catch(fail);
    const script = unpacked("pyodide.asm.mjs", "text/javascript");
    const module = script.then((blob) => import(URL.createObjectURL(blob)));
    const createPyodideModule = async (settings: unknown) => (await module).default(settings);
    module.catch(fail);
    load({ ...options, createPyodideModule }).then(done, fail);
  }).finally(() => {
    self.fetch = usualFetch;
  });
}
