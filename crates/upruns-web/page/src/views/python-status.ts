// Loads Python, and tells in the page's header how that is going.

import { downloadPython } from "../engine/downloads";
import { Engine } from "../engine/engine";
import type { PythonFiles } from "../python/pyodide";
import { find, onClick } from "./dom";

/** The engine that runs programs. A job that is given to it waits until Python is there. */
export function startPython(core: WebAssembly.Module): Engine {
  const root = find(document, "#python-status", HTMLElement);
  const bar = find(root, "progress", HTMLProgressElement);
  const text = find(root, "span", HTMLElement);
  const retry = onClick(root, "button", () => {
    engine.startAhead();
  });

  const show = (state: "loading" | "ready" | "failed", words: string) => {
    root.dataset.state = state;
    text.textContent = words;
    bar.hidden = state !== "loading";
    retry.hidden = state !== "failed";
  };

  let files: PythonFiles | undefined;
  const engine = new Engine(
    async () => {
      show("loading", "Loading Python");
      files ??= await downloadPython((share) => (bar.value = share));
      bar.removeAttribute("value");
      return { core, python: files };
    },
    (hasStarted) => {
      if (hasStarted) show("ready", "Python is ready");
      else show("failed", "Python did not load");
    },
  );
  engine.startAhead();
  return engine;
}
