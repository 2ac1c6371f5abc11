// Usage: node pyodide.mjs MODULES RUNTIME ROOT CODE. Runs CODE in the built book's own Python.
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

process.on("uncaughtException", (error) => (console.error(error.message), process.exit(1)));
const [modules, runtime, root, code] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide", "pyodide.mjs")));
const python = await loadPyodide({ stdLibURL: join(runtime, "python_stdlib.zip") });
python.FS.mkdir("/library");
for (const file of readdirSync(join(runtime, "python"))) {
  python.FS.writeFile(`/library/${basename(file, ".bin")}`, gunzipSync(readFileSync(join(runtime, "python", file))));
}
python.mountNodeFS("/checkout/tests", join(root, "tests"));
python.runPython(`import sys; sys.path.append("/checkout"); sys.dont_write_bytecode = True
import library, bridge; bridge.load_everything()
bridge.Page._speaking = page = bridge.Page("[]", str)
page.post, page.widgets = lambda *_, **__: None, __import__("collections").deque(maxlen=0)`);
const found = JSON.parse(python.runPython(`import json\n${code}`));
console.log(JSON.stringify({ found, megabytes: python._module.HEAP8.length / 1e6 }));
