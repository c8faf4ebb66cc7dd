/** What a board's page is sent: the bundle of index.ts, which pack.js has compressed. */

import { unpack } from "./core/unpack";

declare const PACKED: string;

export default async function load(): Promise<unknown> {
  const address = URL.createObjectURL(new Blob([unpack(PACKED)], { type: "text/javascript" }));
  const bundle = await import(address);
  URL.revokeObjectURL(address);
  return bundle.default;
}
