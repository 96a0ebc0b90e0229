// One run of a Python program: what the core asks for, and what it gets.

export interface Order {
  /** `check` looks only for syntax errors. `trace` prints where a program is when it is stopped. */
  mode: "check" | "run" | "trace";
  /** The source's name in a traceback. */
  name: string;
  source: string;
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
  writtenFile: string | undefined;
}

/** The result of a run that could only be stopped by ending its worker. */
export function abandonedRun(milliseconds: number): Run {
  return {
    ending: "out-of-time",
    status: 0,
    milliseconds,
    memoryBytes: 0,
    stdout: new Uint8Array(),
    stderr: "",
    hasReadStdin: true,
    writtenFile: undefined,
  };
}
