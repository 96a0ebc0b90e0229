// The page's workers. A language's is loaded once that language is chosen, and the page's header
// tells how that is going.

import { downloadClang, downloadPython, type Download } from "../engine/downloads";
import { Engine, type WorkerFiles } from "../engine/engine";
import type { Language } from "../languages";
import { button, element, find } from "./dom";

export class Engines {
  /** For the jobs that run no program. */
  readonly core: Engine;
  private readonly runtimes: Record<Language["runtime"], Loader>;

  constructor(files: WorkerFiles) {
    this.core = new Engine(() => Promise.resolve(files));
    this.runtimes = {
      python: new Loader("Python", files.core, downloadPython),
      clang: new Loader("Clang", files.core, downloadClang),
    };
  }

  /** A job that is given to it waits until it has loaded. */
  for(language: Language): Engine {
    return this.runtimes[language.runtime].engine;
  }

  choose(language: Language): void {
    const { engine, status } = this.runtimes[language.runtime];
    find(document, "#runtime", HTMLElement).replaceChildren(status);
    engine.startAhead();
  }
}

/** One runtime's engine, and its line in the header. */
class Loader {
  readonly engine: Engine;
  private readonly bar = element("progress", { "aria-label": "Download" });
  private readonly text = element("span", { role: "status" });
  private readonly retry = button("Try again", () => {
    this.engine.startAhead();
  });
  readonly status = element("div", { class: "runtime-status" }, this.bar, this.text, this.retry);

  constructor(name: string, core: WorkerFiles["core"], download: Download) {
    // They are kept, so that a new worker starts quickly.
    let files: Awaited<ReturnType<Download>> | undefined;
    this.engine = new Engine(
      async () => {
        this.show("loading", `Loading ${name}`);
        files ??= await download((share) => (this.bar.value = share));
        this.bar.removeAttribute("value");
        return { core, ...files };
      },
      (hasStarted) => {
        if (hasStarted) this.show("ready", `${name} is ready`);
        else this.show("failed", `${name} did not load`);
      },
    );
  }

  private show(state: "loading" | "ready" | "failed", words: string): void {
    this.status.dataset.state = state;
    this.text.textContent = words;
    this.bar.hidden = state !== "loading";
    this.retry.hidden = state !== "failed";
  }
}
