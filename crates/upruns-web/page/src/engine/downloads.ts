// Fetches what each worker starts from, out of the site's own folder.

import { get, set } from "idb-keyval";
import interpreter from "pyodide/pyodide.asm.wasm?url";
import pythonLibrary from "pyodide/python_stdlib.zip?url";
import core from "../../bindings/upruns_web_bg.wasm?url";
import compilerLibrary from "../../compiler/library.bin?url";
import compiler from "../../compiler/llvm.bin?url";
import type { RuntimeFiles } from "../runs/run";
import clangScript from "../workers/clang?worker&url";
import coreScript from "../workers/core?worker&url";
import pythonScript from "../workers/python?worker&url";
import type { WorkerFiles } from "./engine";

/** The size of each runtime's two files, from vite.config.ts. A server that compresses tells none. */
declare const RUNTIME_BYTES: { python: number; clang: number };

/** Where IndexedDB keeps the compiler. */
const COMPILER_KEY = "upruns/compiler";

/** Hears what share of the files has arrived. */
export type OnProgress = (share: number) => void;

/** A runtime's part of a worker's files. */
export type Download = (onProgress: OnProgress) => Promise<Omit<WorkerFiles, "core">>;

export async function downloadCore(): Promise<WorkerFiles> {
  const [script, bytes] = await Promise.all([downloadText(coreScript), download(core)]);
  return { script, core: bytes };
}

export const downloadPython: Download = async (onProgress) => {
  const [script, runtime] = await Promise.all([
    downloadText(pythonScript),
    downloadRuntime(interpreter, pythonLibrary, RUNTIME_BYTES.python, onProgress),
  ]);
  return { script, runtime };
};

export const downloadClang: Download = async (onProgress) => {
  const [script, runtime] = await Promise.all([
    downloadText(clangScript),
    keptCompiler(onProgress),
  ]);
  return { script, runtime };
};

/**
 * A browser's own cache drops files of this size, and the Cache API is missing on a classroom's
 * server without HTTPS. If the storage is blocked or full, each visit downloads them.
 */
async function keptCompiler(onProgress: OnProgress): Promise<RuntimeFiles> {
  // Each address holds a hash of its file.
  const version = `${compiler} ${compilerLibrary}`;
  try {
    const kept = await get<{ version: string; files: RuntimeFiles }>(COMPILER_KEY);
    if (kept?.version === version) return kept.files;
  } catch {
    // The storage is blocked.
  }
  const files = await downloadRuntime(compiler, compilerLibrary, RUNTIME_BYTES.clang, onProgress);
  try {
    await set(COMPILER_KEY, { version, files });
  } catch {
    // The storage is blocked or full.
  }
  return files;
}

async function downloadRuntime(
  toolAddress: string,
  libraryAddress: string,
  expectedBytes: number,
  onProgress: OnProgress,
): Promise<RuntimeFiles> {
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    onProgress(received / expectedBytes);
  };
  const [tool, library] = await Promise.all([
    download(toolAddress, count),
    download(libraryAddress, count),
  ]);
  // A network's own page may have come in place of a file.
  if (received !== expectedBytes) throw new Error("its files did not arrive whole");
  return { tool, library };
}

async function downloadText(address: string): Promise<string> {
  return new TextDecoder().decode(await download(address));
}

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
