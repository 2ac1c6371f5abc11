// Usage: node build.mjs SOURCE STAGE OUT, from the folder that holds node_modules.
// SOURCE is book/_live; STAGE holds the Python packages and the panels' scripts.
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";

const [source, stage, out] = process.argv.slice(2);
const modules = resolve("node_modules");

// In each of Pyodide's scripts, what follows the `try {` that compiles wasm-gc, as far as its way of doing without.
const WASM_GC = {
  "pyodide.mjs": /(?<=try\{)(?=let \w+=await WebAssembly\.compile\(\w+\);[^{}]*\}catch\(\w+\)\{if\(\w+ instanceof WebAssembly\.CompileError\)return;)/,
  "pyodide.asm.mjs": /(?<=try\{)(?=trampolineModule=getWasmTrampolineModule\(\)\}catch\(\w+\)\{return 0\})/,
};
const guarded = {};
for (const [name, place] of Object.entries(WASM_GC)) {
  const halves = readFileSync(join(modules, "pyodide", name), "utf8").split(place);
  if (halves.length !== 2) throw new Error(`${name} has changed, so iPhones are not guarded from wasm-gc. See wasm-gc.js.`);
  guarded[name] = halves.join("refuseWasmGcInWebKit();");
}

cpSync(join(modules, "pyodide/python_stdlib.zip"), join(stage, "python_stdlib.zip"));

// Tracebacks keep their lines and lose their columns, which makes each .pyc much smaller.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
writeFileSync(join(stage, "booted.txt"), python.runPython("import sys; ' '.join(sys.modules)"));
python.mountNodeFS("/stage", stage);
python.mountNodeFS("/out", out);
python.runPython(readFileSync(join(source, "pack.py"), "utf8"));
const parts = readdirSync(join(out, "python")).map((file) => basename(file, ".bin"));

// anywidget's front end ships inside its Python package, as an AMD module.
const amd = readFileSync(join(stage, "anywidget.js"), "utf8");
const links = {
  name: "links",
  setup(bundler) {
    bundler.onResolve({ filter: /^anywidget-front-end$/ }, ({ path }) => ({ path, namespace: "amd" }));
    bundler.onLoad({ filter: /./, namespace: "amd" }, () => ({
      contents: `let factory; const define = (_, made) => (factory = made);\n${amd}\nexport default factory;`,
    }));
    // An installed package keeps the book inside rules_lib, so the relative path holds only in a checkout.
    bundler.onResolve({ filter: /^(\.\.\/)+rules_lib\// }, ({ path }) => ({
      path: join(stage, "packages", path.slice(path.indexOf("rules_lib/"))),
    }));
  },
};
const wasmGcGuard = {
  name: "wasm-gc guard",
  setup(bundler) {
    const guard = `import { refuseWasmGcInWebKit } from ${JSON.stringify(resolve(source, "wasm-gc.js"))};`;
    bundler.onLoad({ filter: /pyodide(\.asm)?\.mjs$/ }, ({ path }) => ({ contents: guard + guarded[basename(path)] }));
  },
};
const shared = { bundle: true, minify: true, format: "esm", target: ["safari16.4", "chrome112", "firefox121"], metafile: true, nodePaths: [modules], outdir: out, define: { "import.meta.parts": JSON.stringify(parts) } };
const styles = ["labvariables", "widgets-base"].map((name) => `@import "@jupyter-widgets/controls/css/${name}.css";`);
const room = [["host", "hosting.js"], ["join", "join/page.js"], ["join", "join/join.css"]];
// A sandbox is handed each script as text, so each is whole, and has no address of its own.
const playground = (name) => join(source, "playground", name);
const modulesOfPython = Object.fromEntries(["session", "explaining", "plain_plotly"].map((name) => [name, readFileSync(playground(`${name}.py`), "utf8")]));
const sandboxed = { ...shared.define, "import.meta.url": '"https://sandbox.invalid/"', "import.meta.python": JSON.stringify(modulesOfPython) };
const inSandbox = (name, more) =>
  build({ ...shared, entryPoints: { [`playground-${name}`]: playground(`${name}.js`) }, format: "iife", define: sandboxed, plugins: [links], ...more });
const bundles = await Promise.all([
  build({ ...shared, entryPoints: [join(source, "page.js")], splitting: true, plugins: [links] }),
  // pyodide.js stands apart, so that a worker can speak and fetch before it arrives.
  build({ ...shared, entryPoints: ["worker.js", "snapshot.js", "figures.js"].map((name) => join(source, name)), external: ["./pyodide.js"] }),
  build({ ...shared, entryPoints: [join(source, "pyodide.js")], external: ["node:*", "ws"], plugins: [wasmGcGuard] }),
  build({ ...shared, entryPoints: { popover: "@oddbird/popover-polyfill" }, format: "iife" }),
  build({ ...shared, entryPoints: [join(source, "settings.js")], format: "iife", globalName: "tallGrassSettings" }),
  build({ ...shared, entryPoints: [join(source, "ranking.js")], format: "iife", globalName: "tallGrassRanking" }),
  // Each is whole by itself, since a phone and a notebook have none of the rest.
  build({ ...shared, entryPoints: room.map(([name, entry]) => ({ in: join(source, entry), out: `room/${name}` })), plugins: [links] }),
  build({ ...shared, entryPoints: [playground("page.js"), playground("playground.css")], entryNames: "playground", plugins: [links] }),
  inSandbox("worker", { external: ["node:*", "ws"], plugins: [wasmGcGuard] }),
  inSandbox("frame"),
  inSandbox("widgets", { globalName: "sandboxed" }),
  build({
    ...shared,
    stdin: { contents: styles.join("\n"), loader: "css", resolveDir: modules },
    outdir: undefined,
    outfile: join(out, "stock-controls.css"),
  }),
]);

cpSync(join(modules, "pyodide/pyodide.asm.wasm"), join(out, "pyodide.asm.wasm"));
cpSync(join(modules, "plotly.js-basic-dist-min/plotly-basic.min.js"), join(out, "plotly.js"));

// publishing/licences.py credits the package of each.
const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync(join(stage, "bundled.json"), JSON.stringify([...inputs, "node_modules/plotly.js-basic-dist-min"]));
