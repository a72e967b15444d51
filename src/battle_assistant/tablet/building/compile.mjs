// node compile.mjs PYODIDE FOLDER: replaces each .py under FOLDER with Pyodide's bytecode.
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [home, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
const env = {
  // So that an unchanged app is no new version.
  PYTHONHASHSEED: "0",
  // A traceback keeps its line numbers. Columns are of no use without the source.
  PYTHONNODEBUGRANGES: "1",
};
const pyodide = await loadPyodide({ indexURL: home + sep, env });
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
        # Pyodide reads its own docstrings as it starts.
        optimize=0 if "_pyodide" in path.parts else 2,
        invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
    )
    path.unlink()
`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
