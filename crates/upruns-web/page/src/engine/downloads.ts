// Fetches the core and Python from the site's own folder.

import interpreterAddress from "pyodide/pyodide.asm.wasm?url";
import libraryAddress from "pyodide/python_stdlib.zip?url";
import coreAddress from "../../bindings/upruns_web_bg.wasm?url";
import type { PythonFiles } from "../python/pyodide";

/** The size of Python's two files, from vite.config.ts. A server that compresses tells no size. */
declare const PYTHON_BYTES: number;

export async function downloadCore(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await download(coreAddress));
}

export async function downloadPython(onProgress: (share: number) => void): Promise<PythonFiles> {
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    onProgress(received / PYTHON_BYTES);
  };
  const [interpreter, library] = await Promise.all([
    download(interpreterAddress, count).then((bytes) => WebAssembly.compile(bytes)),
    download(libraryAddress, count),
  ]);
  // A network's own page may have come in place of a file.
  if (received !== PYTHON_BYTES) throw new Error("its files did not arrive whole");
  return { interpreter, library };
}

/** Whole bytes, since `WebAssembly.compileStreaming` would need the server to know their type. */
async function download(
  address: string,
  onBytes?: (count: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok || !response.body) {
    throw new Error(`the server answered with status ${response.status}`);
  }
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes?.(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}
