// Starts Pyodide from files that are already downloaded, with some of its calls to the outside
// replaced.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { RuntimeFiles } from "../runs/run";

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
  files: RuntimeFiles,
  calls: SystemCalls,
): Promise<{ pyodide: PyodideAPI; c: CFunctions }> {
  // Pyodide's loader fetches its files itself, which this worker is not allowed to.
  globalThis.fetch = (address) =>
    Promise.resolve(
      new Response(address instanceof URL && isLibrary(address) ? files.library : ""),
    );

  if (isWebKit()) refuseTrampoline();

  const instance = new Promise<WebAssembly.Instance>((resolve) => {
    WebAssembly.instantiateStreaming = (_, imports = {}) => {
      replaceSystemCalls(imports, calls);
      const started = WebAssembly.instantiate(files.tool, imports);
      resolve(started.then(({ instance }) => instance));
      return started;
    };
  });
  const loading = loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
  });
  // Both are awaited at once, since the loader would wait for ever on an instance that fails.
  const [pyodide, { exports }] = await Promise.all([loading, instance]);
  return { pyodide, c: exports as unknown as CFunctions };
}

/** Every browser on an iPhone or an iPad is WebKit, and an iPad calls itself a Mac. */
function isWebKit(): boolean {
  return navigator.userAgent.includes("AppleWebKit") && !navigator.userAgent.includes("Chrome/");
}

/**
 * Python calls its C functions through a small module that tests their types, which crashes the
 * page on iOS and iPadOS 18 (Pyodide's issues 5428 and 5670). This Pyodide no longer looks out for
 * those systems. But if that module does not compile, it makes the calls through JavaScript.
 */
function refuseTrampoline(): void {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]: [BufferSource]) {
      const module = new Module(bytes);
      if (Module.exports(module).some(({ name }) => name === "trampoline_call")) {
        throw new WebAssembly.CompileError("this module crashes WebKit on iOS 18");
      }
      return module;
    },
  });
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
