// node compile.mjs PYODIDE FOLDER: replaces each .py under FOLDER with Pyodide's bytecode.
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [home, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
// A fixed seed, so that an unchanged app is no new version.
const pyodide = await loadPyodide({ indexURL: home + sep, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/sources", folder);
try {
  pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for path in sorted(Path("/sources").rglob("*.py")):
    compile(
        str(path),
        cfile=f"{path}c",
        dfile=str(path.relative_to("/sources")),
        doraise=True,
        invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
    )
    path.unlink()
`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
