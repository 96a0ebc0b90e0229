// A worker: the core, and beside it Python, which the core calls synchronously.

import initCore from "../../bindings/upruns_web";
import { post, replay, setInterpreter } from "./host";
import { jobs } from "./jobs";
import type { Request, Setup, ToWorker } from "./messages";

async function start({ core, python }: Setup): Promise<void> {
  await initCore({ module_or_path: core });
  if (python) {
    const { Interpreter } = await import("../python/interpreter");
    setInterpreter(await Interpreter.start(python));
  }
}

function perform({ job, parameters, journal }: Request): unknown {
  replay(journal);
  return Reflect.apply(jobs[job], undefined, parameters);
}

async function answer(message: ToWorker): Promise<void> {
  try {
    if (message.type === "start") {
      await start(message);
      post({ type: "done", value: undefined });
    } else {
      post({ type: "done", value: perform(message) });
    }
  } catch (thrown) {
    // The core refuses a request with a string. Anything else is a fault in it or in Python.
    post({ type: "failed", message: String(thrown), isBroken: typeof thrown !== "string" });
  }
}

addEventListener("message", (event: MessageEvent<ToWorker>) => void answer(event.data));
