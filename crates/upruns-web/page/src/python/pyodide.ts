// Starts Pyodide from files that are already downloaded, with some of its calls to the outside
// replaced.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

/** The two large files of Pyodide. The page keeps them, so that a new worker starts quickly. */
export interface PythonFiles {
  interpreter: WebAssembly.Module;
  library: Uint8Array<ArrayBuffer>;
}

/** What the interpreter's C code calls. To throw from one of these ends the run. */
export interface SystemCalls {
  /** Python calls this every few dozen loop turns and function calls, to look for signals. */
  poll: () => void;
  exit: (status: number) => never;
}

/** The C functions that are used. */
export interface CFunctions {
  memory: WebAssembly.Memory;
  PyRun_SimpleString: (text: number) => number;
  malloc: (bytes: number) => number;
  malloc_footprint: () => number;
  malloc_max_footprint: () => number;
  malloc_set_footprint_limit: (bytes: number) => number;
  sbrk: (bytes: number) => number;
  emscripten_stack_get_end: () => number;
  emscripten_stack_get_current: () => number;
  _emscripten_stack_restore: (pointer: number) => void;
}

export async function startPyodide(
  files: PythonFiles,
  calls: SystemCalls,
): Promise<{ pyodide: PyodideAPI; c: CFunctions }> {
  // Pyodide's loader fetches its files itself, and needs a content type that not every server
  // gives. With these replaced, the worker has no ordinary way to reach the network at all.
  globalThis.fetch = (address) =>
    Promise.resolve(
      new Response(address instanceof URL && isLibrary(address) ? files.library : ""),
    );
  Reflect.deleteProperty(globalThis, "WebSocket");

  const instance = new Promise<WebAssembly.Instance>((resolve) => {
    WebAssembly.instantiateStreaming = async (_, imports = {}) => {
      replaceSystemCalls(imports, calls);
      const started = WebAssembly.instantiate(files.interpreter, imports);
      resolve(started);
      return { instance: await started, module: files.interpreter };
    };
  });
  const loading = loadPyodide({
    indexURL: "/",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
  });
  // Both are awaited at once, since the loader would wait for ever on an instance that fails.
  const [pyodide, { exports }] = await Promise.all([loading, instance]);
  return { pyodide, c: exports as unknown as CFunctions };
}

function isLibrary(address: URL): boolean {
  return address.pathname.endsWith("python_stdlib.zip");
}

function replaceSystemCalls(imports: WebAssembly.Imports, calls: SystemCalls): void {
  const noSignal = 0;
  Object.assign(imports.env ?? {}, {
    exit: calls.exit,
    _Py_CheckEmscriptenSignals_Helper: () => {
      calls.poll();
      return noSignal;
    },
  });
  Object.assign(imports.wasi_snapshot_preview1 ?? {}, { proc_exit: calls.exit });
}
