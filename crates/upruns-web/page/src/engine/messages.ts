// What the page and a worker say to each other.

import type { PythonFiles } from "../python/pyodide";
import type { Run } from "../python/run";
import type { Jobs } from "./jobs";

/** What a worker starts from. Only one that runs programs gets Python. */
export interface Setup {
  core: WebAssembly.Module;
  python?: PythonFiles;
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
