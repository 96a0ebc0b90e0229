// The student's program: its language, its file, and running and testing it.

import { Refusal, type CallOptions, type Engine } from "../engine/engine";
import type { Mark, Problem, Program, Report } from "../engine/jobs";
import { languageOf, LANGUAGES, type Language } from "../languages";
import { savedLanguage, savedWork } from "../storage";
import { announceChange, button, element, find, onClick, reportView } from "./dom";
import type { Engines } from "./engines";
import { ProgramText } from "./program-text";
import { Task } from "./task";
import { chooseFile, download, keepIn, onFileDropped, readFile, typedList } from "./text";

/** No contest takes a larger source, and the browser's storage would soon be full. */
const SOURCE_BYTES = 1 << 20;

/** The files of the languages that only the command runs. */
const OTHER_LANGUAGES = /\.(java|rs)$/i;

const SAVED = "Saved in this browser";
const NOT_SAVED = "This browser won't keep your program. Save it to a file before you leave.";

/** A job of the core on the student's program. */
export type Job = (engine: Engine, program: Program, options: CallOptions) => Promise<Report>;

export class ProgramTab {
  /** Hears that the student wants help, and the input that their program last failed on. */
  onHelp: ((failingInput: string | null) => void) | undefined;

  private readonly texts = new Map<Language, ProgramText>();
  private shown: ProgramText;
  private readonly choice: HTMLSelectElement;
  private readonly ownInput: HTMLTextAreaElement;
  private readonly task: Task;
  private readonly opening: Task;

  constructor(
    private readonly root: HTMLElement,
    private readonly problem: Problem,
    private readonly engines: Engines,
  ) {
    this.choice = find(root, "#language", HTMLSelectElement);
    for (const { name, extension } of LANGUAGES) {
      this.choice.append(element("option", { value: extension }, name));
    }
    this.choice.addEventListener("change", () => {
      this.choose(languageOf(this.choice.value));
    });
    this.shown = this.textIn(languageOf(savedLanguage.load()));

    this.ownInput = find(root, "#own-input", HTMLTextAreaElement);
    keepIn(savedWork(problem.name, "own-input"), this.ownInput, problem.sampleInput);
    this.task = new Task(find(root, "#result", HTMLElement), [
      onClick(root, "#test", this.test.bind(this)),
      onClick(root, "#run-samples", this.runSamples.bind(this)),
      onClick(root, "#run-input", this.runInput.bind(this)),
    ]);
    onClick(root, "#own-toggle", () => {
      this.showOwnInput(find(root, "#own", HTMLElement).hidden);
    });

    const open = onClick(root, "#open-file", () => {
      chooseFile(this.open.bind(this));
    });
    this.opening = new Task(find(root, "#opening", HTMLElement), [open]);
    onFileDropped(find(root, ".editor", HTMLElement), this.open.bind(this));
    onClick(root, "#save-file", () => {
      this.shown.download();
    });
  }

  /** Shows the chosen language, and loads what runs it. */
  show(): void {
    const { language, editor } = this.shown;
    this.choice.value = language.extension;
    find(this.root, "#editor", HTMLElement).replaceChildren(editor.element);
    find(this.root, "#language-note", HTMLElement).textContent = language.note;
    this.engines.choose(language);
    this.onChange();
  }

  /** What a result on the program comes from. */
  sources(): unknown[] {
    return [this.shown.language, this.shown.editor.text];
  }

  /** Does a job on the program as it is now, and marks the lines that the report points to. */
  async judge(job: Job, options: CallOptions): Promise<Report> {
    const { editor, language } = this.shown;
    const program = this.shown.program();
    editor.mark(program.text, []);
    const report = await job(this.engines.for(language), program, options);
    editor.mark(program.text, report.marks);
    return report;
  }

  /** Buttons that put the cursor on each marked line. */
  lineButtons(marks: Mark[]): HTMLButtonElement[] {
    const lines = new Set(marks.map(({ line }) => line));
    return [...lines].map((line) =>
      button(`Go to line ${line}`, () => {
        find(this.root, "#program-tab", HTMLElement).click();
        this.shown.editor.goTo(line);
      }),
    );
  }

  private textIn(language: Language): ProgramText {
    const listeners = { onChange: this.onChange.bind(this), onRun: this.runSamples.bind(this) };
    const text =
      this.texts.get(language) ?? new ProgramText(this.problem.name, language, listeners);
    this.texts.set(language, text);
    return text;
  }

  private choose(language: Language): void {
    savedLanguage.save(language.extension);
    this.shown = this.textIn(language);
    this.show();
  }

  private onChange(): void {
    const status = find(this.root, "#saving", HTMLElement);
    const words = this.shown.isStored ? SAVED : NOT_SAVED;
    // A screen reader would repeat the words each time that they are set.
    if (status.textContent !== words) status.textContent = words;
    status.classList.toggle("warning", !this.shown.isStored);
    announceChange(status);
  }

  private open(file: File): void {
    const sources = () => [];
    this.opening.start({ doing: "Opening the file…", sources }, async (options) => {
      if (file.size > SOURCE_BYTES) throw new Refusal(`${file.name} is too large to be a program.`);
      if (OTHER_LANGUAGES.test(file.name)) {
        throw new Refusal(`The language of ${file.name} does not run here. See “Other languages”.`);
      }
      const text = await this.engines.core.call("decode", [await readFile(file)], options);
      const language = LANGUAGES.find(({ files }) => files.test(file.name)) ?? this.shown.language;
      const target = this.textIn(language);
      const wouldLoseWork = target.isOwnWork() && target.editor.text !== text;
      if (wouldLoseWork && !confirm(`Replace your ${language.name} program with ${file.name}?`)) {
        return { summary: "Your program was kept.", content: [] };
      }
      target.editor.text = text;
      this.choose(language);
      return { summary: `Opened ${file.name}.`, content: [] };
    });
  }

  private showOwnInput(isShown: boolean): void {
    find(this.root, "#own", HTMLElement).hidden = !isShown;
    find(this.root, "#own-toggle", HTMLElement).ariaExpanded = String(isShown);
    if (isShown) this.ownInput.focus();
  }

  private runSamples(): void {
    this.start("Running the samples…", (engine, program, options) =>
      engine.call("runSamples", [this.problem.name, program], options),
    );
  }

  private runInput(): void {
    const input = typedList(this.ownInput.value);
    const job: Job = (engine, program, options) =>
      engine.call("runInput", [this.problem.name, program, input], options);
    this.start("Running your input…", job, this.ownInput);
  }

  private test(): void {
    this.start("Testing…", (engine, program, options) =>
      engine.call("test", [this.problem.name, program], options),
    );
  }

  private start(doing: string, job: Job, input?: HTMLTextAreaElement): void {
    const title = `the test of your program for ${this.problem.title}`;
    const sources = () => [...this.sources(), input?.value];
    this.task.start({ doing, title, sources }, async (options) => {
      const report = await this.judge(job, options);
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
