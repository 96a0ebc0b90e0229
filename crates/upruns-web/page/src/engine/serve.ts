// A worker's side: the core, and beside it a runtime, which the core calls synchronously.

import initCore from "../../bindings/upruns_web";
import type { Runtime, RuntimeFiles } from "../runs/run";
import { connect, post, replay, setRuntime } from "./host";
import { jobs } from "./jobs";
import type { Request, ToWorker } from "./messages";

type StartRuntime = (files: RuntimeFiles) => Promise<Runtime>;

/** Answers the page, through the port that the worker gets as its first message. */
export function serve(startRuntime?: StartRuntime): void {
  const onPort = ({ ports: [port] }: MessageEvent) => {
    if (!port) return;
    connect(port);
    port.onmessage = ({ data }: MessageEvent<ToWorker>) => void answer(data, startRuntime);
  };
  addEventListener("message", onPort, { once: true });
}

async function answer(message: ToWorker, startRuntime?: StartRuntime): Promise<void> {
  try {
    if (message.type === "start") {
      await initCore({ module_or_path: message.core });
      if (startRuntime && message.runtime) setRuntime(await startRuntime(message.runtime));
      post({ type: "done", value: undefined });
    } else {
      post({ type: "done", value: perform(message) });
    }
  } catch (thrown) {
    // The core refuses a request with a string. Anything else is a fault in it or in the runtime.
    post({ type: "failed", message: String(thrown), isBroken: typeof thrown !== "string" });
  }
}

function perform({ job, parameters, journal }: Request): unknown {
  replay(journal);
  return Reflect.apply(jobs[job], undefined, parameters);
}
