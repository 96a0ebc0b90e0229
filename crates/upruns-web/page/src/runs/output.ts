// What a program writes to its standard streams.

import { End } from "./run.ts";

/** How much of the end of standard error is kept. */
const STDERR_BYTES = 64 << 10;

/** Bytes that arrive in pieces. */
export class Chunks {
  length = 0;
  private chunks: Uint8Array[] = [];

  /** Copies them, since they may be a view of a program's memory. */
  add(bytes: Uint8Array): void {
    this.chunks.push(bytes.slice());
    this.length += bytes.length;
  }

  keepLast(count: number): void {
    const last = this.bytes().subarray(-count);
    this.chunks = [last];
    this.length = last.length;
  }

  bytes(): Uint8Array<ArrayBuffer> {
    const all = new Uint8Array(this.length);
    let offset = 0;
    for (const chunk of this.chunks) {
      all.set(chunk, offset);
      offset += chunk.length;
    }
    return all;
  }

  text(): string {
    return new TextDecoder().decode(this.bytes());
  }
}

/** Both streams of one run. */
export class Output {
  private readonly stdout = new Chunks();
  private readonly stderr = new Chunks();

  constructor(private readonly stdoutBytes: number) {}

  /** Ends the run if it has printed too much. */
  addToStdout(bytes: Uint8Array): void {
    this.stdout.add(bytes);
    if (this.stdout.length > this.stdoutBytes) throw new End("too-much-output");
  }

  addToStderr(bytes: Uint8Array): void {
    this.stderr.add(bytes);
    if (this.stderr.length > 2 * STDERR_BYTES) this.stderr.keepLast(STDERR_BYTES);
  }

  streams(): { stdout: Uint8Array; stderr: string } {
    this.stderr.keepLast(STDERR_BYTES);
    return {
      stdout: this.stdout.bytes().slice(0, this.stdoutBytes + 1),
      stderr: this.stderr.text(),
    };
  }
}
