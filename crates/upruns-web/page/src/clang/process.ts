// One run of a compiled program, under limits, in a memory and a folder of its own.

import { Directory } from "@bjorn3/browser_wasi_shim";
import { Output } from "../runs/output.ts";
import { End, isStackOverflow, runWith, type Order, type Run } from "../runs/run.ts";
import type { Stopwatch } from "../runs/stopwatch.ts";
import { checks, Fault, textAt, type SizeWrap } from "./checks.ts";
import { STACK_BYTES } from "./flags.ts";
import { LINE, POLL } from "./instrument.ts";
import * as limitations from "./limitations.ts";
import { opened, systemFor } from "./wasi.ts";

/** After so many turns of loops and calls, the clock is read. That then costs a few percent. */
const TURNS_A_POLL = 2048;

/** Commands for a Windows console. They fail on a judge too, and no program minds. */
const CONSOLE_COMMAND = /^\s*(pause|cls|clear|color|title|chcp)\b/i;

/** What `system` gives for a command that is not found. */
const NOT_FOUND = 127 << 8;

/** How the C++ library ends a program in place of throwing. */
const LIBRARY_THROW = /(\w+) was thrown in -fno-exceptions mode/;

interface Exports {
  memory: WebAssembly.Memory;
  _start: () => void;
  __stack_pointer: WebAssembly.Global<"i32">;
  [LINE]: WebAssembly.Global<"i32">;
}

/** The names of what a program may import, besides WASI. */
export const IMPORTS = [
  POLL,
  "system",
  ...Object.keys(
    checks({ memory: () => new DataView(new ArrayBuffer(0)), onSizeWrapped: () => undefined }),
  ),
];

export class Process {
  private readonly output: Output;
  private readonly folder = new Directory([]);
  private readonly stdin;
  private readonly system;
  private readonly exports: Exports;
  private limitation: string | undefined;

  constructor(
    module: WebAssembly.Module,
    private readonly order: Order,
    private readonly stopwatch: Stopwatch,
  ) {
    this.output = new Output(order.stdoutBytes);
    this.stdin = opened(order.input);
    this.system = systemFor({
      words: ["solution"],
      environment: order.environment,
      folder: this.folder,
      stdin: this.stdin,
      stdout: this.output.addToStdout.bind(this.output),
      stderr: this.output.addToStderr.bind(this.output),
    });
    const memory = this.memory.bind(this);
    const { exports } = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: {
        ...this.system.wasiImport,
        poll_oneoff: this.sleep.bind(this),
      },
      env: {
        ...checks({ memory, onSizeWrapped: this.onSizeWrapped.bind(this) }),
        [POLL]: this.poll.bind(this),
        system: this.startCommand.bind(this),
      },
    });
    this.exports = exports as unknown as Exports;
  }

  run(): Run {
    const { order } = this;
    const atStart = this.memory().byteLength;
    this.stopwatch.restart();
    const ending = this.runToEnd();
    const milliseconds = this.stopwatch.look();
    const run = runWith({
      ...this.output.streams(),
      milliseconds,
      memoryBytes: this.memory().byteLength - STACK_BYTES,
      hasReadStdin: this.stdin.file_pos > 0,
      writtenFile: [...this.folder.contents.keys()].sort()[0],
      ...ending,
    });

    const hasOutgrownLimit = this.memory().byteLength - atStart > order.memoryBytes;
    if (run.ending !== "exited" && hasOutgrownLimit) {
      return { ...run, ending: "out-of-memory" };
    }
    if (run.memoryBytes > order.memoryBytes) {
      // Large arrays that are mostly left alone cost nothing on a judge.
      run.memoryBytes = order.memoryBytes;
      this.limitation ??= limitations.UNSEEN_MEMORY;
    }
    if (run.ending === "crashed") {
      this.limitation ??= limitations.inCrash(run.stderr, order.source);
    }
    return { ...run, limitation: this.limitation };
  }

  private runToEnd(): Partial<Run> {
    try {
      return { status: this.system.start({ exports: this.exports }) & 0xff };
    } catch (thrown) {
      if (thrown instanceof End) {
        this.printPlace();
        return { ending: thrown.ending };
      }
      if (isStackOverflow(thrown)) return this.outOfStack(limitations.DEEP_CALLS);
      if (thrown instanceof Fault) return this.crash(thrown.message, "an abort");
      if (thrown instanceof WebAssembly.RuntimeError) return this.trap(thrown.message);
      throw thrown;
    }
  }

  /** Each browser has its own words for a trap. */
  private trap(message: string): Partial<Run> {
    if (this.exports.__stack_pointer.value < 0) return this.outOfStack(limitations.LARGE_LOCALS);
    const isDebug = this.order.form === "debug";
    if (/zero|unrepresentable|overflow/i.test(message)) {
      return this.crash(undefined, "a division by zero");
    }
    if (!/unreachable/i.test(message)) {
      const crash = this.crash(isDebug ? "runtime error: SEGV" : undefined, "a bad memory access");
      return { ...crash, isBadAccess: true };
    }
    const thrown = LIBRARY_THROW.exec(this.output.streams().stderr)?.[1];
    if (thrown === undefined) {
      return this.crash(isDebug ? "runtime error: ABRT" : undefined, "an abort");
    }
    return this.crash(
      `terminate called after throwing an instance of 'std::${thrown}'`,
      "an abort",
    );
  }

  private outOfStack(limitation: string): Partial<Run> {
    this.limitation = limitation;
    const cause = "runtime error: stack-overflow";
    return { ...this.crash(cause, "a stack overflow"), isBadAccess: true };
  }

  private crash(cause: string | undefined, words: string): Partial<Run> {
    if (cause !== undefined) this.printError(cause);
    this.printPlace();
    return { ending: "crashed", crash: words };
  }

  private printPlace(): void {
    const line = this.exports[LINE].value;
    if (line > 0) this.printError(`    at ${this.order.name}:${line}`);
  }

  private printError(line: string): void {
    this.output.addToStderr(new TextEncoder().encode(`${line}\n`));
  }

  private poll(): number {
    if (this.stopwatch.look() > this.order.milliseconds) throw new End("out-of-time");
    return TURNS_A_POLL;
  }

  /** WASI's `poll_oneoff`, which a program only calls to sleep. It waits where it can be stopped. */
  private sleep(subscription: number, event: number, _: number, eventCount: number): number {
    const memory = this.memory();
    const nanoseconds = memory.getBigUint64(subscription + 24, true);
    const end = this.stopwatch.look() + Number(nanoseconds) / 1e6;
    while (this.stopwatch.look() < end) this.poll();
    new Uint8Array(memory.buffer, event, 32).fill(0);
    memory.setUint32(eventCount, 1, true);
    return 0;
  }

  private startCommand(command: number): number {
    if (!CONSOLE_COMMAND.test(textAt(this.memory(), command))) {
      this.limitation ??= limitations.OTHER_PROGRAM;
    }
    return NOT_FOUND;
  }

  private onSizeWrapped(wrap: SizeWrap): void {
    if (wrap.file !== this.order.name) return;
    this.limitation ??= limitations.inWrap(wrap, this.order.source);
  }

  private memory(): DataView {
    return new DataView(this.exports.memory.buffer);
  }
}
