// What the core calls while it judges a program. src/python.rs of the crate imports this file.

import type { Interpreter } from "../python/interpreter";
import type { Order, Run } from "../python/run";
import type { FromWorker } from "./messages";

/** The page is told of progress at most so many times a second. */
const PROGRESS_RATE = 15;

let interpreter: Interpreter | undefined;
/** The results that an earlier worker got for the job's next runs, the first of them last. */
let toReplay: Run[] = [];
let nextProgress = 0;

export function post(message: FromWorker): void {
  postMessage(message);
}

export function setInterpreter(started: Interpreter): void {
  interpreter = started;
}

/** Has the next runs answered from `journal`, until that is used up. */
export function replay(journal: Run[]): void {
  toReplay = journal.toReversed();
}

export function runPython(
  mode: Order["mode"],
  name: string,
  source: string,
  input: Uint8Array,
  milliseconds: number,
  memoryBytes: number,
  stdoutBytes: number,
): Run {
  const known = toReplay.pop();
  if (known) return known;
  if (!interpreter) throw new Error("this worker has no Python");
  post({ type: "run-started", milliseconds });
  const order = { mode, name, source, input, milliseconds, memoryBytes, stdoutBytes };
  const run = interpreter.run(order);
  post({ type: "run-ended", run });
  return run;
}

export function showProgress(share: number, doing: string): void {
  if (toReplay.length > 0 || performance.now() < nextProgress) return;
  nextProgress = performance.now() + 1000 / PROGRESS_RATE;
  post({ type: "progress", share, doing });
}
