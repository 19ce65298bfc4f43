// Runs a Python file on the built site's own archives: node run.mjs PROJECT FILE
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [project, file] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(project, "node_modules/pyodide/pyodide.mjs")));
const pyodide = await loadPyodide({
  stdLibURL: join(project, "dist/pyodide/python_stdlib.zip"),
  env: { PYTHONDONTWRITEBYTECODE: "1" },
});
pyodide.mountNodeFS("/site", join(project, "dist"));
pyodide.mountNodeFS("/checks/tests", join(project, "tests"));
try {
  pyodide.runPython(readFileSync(file, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
