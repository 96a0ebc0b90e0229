// Help in steps. Nothing of a step enters the page until the student asks for it.

import type { Problem, Report } from "../engine/jobs";
import { savedWork } from "../storage";
import { announceChange, button, reportView, element, find, onClick } from "./dom";
import type { Engines } from "./engines";
import type { Job, ProgramTab } from "./program-tab";
import { Task } from "./task";
import { notesView, textView, typedList } from "./text";

/** A longer failing input is too long to follow step by step, so the sample stays in its place. */
const FOLLOWED_CHARACTERS = 400;

export class HelpTab {
  private readonly search: Task;
  private readonly stepsInput: HTMLTextAreaElement;

  constructor(
    private readonly root: HTMLElement,
    private readonly problem: Problem,
    private readonly engines: Engines,
    private readonly program: ProgramTab,
  ) {
    this.setUpHints();
    const findLine = onClick(root, "#find-line", this.findLine.bind(this));
    this.search = new Task(find(root, "#lead", HTMLElement), [findLine]);
    this.stepsInput = find(root, "#steps-input", HTMLTextAreaElement);
    this.setUpSteps();
    this.setUpSolutions();
  }

  open(failingInput: string | null): void {
    if (failingInput !== null && failingInput.length <= FOLLOWED_CHARACTERS) {
      this.stepsInput.value = failingInput;
      announceChange(this.stepsInput);
    }
    const tab = find(this.root, "#help-tab", HTMLElement);
    tab.click();
    tab.focus();
    tab.scrollIntoView();
  }

  private setUpHints(): void {
    const { hints } = this.problem;
    const list = find(this.root, "#hints", HTMLElement);
    const saved = savedWork(this.problem.name, "hints");
    const next = onClick(this.root, "#next-hint", () => {
      showUpTo(list.children.length + 1);
      saved.save(String(list.children.length));
    });
    const showUpTo = (count: number) => {
      list.append(...hints.slice(list.children.length, count).map((it) => element("li", {}, it)));
      const shown = list.children.length;
      const isLast = shown === hints.length;
      next.textContent = isLast ? "No more hints" : `Show hint ${shown + 1} of ${hints.length}`;
      next.ariaDisabled = String(isLast);
    };
    showUpTo(Number(saved.load()));
  }

  private findLine(): void {
    const job: Job = (engine, program, options) =>
      engine.call("findLine", [this.problem.name, program], options);
    const plan = {
      doing: "Looking…",
      title: `Help's search for the line to change in ${this.problem.title}`,
      sources: () => this.program.sources(),
    };
    this.search.start(plan, async (options) => {
      const lead = await this.program.judge(job, options);
      return { summary: lead.summary, content: [reportView(lead.html), this.leadButtons(lead)] };
    });
  }

  private leadButtons({ marks, change }: Report): HTMLElement {
    const row = element("div", { class: "row" }, ...this.program.lineButtons(marks));
    if (change === null) return row;
    const reveal = button("Show the change", () => {
      const view = reportView(change);
      view.tabIndex = -1;
      row.after(view);
      view.focus();
      reveal.remove();
    });
    row.append(reveal);
    return row;
  }

  private setUpSteps(): void {
    this.stepsInput.value = this.problem.sampleInput;
    const sources = () => [this.stepsInput.value];
    const show = onClick(this.root, "#show-steps", () => {
      task.start({ doing: "Drawing…", sources }, async (options) => {
        const input = typedList(this.stepsInput.value);
        const page = await this.engines.core.call("explain", [this.problem.name, input], options);
        showSteps(page.text);
        return { summary: "", content: notesView(page.notes) };
      });
    });
    const task = new Task(find(this.root, "#steps-task", HTMLElement), [show]);
  }

  private setUpSolutions(): void {
    const place = find(this.root, "#solution", HTMLElement);
    const buttons = this.problem.solutions.map(({ language, fileName, text }) => {
      const toggle = button(language, () => {
        const wasOpen = toggle.ariaExpanded === "true";
        for (const other of buttons) other.ariaExpanded = "false";
        place.replaceChildren();
        if (wasOpen) return;
        toggle.ariaExpanded = "true";
        place.append(textView(fileName, fileName, text));
        place.scrollIntoView({ block: "nearest" });
      });
      toggle.ariaExpanded = "false";
      return toggle;
    });
    find(this.root, "#solution-languages", HTMLElement).append(...buttons);
  }
}

/** Opens the page that `upruns explain --html` writes, in a frame that is cut off from this one. */
function showSteps(html: string): void {
  const dialog = find(document, "#steps", HTMLDialogElement);
  const frame = element("iframe", {
    title: "The answer, step by step",
    sandbox: "allow-scripts",
    srcdoc: html,
  });
  dialog.append(frame);
  dialog.addEventListener("close", frame.remove.bind(frame), { once: true });
  dialog.showModal();
}
