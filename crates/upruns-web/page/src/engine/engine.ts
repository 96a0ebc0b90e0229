// The page's side of a worker: it starts one, sends it jobs, and replaces it when it is stuck.
//
// Python stops nearly every run by itself. A long call into C, such as `sum(range(10**12))`, can
// only be stopped by ending the worker, and that ends the core in the middle of its job too. But
// the core is deterministic given the results of its runs. So the page keeps a journal of them, and
// a new worker does the job again, reading from the journal until it is past the stuck run.

import { abandonedRun, type Run } from "../python/run";
import type { Jobs } from "./jobs";
import type { FromWorker, Setup, ToWorker } from "./messages";

/** How long past its time a run may take before its worker is ended. */
const GRACE_MILLISECONDS = 2000;

export interface CallOptions {
  /** Stops the job, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (share: number, doing: string) => void;
}

/** Two workers, so that the rest of the page answers while Python loads or a test runs. */
export interface Engines {
  core: Engine;
  python: Engine;
}

/** The core could not use what the user gave it. The message says why. */
export class Refusal extends Error {}

class StuckRun extends Error {}

export class Engine {
  private worker: Promise<Worker> | undefined;
  private isReady = false;
  /** Settles when the last job that was asked for has ended. */
  private queue: Promise<unknown> = Promise.resolve();

  /** `onStart` hears how each attempt to start a worker ends. */
  constructor(
    private readonly setup: () => Promise<Setup>,
    private readonly onStart?: (hasStarted: boolean) => void,
  ) {}

  /** Starts the worker before a job needs it. If that fails, the next job tries again. */
  startAhead(): void {
    this.startedWorker().catch(() => undefined);
  }

  /** Does a job, after those that were asked for earlier. */
  call<Name extends keyof Jobs>(
    job: Name,
    parameters: Parameters<Jobs[Name]>,
    options: CallOptions = {},
  ): Promise<ReturnType<Jobs[Name]>> {
    const result = this.queue.then(() => this.perform(job, parameters, options));
    this.queue = result.catch(() => undefined);
    return result as Promise<ReturnType<Jobs[Name]>>;
  }

  private startedWorker(): Promise<Worker> {
    this.worker ??= this.startWorker();
    return this.worker;
  }

  private async startWorker(): Promise<Worker> {
    this.isReady = false;
    let worker: Worker | undefined;
    try {
      const setup = await this.setup();
      worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      await exchange(worker, { type: "start", ...setup }, [], {});
      this.isReady = true;
      this.onStart?.(true);
      return worker;
    } catch (error) {
      worker?.terminate();
      this.worker = undefined;
      this.onStart?.(false);
      throw error;
    }
  }

  private async perform(job: keyof Jobs, parameters: unknown[], options: CallOptions) {
    const journal: Run[] = [];
    for (;;) {
      if (!this.isReady) options.onProgress?.(0, "still loading");
      const worker = await this.startedWorker();
      options.signal?.throwIfAborted();
      try {
        const request: ToWorker = { type: "request", job, parameters, journal };
        return await exchange(worker, request, journal, options);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        worker.terminate();
        this.worker = undefined;
        this.startAhead();
        if (!(error instanceof StuckRun)) throw error;
      }
    }
  }
}

/** Sends one message, and waits for its answer. Each run on the way is added to `journal`. */
async function exchange(
  worker: Worker,
  message: ToWorker,
  journal: Run[],
  { signal, onProgress }: CallOptions,
): Promise<unknown> {
  const listening = new AbortController();
  const untilEnd = { signal: listening.signal };
  let watchdog: number | undefined;

  const answer = new Promise((resolve, reject) => {
    const giveUpAfter = (milliseconds: number) =>
      window.setTimeout(() => {
        journal.push(abandonedRun(milliseconds));
        reject(new StuckRun());
      }, milliseconds);

    const onMessage = ({ data }: MessageEvent<FromWorker>) => {
      switch (data.type) {
        case "progress":
          onProgress?.(data.share, data.doing);
          break;
        case "run-started":
          watchdog = giveUpAfter(data.milliseconds + GRACE_MILLISECONDS);
          break;
        case "run-ended":
          clearTimeout(watchdog);
          journal.push(data.run);
          break;
        case "done":
          resolve(data.value);
          break;
        case "failed":
          reject(data.isBroken ? new Error(data.message) : new Refusal(data.message));
          break;
      }
    };
    const onError = () => {
      reject(new Error("a script of the page could not be loaded"));
    };
    const onAbort = () => {
      reject(signal?.reason as Error);
    };
    worker.addEventListener("message", onMessage, untilEnd);
    worker.addEventListener("error", onError, untilEnd);
    signal?.addEventListener("abort", onAbort, untilEnd);
    worker.postMessage(message);
  });

  try {
    return await answer;
  } finally {
    clearTimeout(watchdog);
    listening.abort();
  }
}
