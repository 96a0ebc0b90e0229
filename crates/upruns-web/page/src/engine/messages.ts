// What the page and a worker say to each other.

import type { Run, RuntimeFiles } from "../runs/run";
import type { Jobs } from "./jobs";

/** What a worker starts from. They are bytes, since a compiled module cannot leave its origin. */
export interface Setup {
  core: Uint8Array<ArrayBuffer>;
  /** The two files of Python or of the compiler, if the worker runs programs. */
  runtime?: RuntimeFiles;
}

export interface Request {
  job: keyof Jobs;
  parameters: unknown[];
  /** The results of the runs that an earlier worker made for this request, in order. */
  journal: Run[];
}

export type ToWorker = ({ type: "start" } & Setup) | ({ type: "request" } & Request);

export type FromWorker =
  | { type: "progress"; share: number; doing: string }
  | { type: "run-started"; milliseconds: number }
  | { type: "run-ended"; run: Run }
  | { type: "done"; value: unknown }
  /** A broken worker must not be used again. */
  | { type: "failed"; message: string; isBroken: boolean };
