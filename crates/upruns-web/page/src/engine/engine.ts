// The page's side of a worker: it starts one, sends it jobs, and replaces it when it is stuck.
//
// Nearly every run is stopped from within. A long call into a library, such as Python's
// `sum(range(10**12))`, can only be stopped by ending the worker, and that ends the core in the
// middle of its job too. But the core is deterministic given the results of its runs. So the page
// keeps a journal of them, and a new worker does the job again, reading from the journal until it
// is past the stuck run.

import { runWith, type Run } from "../runs/run";
import type { Jobs } from "./jobs";
import type { FromWorker, Setup, ToWorker } from "./messages";
import { Sandbox } from "./sandbox";

/** How long past its time a run may take before its worker is ended. */
const GRACE_MILLISECONDS = 2000;

/** The watchdog counts time in steps of this length. */
const TICK_MILLISECONDS = 500;

export interface CallOptions {
  /** Stops the job, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** The share is unknown until the job has begun. */
  onProgress?: (doing: string, share?: number) => void;
  /** What a later job is said to wait for. */
  title?: string;
}

/** All that a worker starts from. */
export interface WorkerFiles extends Setup {
  script: string;
}

/** The job cannot be done with what the user gave. The message says why. */
export class Refusal extends Error {}

class StuckRun extends Error {}

export class Engine {
  private worker: Promise<Sandbox> | undefined;
  private isReady = false;
  /** Settles when the last job that was asked for has ended. */
  private queue: Promise<unknown> = Promise.resolve();
  /** The jobs that have not ended, in order. */
  private readonly pending = new Set<CallOptions>();

  /** `onStart` hears how each attempt to start a worker ends. */
  constructor(
    private readonly files: () => Promise<WorkerFiles>,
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
    const ahead = [...this.pending].find(({ title, signal }) => title && !signal?.aborted);
    if (ahead?.title) {
      options.onProgress?.(`waiting for ${ahead.title}. Stop that to go on at once`);
    }
    this.pending.add(options);
    const result = this.queue.then(() => this.perform(job, parameters, options));
    this.queue = result.catch(() => undefined).then(() => this.pending.delete(options));
    return result as Promise<ReturnType<Jobs[Name]>>;
  }

  private startedWorker(): Promise<Sandbox> {
    this.worker ??= this.startWorker();
    return this.worker;
  }

  private async startWorker(): Promise<Sandbox> {
    this.isReady = false;
    let worker: Sandbox | undefined;
    try {
      const { script, ...setup } = await this.files();
      worker = new Sandbox(script);
      await exchange(worker, { type: "start", ...setup }, [], {});
      this.isReady = true;
      this.onStart?.(true);
      return worker;
    } catch (error) {
      worker?.close();
      this.worker = undefined;
      this.onStart?.(false);
      throw error;
    }
  }

  private async perform(job: keyof Jobs, parameters: unknown[], options: CallOptions) {
    const journal: Run[] = [];
    if (!this.isReady) options.onProgress?.("still loading");
    for (;;) {
      const worker = await this.startedWorker();
      options.signal?.throwIfAborted();
      try {
        const request: ToWorker = { type: "request", job, parameters, journal };
        return await exchange(worker, request, journal, options);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        worker.close();
        this.worker = undefined;
        this.startAhead();
        if (!(error instanceof StuckRun)) throw error;
      }
    }
  }
}

/**
 * Calls `onOver` once the page has run for so many `milliseconds`, and gives the interval to clear.
 * It counts ticks, since one long timer would also count the time for which a browser is suspended.
 */
function afterRunningFor(milliseconds: number, onOver: () => void): number {
  let ticksLeft = Math.ceil(milliseconds / TICK_MILLISECONDS);
  return window.setInterval(() => {
    if (--ticksLeft === 0) onOver();
  }, TICK_MILLISECONDS);
}

/** Sends one message, and waits for its answer. Each run on the way is added to `journal`. */
async function exchange(
  worker: Sandbox,
  message: ToWorker,
  journal: Run[],
  { signal, onProgress }: CallOptions,
): Promise<unknown> {
  const listening = new AbortController();
  const untilEnd = { signal: listening.signal };
  let watchdog: number | undefined;

  const answer = new Promise((resolve, reject) => {
    const giveUpAfter = (milliseconds: number) =>
      afterRunningFor(milliseconds, () => {
        journal.push(runWith({ ending: "out-of-time", milliseconds }));
        reject(new StuckRun());
      });

    const onMessage = ({ data }: MessageEvent<FromWorker>) => {
      switch (data.type) {
        case "progress":
          onProgress?.(data.doing, data.share);
          break;
        case "run-started":
          clearInterval(watchdog);
          watchdog = giveUpAfter(data.milliseconds + GRACE_MILLISECONDS);
          break;
        case "run-ended":
          clearInterval(watchdog);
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
      reject(new Error("a script of the page could not be run"));
    };
    const onAbort = () => {
      reject(signal?.reason as Error);
    };
    worker.port.addEventListener("message", onMessage, untilEnd);
    void worker.failure.then(onError);
    signal?.addEventListener("abort", onAbort, untilEnd);
    worker.port.postMessage(message);
  });

  try {
    return await answer;
  } finally {
    clearInterval(watchdog);
    listening.abort();
  }
}
