/** Run pack.py inside Pyodide: `node pack.mjs PACKAGES OUTPUT`. */

import { readFileSync } from "node:fs";
import { loadPyodide } from "../js/node_modules/pyodide/pyodide.mjs";

const [packages, output] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/packages", packages);
python.mountNodeFS("/output", output);
python.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
