// The system that both the compiler and a compiled program see: WASI, with files in memory.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";

/** Hears bytes that a process writes. */
type Sink = (bytes: Uint8Array) => void;

export interface Command {
  words: string[];
  environment: string[];
  /** The root folder, which is also the working folder. */
  folder: Directory;
  stdin: OpenFile;
  stdout: Sink;
  stderr: Sink;
}

/** What WASI needs of an instance. */
export type Started = Parameters<WASI["start"]>[0];

/** A stream that is no terminal, so that the C library buffers it as on a judge. */
class Pipe extends ConsoleStdout {
  override fd_fdstat_get() {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0);
    fdstat.fs_rights_base = BigInt(wasi.RIGHTS_FD_WRITE);
    return { ret: wasi.ERRNO_SUCCESS, fdstat };
  }
}

export function systemFor({ words, environment, folder, stdin, stdout, stderr }: Command): WASI {
  const root = new PreopenDirectory("/", folder.contents);
  const descriptors = [stdin, new Pipe(stdout), new Pipe(stderr), root];
  return new WASI(words, environment, descriptors, { debug: false });
}

export function opened(bytes: Uint8Array): OpenFile {
  return new OpenFile(new File(bytes, { readonly: true }));
}

/** Puts a file at `path` below `root`, with the folders on the way. */
export function addFile(root: Directory, path: string, content: Uint8Array | string): void {
  const [name = "", ...below] = path.split("/");
  if (below.length === 0) {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    root.contents.set(name, new File(bytes));
    return;
  }
  const existing = root.contents.get(name);
  const folder = existing instanceof Directory ? existing : new Directory([]);
  root.contents.set(name, folder);
  addFile(folder, below.join("/"), content);
}
