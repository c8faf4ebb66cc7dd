/** Take the indentation out of a bundle's HTML templates, which esbuild leaves as they are. */

import { readFileSync, writeFileSync } from "node:fs";

const [path] = process.argv.slice(2);
writeFileSync(path, readFileSync(path, "utf8").replace(/\n +/g, "\n"));
