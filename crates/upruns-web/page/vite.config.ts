import { statSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { licenses } from "./licenses.ts";

const pythonFiles = ["pyodide.asm.wasm", "python_stdlib.zip"];
const sizes = pythonFiles.map((name) => statSync(`node_modules/pyodide/${name}`).size);

const writeLicenses: Plugin = {
  name: "licenses",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "LICENSES.txt", source: licenses() });
  },
};

export default defineConfig({
  // Relative addresses, so that the site works from any folder.
  base: "./",
  define: { PYTHON_BYTES: sizes.reduce((sum, size) => sum + size) },
  plugins: [writeLicenses],
  worker: {
    // So that only the worker that runs programs loads Pyodide's script.
    format: "es",
    rolldownOptions: {
      // Pyodide imports these only under Node.js.
      external: [/^node:/, "ws"],
      // These warn of Pyodide's generated script, in parts that the page never runs.
      checks: { eval: false, commonJsVariableInEsm: false },
    },
  },
  build: { assetsInlineLimit: 0 },
});
