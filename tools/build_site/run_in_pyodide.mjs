// node run_in_pyodide.mjs PYODIDE ROOT SCRIPT
// Runs a Python script with each folder of ROOT at the path that it has in the browser.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, root, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// Without the columns that a traceback underlines, bytecode is a sixth smaller.
const pyodide = await loadPyodide({ env: { CARDWRIGHT_HOME: "/tmp/home", PYTHONNODEBUGRANGES: "1" } });
try {
  for (const entry of readdirSync(root, { withFileTypes: true })) {
    if (entry.isDirectory()) pyodide.mountNodeFS(`/${entry.name}`, join(root, entry.name));
  }
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
