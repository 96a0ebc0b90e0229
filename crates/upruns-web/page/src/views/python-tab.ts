// The student's Python program: its draft, its file, and running and testing it.

import { Draft } from "../draft";
import { Refusal, type CallOptions, type Engines } from "../engine/engine";
import type { Mark, Problem, Report } from "../engine/jobs";
import { button, reportView, element, find, onClick } from "./dom";
import { Editor } from "./editor";
import { Task } from "./task";
import { chooseFile, download, typedList } from "./text";

/** No contest takes a larger source, and the browser's storage would soon be full. */
const SOURCE_BYTES = 1 << 20;

const SAVED = "Saved in this browser as you type";
const NOT_SAVED = "This browser won't keep your program. Save it to a file before you leave.";

export class PythonTab {
  readonly editor: Editor;
  readonly task: Task;
  /** Hears that the student wants help, and the input that their program last failed on. */
  onHelp: ((failingInput: string | null) => void) | undefined;

  private readonly draft: Draft;
  private readonly ownInput: HTMLTextAreaElement;
  /** The program that the shown result is about. */
  private judged: string | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly problem: Problem,
    private readonly engines: Engines,
  ) {
    this.draft = new Draft(problem.name);
    const text = this.draft.load() ?? problem.starter;
    this.editor = new Editor(find(root, "#editor", HTMLElement), text, {
      onChange: this.onChange.bind(this),
      onRun: this.runSamples.bind(this),
    });
    this.onChange(text);
    this.draft.onSavedElsewhere((saved) => (this.editor.text = saved));

    this.ownInput = find(root, "#own-input", HTMLTextAreaElement);
    this.ownInput.value = problem.sampleInput;
    this.task = new Task(find(root, "#result", HTMLElement), [
      onClick(root, "#test", this.test.bind(this)),
      onClick(root, "#run-samples", this.runSamples.bind(this)),
      onClick(root, "#run-input", this.runInput.bind(this)),
    ]);
    onClick(root, "#own-toggle", () => {
      this.showOwnInput(find(root, "#own", HTMLElement).hidden);
    });
    onClick(root, "#open-file", () => {
      chooseFile(this.open.bind(this));
    });
    onClick(root, "#save-file", () => {
      download(`${problem.name}.py`, this.editor.text);
    });
  }

  /** Buttons that put the cursor on each marked line. */
  lineButtons(marks: Mark[]): HTMLButtonElement[] {
    const lines = new Set(marks.map(({ line }) => line));
    return [...lines].map((line) =>
      button(`Go to line ${line}`, () => {
        find(this.root, "#python-tab", HTMLElement).click();
        this.editor.goTo(line);
      }),
    );
  }

  private onChange(text: string): void {
    const isSaved = this.draft.save(text);
    const status = find(this.root, "#draft-status", HTMLElement);
    const words = isSaved ? SAVED : NOT_SAVED;
    // A screen reader would repeat the words each time that they are set.
    if (status.textContent !== words) status.textContent = words;
    status.classList.toggle("warning", !isSaved);
    this.showIfOutdated(text);
  }

  private showIfOutdated(text: string): void {
    const isCurrent = this.judged === undefined || this.judged === text;
    find(this.root, "#outdated", HTMLElement).hidden = isCurrent;
  }

  private open(file: File): void {
    this.task.stop();
    this.task.start("Opening the file…", async (options) => {
      if (file.size > SOURCE_BYTES) throw new Refusal(`${file.name} is too large to be a program.`);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const text = await this.engines.core.call("decode", [bytes], options);
      const isOwnWork = ![this.problem.starter, text, ""].includes(this.editor.text);
      if (isOwnWork && !confirm(`Replace the program in the editor with ${file.name}?`)) {
        return { summary: "Your program was kept.", content: [] };
      }
      this.judged = undefined;
      this.editor.text = text;
      return { summary: `Opened ${file.name}.`, content: [] };
    });
  }

  private showOwnInput(isShown: boolean): void {
    find(this.root, "#own", HTMLElement).hidden = !isShown;
    find(this.root, "#own-toggle", HTMLElement).ariaExpanded = String(isShown);
    if (isShown) this.ownInput.focus();
  }

  private runSamples(): void {
    this.judge("Running the samples…", (source, options) =>
      this.engines.python.call("runSamples", [this.problem.name, source], options),
    );
  }

  private runInput(): void {
    const input = typedList(this.ownInput.value);
    this.judge("Running your input…", (source, options) =>
      this.engines.python.call("runInput", [this.problem.name, source, input], options),
    );
  }

  private test(): void {
    this.judge("Testing…", (source, options) =>
      this.engines.python.call("test", [this.problem.name, source], options),
    );
  }

  private judge(doing: string, job: (source: string, options: CallOptions) => Promise<Report>) {
    this.task.start(doing, async (options) => {
      const source = this.editor.text;
      this.judged = undefined;
      this.showIfOutdated(source);
      this.editor.mark(source, []);

      const report = await job(source, options);
      this.judged = source;
      this.showIfOutdated(this.editor.text);
      this.editor.mark(source, report.marks);
      return {
        summary: report.summary,
        content: [reportView(report.html), this.nextSteps(report)],
      };
    });
  }

  private nextSteps({ marks, isAccepted, failingInput }: Report): HTMLElement {
    const row = element("div", { class: "row" }, ...this.lineButtons(marks));
    if (failingInput !== null) {
      const save = () => {
        download("failing.in", failingInput);
      };
      row.append(button("Download the failing input", save));
    }
    if (!isAccepted) {
      row.append(button("Stuck? Get help", () => this.onHelp?.(failingInput)));
    }
    return row;
  }
}
