/** Compress a built bundle in place, behind a small loader. Every board carries a copy of it. */

import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { zlibSync } from "fflate";

const [path] = process.argv.slice(2);
const packed = Buffer.from(zlibSync(readFileSync(path), { level: 9 })).toString("base64");
const [loader] = buildSync({
  entryPoints: ["src/loader.ts"],
  define: { PACKED: JSON.stringify(packed) },
  bundle: true,
  minify: true,
  format: "esm",
  target: "safari16",
  write: false,
}).outputFiles;
writeFileSync(path, loader.text);
