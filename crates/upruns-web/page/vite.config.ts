import { statSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { COMPILER_FILES, packCompiler } from "./build/compiler.ts";
import { licenses } from "./build/licenses.ts";

const PYTHON_FILES = ["pyodide.asm.wasm", "python_stdlib.zip"].map(
  (name) => `node_modules/pyodide/${name}`,
);

function bytesOf(paths: readonly string[]): number {
  return paths.reduce((sum, path) => sum + statSync(path).size, 0);
}

const writeLicenses: Plugin = {
  name: "licenses",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "LICENSES.txt", source: licenses() });
  },
};

packCompiler();

export default defineConfig({
  // Relative addresses, so that the site works from any folder.
  base: "./",
  define: { RUNTIME_BYTES: { python: bytesOf(PYTHON_FILES), clang: bytesOf(COMPILER_FILES) } },
  plugins: [writeLicenses],
  worker: {
    // One plain script each, since a worker may load nothing.
    format: "iife",
    rolldownOptions: {
      // Pyodide imports these only under Node.js.
      external: [/^node:/, "ws"],
      // These warn of generated scripts, in parts that the page never runs.
      checks: { eval: false, commonJsVariableInEsm: false, emptyImportMeta: false },
    },
  },
  build: { assetsInlineLimit: 0 },
});
