// Runs Clang and its linker, which are one WebAssembly module.

import { Directory, File } from "@bjorn3/browser_wasi_shim";
import { Chunks } from "../runs/output.ts";
import { addFile, opened, systemFor, type Started } from "./wasi.ts";

/** A file that is installed below `/usr`. */
export interface Installed {
  name: string;
  data?: Uint8Array;
}

export interface ToolResult {
  /** The file that it made, unless it failed. */
  output: Uint8Array<ArrayBuffer> | undefined;
  messages: string;
}

/** The name of the file that each tool is told to make. */
const OUTPUT = "output";

export class Llvm {
  private readonly usr = new Directory([]);

  constructor(
    private readonly module: WebAssembly.Module,
    installed: Installed[],
  ) {
    for (const { name, data } of installed) {
      addFile(this.usr, name, data ?? "");
    }
  }

  /** Runs a tool, such as `clang` or `wasm-ld`, in a new folder that holds these `files`. */
  run(words: string[], files: Record<string, Uint8Array | string>): ToolResult {
    const folder = new Directory([["usr", this.usr]]);
    for (const [name, content] of Object.entries(files)) {
      addFile(folder, name, content);
    }
    const messages = new Chunks();
    const system = systemFor({
      words: ["llvm", ...words, "-o", OUTPUT],
      environment: [],
      folder,
      stdin: opened(new Uint8Array()),
      stdout: messages.add.bind(messages),
      stderr: messages.add.bind(messages),
    });
    const imports = { wasi_snapshot_preview1: system.wasiImport };
    const status = system.start(new WebAssembly.Instance(this.module, imports) as Started);
    const made = folder.contents.get(OUTPUT);
    const output = status === 0 && made instanceof File ? made.data.slice() : undefined;
    return { output, messages: messages.text() };
  }
}
