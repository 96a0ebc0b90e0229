// The place where a job shows its progress, and then its result or why it has none.
//
// Every result is shown here, and so falls under one rule: once anything that it came from has
// changed, it is marked as old and its buttons are gone.

import { Refusal, type CallOptions } from "../engine/engine";
import { button, element } from "./dom";

export interface Plan {
  /** Starts the line of progress. */
  doing: string;
  /** What another job is said to wait for. */
  title?: string;
  /** Gives all that the result comes from, as values that are compared with `===`. */
  sources: () => unknown[];
}

export interface Outcome {
  /** What a screen reader says when the job ends. */
  summary: string;
  content: Node[];
}

const OLD = "This result is old. What it came from has changed, so press the button again.";

export class Task {
  private controller: AbortController | undefined;
  private readonly bar = element("progress", { "aria-label": "Progress" });
  private readonly doing = element("span", { class: "faint small" });
  private readonly stopButton = button("Stop", () => {
    this.stop();
  });
  private readonly progress = element(
    "div",
    { class: "progress", hidden: "" },
    this.bar,
    this.stopButton,
    this.doing,
  );
  private readonly announcement = element("p", { role: "status", class: "visually-hidden" });
  /** Scrolled into view, it brings the start of the result with it. */
  private readonly top = element("div", { class: "outcome-top" });
  private readonly oldNotice = element("p", { class: "old-notice", hidden: "" }, OLD);
  private hasChanged = () => false;
  private readonly result = element("div", { class: "outcome" });

  /** `starters` are the buttons that start it. They rest while it runs. */
  constructor(
    root: HTMLElement,
    private readonly starters: HTMLElement[],
  ) {
    root.append(this.progress, this.announcement, this.top, this.oldNotice, this.result);
    for (const type of ["input", "change"]) {
      root.closest(".workspace")?.addEventListener(type, this.markIfOld.bind(this));
    }
  }

  /** Does `work`, unless some is going on already. */
  start({ doing, title, sources }: Plan, work: (options: CallOptions) => Promise<Outcome>): void {
    if (this.controller) return;
    const controller = new AbortController();
    const { signal } = controller;
    const atStart = sources();
    this.hasChanged = () => sources().some((source, index) => source !== atStart[index]);
    this.setRunning(controller);
    this.bar.removeAttribute("value");
    this.doing.textContent = doing;
    this.announcement.textContent = doing;
    this.result.replaceChildren();
    this.markIfOld();
    this.progress.scrollIntoView({ block: "nearest" });

    const onProgress = (step: string, share?: number) => {
      if (signal.aborted) return;
      if (share !== undefined) this.bar.value = share;
      const done = share ? `${Math.round(100 * share)}% done: ` : "";
      this.doing.textContent = `${doing} ${done}${step}`;
    };
    void work({ signal, onProgress, title })
      .catch(failure)
      .then((outcome) => {
        if (!signal.aborted) this.finish(outcome);
      });
  }

  private stop(): void {
    if (!this.controller) return;
    this.controller.abort();
    this.hasChanged = () => false;
    this.finish({ summary: "Stopped.", content: [element("p", { class: "faint" }, "Stopped.")] });
  }

  private finish({ summary, content }: Outcome): void {
    const hadFocus = document.activeElement === this.stopButton;
    this.setRunning(undefined);
    if (hadFocus) this.starters[0]?.focus();
    this.announcement.textContent = summary;
    this.result.replaceChildren(...content);
    this.markIfOld();
    // The student may have gone on to something else, which must not move under them.
    const isWaiting = this.starters.some((starter) => starter === document.activeElement);
    if (isWaiting && content.length > 0) this.top.scrollIntoView({ block: "nearest" });
  }

  private markIfOld(): void {
    const isOld = this.result.hasChildNodes() && this.hasChanged();
    this.oldNotice.hidden = !isOld;
    this.result.classList.toggle("old", isOld);
  }

  private setRunning(controller: AbortController | undefined): void {
    this.controller = controller;
    this.progress.hidden = !controller;
    for (const starter of this.starters) {
      // Not `disabled`, which would take the keyboard's focus away.
      starter.ariaDisabled = controller ? "true" : null;
    }
  }
}

function failure(error: unknown): Outcome {
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof Refusal) {
    const refusal = element("pre", { class: "refusal", tabindex: "0" }, message);
    return { summary: message, content: [refusal] };
  }
  const summary = "The page could not do this. That is no fault of yours, so please try again.";
  const notice = element("p", { class: "refusal" }, `${summary} (${message})`);
  return { summary, content: [notice] };
}
