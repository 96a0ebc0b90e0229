// Runs Python programs under limits, each in an interpreter that is as good as new.
//
// A run ends when JavaScript throws through the interpreter's C code. Python never sees that
// exception, so a program cannot catch it. It leaves the interpreter broken, which does no harm,
// since the next run starts by restoring a snapshot.

import { Output } from "../runs/output";
import {
  End,
  isStackOverflow,
  type Ending,
  type Order,
  type Run,
  type Runtime,
  type RuntimeFiles,
} from "../runs/run";
import type { Stopwatch } from "../runs/stopwatch";
import { Files, type FileSystem } from "./files";
import harness from "./harness.py?raw";
import { startPyodide, type CFunctions } from "./pyodide";
import { Snapshot } from "./snapshot";

// These three are also in harness.py.
const SOURCE = "/judge/source.py";
const NAME = "/judge/name";
const OUT_OF_MEMORY_STATUS = 256;

/**
 * `malloc` refuses memory this far past the limit. A program that grows step by step is stopped
 * before then, while there is still room to print where it was.
 */
const MEMORY_MARGIN = 32 << 20;

type HarnessCall = "check" | "run" | "print_stack" | "report_stack_overflow";

/** The run that is going on. */
interface Running {
  order: Order;
  stopwatch: Stopwatch;
  isStopping: boolean;
  output: Output;
}

export class Interpreter implements Runtime {
  private running: Running | undefined;
  private readonly files: Files;
  private readonly snapshot: Snapshot;
  /** The addresses of C strings, each of which calls that function of harness.py. */
  private readonly calls: Record<HarnessCall, number>;

  static async start(files: RuntimeFiles): Promise<Interpreter> {
    let interpreter: Interpreter | undefined = undefined;
    const { pyodide, c } = await startPyodide(files, {
      poll: () => interpreter?.enforceLimits(),
      exit: (status) => {
        throw status === OUT_OF_MEMORY_STATUS
          ? new End("out-of-memory")
          : new End("exited", status);
      },
    });
    // Python looks for signals, and so calls `poll`, only once it has been given such a buffer.
    pyodide.setInterruptBuffer(new Uint8Array(1));
    interpreter = new Interpreter(c, (pyodide as { FS: FileSystem }).FS);
    return interpreter;
  }

  private constructor(
    private readonly c: CFunctions,
    fs: FileSystem,
  ) {
    this.files = new Files(
      fs,
      (bytes) => {
        this.running?.output.addToStdout(bytes);
      },
      (bytes) => {
        this.running?.output.addToStderr(bytes);
      },
    );
    this.files.reset(new Uint8Array());
    this.files.write("upruns_harness.py", harness);
    if (c.PyRun_SimpleString(this.callOf("prepare")) !== 0) {
      throw new Error("Python could not be prepared for running programs");
    }
    this.calls = {
      check: this.callOf("check"),
      run: this.callOf("run"),
      print_stack: this.callOf("print_stack"),
      report_stack_overflow: this.callOf("report_stack_overflow"),
    };
    this.snapshot = new Snapshot(c);
  }

  prepare(order: Order): (stopwatch: Stopwatch) => Run {
    return (stopwatch) => this.run(order, stopwatch);
  }

  private run(order: Order, stopwatch: Stopwatch): Run {
    this.snapshot.restore();
    this.files.reset(order.input);
    this.files.write(SOURCE, order.source);
    this.files.write(NAME, order.name);
    this.c.malloc_set_footprint_limit(order.memoryBytes + MEMORY_MARGIN);

    const output = new Output(order.stdoutBytes);
    stopwatch.restart();
    this.running = { order, stopwatch, isStopping: false, output };
    const { ending, status } = this.runToEnd(order.action === "build" ? "check" : "run");
    this.running = undefined;

    // What a program was refused counts as memory that it needed.
    const refused = ending === "out-of-memory" ? order.memoryBytes + 1 : 0;
    return {
      ending,
      status,
      milliseconds: stopwatch.look(),
      memoryBytes: Math.max(this.c.malloc_max_footprint(), refused),
      ...output.streams(),
      hasReadStdin: this.files.hasReadStdin(),
      writtenFile: this.files.writtenFile(),
      crash: ending === "crashed" ? "a crash of Python itself" : undefined,
    };
  }

  private runToEnd(call: HarnessCall): End {
    try {
      this.c.PyRun_SimpleString(this.calls[call]);
      // The harness returns only if the program has broken it, as by closing standard error.
      return new End("exited", 1);
    } catch (thrown) {
      if (thrown instanceof End) return thrown;
      if (thrown instanceof WebAssembly.RuntimeError) return new End("crashed");
      if (!isStackOverflow(thrown)) throw thrown;
      return call === "run" ? this.runToEnd("report_stack_overflow") : new End("crashed");
    }
  }

  private enforceLimits(): void {
    const running = this.running;
    if (!running || running.isStopping) return;
    if (running.stopwatch.look() > running.order.milliseconds) {
      this.stop(running, "out-of-time");
    }
    if (this.c.malloc_footprint() > running.order.memoryBytes) {
      this.stop(running, "out-of-memory");
    }
  }

  private stop(running: Running, ending: Ending): never {
    running.isStopping = true;
    if (running.order.form === "debug") {
      this.c.PyRun_SimpleString(this.calls.print_stack);
    }
    throw new End(ending);
  }

  /** Puts a call of the harness into Python's memory, as a C string. */
  private callOf(name: string): number {
    const text = new TextEncoder().encode(`__import__("upruns_harness").${name}()\0`);
    const address = this.c.malloc(text.length);
    new Uint8Array(this.c.memory.buffer).set(text, address);
    return address;
  }
}
