// The place where a job shows its progress, and then its result or why it has none.

import { Refusal, type CallOptions } from "../engine/engine";
import { button, element } from "./dom";

export interface Outcome {
  /** What a screen reader says when the job ends. */
  summary: string;
  content: Node[];
}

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
  private readonly result = element("div", { class: "outcome" });

  /** `starters` are the buttons that start it. They rest while it runs. */
  constructor(
    root: HTMLElement,
    private readonly starters: HTMLElement[],
  ) {
    root.append(this.progress, this.announcement, this.top, this.result);
  }

  /** Does `work`, unless some is going on already. */
  start(doing: string, work: (options: CallOptions) => Promise<Outcome>): void {
    if (this.controller) return;
    const controller = new AbortController();
    const { signal } = controller;
    this.setRunning(controller);
    this.bar.removeAttribute("value");
    this.doing.textContent = doing;
    this.announcement.textContent = doing;
    this.result.replaceChildren();
    this.progress.scrollIntoView({ block: "nearest" });

    const onProgress = (share: number, step: string) => {
      this.bar.value = share;
      this.doing.textContent = `${doing} ${step}`;
    };
    void work({ signal, onProgress })
      .catch(failure)
      .then((outcome) => {
        if (!signal.aborted) this.finish(outcome);
      });
  }

  stop(): void {
    if (!this.controller) return;
    this.controller.abort();
    this.finish({ summary: "Stopped.", content: [element("p", { class: "faint" }, "Stopped.")] });
  }

  private finish({ summary, content }: Outcome): void {
    const hadFocus = document.activeElement === this.stopButton;
    this.setRunning(undefined);
    if (hadFocus) this.starters[0]?.focus();
    this.announcement.textContent = summary;
    this.result.replaceChildren(...content);
    // The student may have gone on to something else, which must not move under them.
    const isWaiting = this.starters.some((starter) => starter === document.activeElement);
    if (isWaiting && content.length > 0) this.top.scrollIntoView({ block: "nearest" });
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
