// One build or run of a program: what the core asks for, and what it gets. src/host.rs of the crate
// has the other side.

import type { Stopwatch } from "./stopwatch.ts";

/**
 * The ways to build a source. The `debug` form tells on which line it fails or is stopped. The
 * `quick` form serves the search for the line to change.
 */
export type Form = "judged" | "debug" | "quick";

export interface Order {
  /** A build only tells whether the source can be built. Its messages are its standard error. */
  action: "build" | "run";
  form: Form;
  /** The source's file name, whose extension tells C from C++. */
  name: string;
  source: string;
  /** The dialect in which the judged form was built, once that is known. */
  dialect: number | null;
  /** Each variable as `NAME=VALUE`. */
  environment: string[];
  input: Uint8Array;
  milliseconds: number;
  memoryBytes: number;
  stdoutBytes: number;
}

export type Ending = "exited" | "crashed" | "out-of-time" | "out-of-memory" | "too-much-output";

export interface Run {
  ending: Ending;
  /** The exit status, if it exited. */
  status: number;
  milliseconds: number;
  memoryBytes: number;
  stdout: Uint8Array;
  stderr: string;
  hasReadStdin: boolean;
  writtenFile?: string;
  /** Completes "it ended with", if it crashed. */
  crash?: string;
  /** Whether it crashed by touching memory that is not its own. */
  isBadAccess?: boolean;
  /** Why this result may not be that of a real judge, in sentences for the student. */
  limitation?: string;
  /** The number of the dialect that a build took. */
  dialect?: number;
}

/** What a runtime starts from: the interpreter or the compiler, and the language's library. */
export interface RuntimeFiles {
  tool: Uint8Array<ArrayBuffer>;
  library: Uint8Array<ArrayBuffer>;
}

/** Builds and runs the programs of one language. */
export interface Runtime {
  /** Does all that must not count as the program's time. Gives what then does the run itself. */
  prepare(order: Order): (stopwatch: Stopwatch) => Run;
}

/** A run that exited with status 0 and did nothing, but for these `parts`. */
export function runWith(parts: Partial<Run>): Run {
  return {
    ending: "exited",
    status: 0,
    milliseconds: 0,
    memoryBytes: 0,
    stdout: new Uint8Array(),
    stderr: "",
    hasReadStdin: true,
    ...parts,
  };
}

/** Thrown through a program's code to end its run. The program cannot catch it. */
export class End extends Error {
  constructor(
    readonly ending: Ending,
    readonly status = 0,
  ) {
    super(ending);
  }
}

/** Chromium and Safari throw a `RangeError`, and Firefox an `InternalError`. */
export function isStackOverflow(thrown: unknown): boolean {
  return thrown instanceof Error && ["RangeError", "InternalError"].includes(thrown.name);
}
