// Runs Python code in Pyodide under Node, for the build. Arguments: a working folder, the code, a standard library.

import { loadPyodide } from "pyodide";

const [folder = ".", code = "", stdLibURL] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/mounted", folder);
pyodide.FS.chdir("/mounted");
try {
  pyodide.runPython(code);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
