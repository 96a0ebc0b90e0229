// What the core calls while it judges a program. src/host.rs of the crate imports this file.

import type { Order, Run, Runtime } from "../runs/run";
import { withoutPauses } from "../runs/stopwatch";
import type { FromWorker } from "./messages";

let page: MessagePort | undefined;
let runtime: Runtime | undefined;
/** The results that an earlier worker got for the job's next runs, the first of them last. */
let toReplay: Run[] = [];

export function connect(port: MessagePort): void {
  page = port;
}

export function post(message: FromWorker): void {
  page?.postMessage(message);
}

export function setRuntime(started: Runtime): void {
  runtime = started;
}

/** Has the next runs answered from `journal`, until that is used up. */
export function replay(journal: Run[]): void {
  toReplay = journal.toReversed();
}

/** `json` has all of the order but its input. */
export function carryOut(json: string, input: Uint8Array): Run {
  const known = toReplay.pop();
  if (known) return known;
  if (!runtime) throw new Error("this worker runs no programs");
  const order = { ...(JSON.parse(json) as Omit<Order, "input">), input };
  const start = runtime.prepare(order);
  const run = withoutPauses(order.milliseconds, (stopwatch) => {
    post({ type: "run-started", milliseconds: order.milliseconds });
    return start(stopwatch);
  });
  post({ type: "run-ended", run });
  return run;
}

export function showProgress(share: number, doing: string): void {
  if (toReplay.length === 0) post({ type: "progress", share, doing });
}
