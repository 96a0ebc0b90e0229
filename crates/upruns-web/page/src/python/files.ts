// The files and standard streams that a program sees. They live in JavaScript, outside the
// snapshot of Python's memory, and so are put back separately.

/** The part of Emscripten's file system that is used. */
export interface FileSystem {
  streams: (Stream | null)[];
  open(path: string, mode: string): Stream;
  close(stream: Stream): void;
  writeFile(path: string, data: Uint8Array | string): void;
  readdir(path: string): string[];
  lstat(path: string): { mode: number };
  isDir(mode: number): boolean;
  mkdir(path: string): void;
  chdir(path: string): void;
  unlink(path: string): void;
  rmdir(path: string): void;
  makedev(major: number, minor: number): number;
  registerDevice(device: number, operations: { write: Write }): void;
  mkdev(path: string, device: number): void;
}

interface Stream {
  position: number;
}

type Write = (stream: Stream, memory: Int8Array, offset: number, length: number) => number;

/** Hears bytes that a program writes. They are a view of Python's memory, so it must copy them. */
export type Sink = (bytes: Uint8Array) => void;

const WORKING_FOLDER = "/work";

/** Any number that Emscripten and Pyodide do not use for their own devices. */
const DEVICE_MAJOR = 200;

export class Files {
  /** Every path that exists before a run. */
  private readonly original: Set<string>;
  private stdin: Stream | undefined;

  constructor(
    private readonly fs: FileSystem,
    stdout: Sink,
    stderr: Sink,
  ) {
    this.replaceDevice("/dev/stdout", 1, stdout);
    this.replaceDevice("/dev/stderr", 2, stderr);
    fs.unlink("/dev/stdin");
    fs.mkdir(WORKING_FOLDER);
    fs.mkdir("/judge");
    this.original = new Set(this.pathsUnder(""));
  }

  /** Removes all that the last program left, and opens the standard streams on this input. */
  reset(input: Uint8Array): void {
    const fs = this.fs;
    for (const stream of fs.streams) {
      if (stream) fs.close(stream);
    }
    fs.chdir(WORKING_FOLDER);
    for (const path of this.pathsUnder("")) {
      if (this.original.has(path)) continue;
      if (this.isFolder(path)) fs.rmdir(path);
      else fs.unlink(path);
    }
    // A plain file, as on a judge, so that a program can ask for its size or map it.
    fs.writeFile("/dev/stdin", input);
    this.stdin = fs.open("/dev/stdin", "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
  }

  write(path: string, text: string): void {
    this.fs.writeFile(path, text);
  }

  hasReadStdin(): boolean {
    return this.stdin !== undefined && this.stdin.position > 0;
  }

  /** The name of a file that the program made in its working folder. */
  writtenFile(): string | undefined {
    return this.names(WORKING_FOLDER).sort()[0];
  }

  private replaceDevice(path: string, minor: number, sink: Sink): void {
    const device = this.fs.makedev(DEVICE_MAJOR, minor);
    this.fs.registerDevice(device, {
      write(_, memory, offset, length) {
        sink(new Uint8Array(memory.buffer, memory.byteOffset + offset, length));
        return length;
      },
    });
    this.fs.unlink(path);
    this.fs.mkdev(path, device);
  }

  /** A folder comes after what it holds, which is the order in which they can be removed. */
  private pathsUnder(folder: string): string[] {
    return this.names(folder || "/").flatMap((name) => {
      const path = `${folder}/${name}`;
      if (path === "/proc") return [];
      return this.isFolder(path) ? [...this.pathsUnder(path), path] : [path];
    });
  }

  private names(folder: string): string[] {
    return this.fs.readdir(folder).filter((name) => name !== "." && name !== "..");
  }

  private isFolder(path: string): boolean {
    return this.fs.isDir(this.fs.lstat(path).mode);
  }
}
