// Runs Python code in Pyodide under Node, for the build. Arguments: a working folder, the code, a standard library.

import { loadPyodide } from "pyodide";

const [folder = ".", code = "", stdLibURL] = process.argv.slice(2);
// The same source must give the same bytecode, and without column numbers it is a good deal smaller.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/mounted", folder);
pyodide.FS.chdir("/mounted");
try {
  pyodide.runPython(code);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
