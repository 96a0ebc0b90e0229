// For programs in other languages: inputs to take away, and a check of the output that comes back.

import type { Engine } from "../engine/engine";
import type { List, Problem } from "../engine/jobs";
import { savedWork } from "../storage";
import { announceChange, element, find, onClick, reportView } from "./dom";
import { Task } from "./task";
import { keepIn, textView, typedList } from "./text";
import { TextOrFile } from "./text-or-file";

/** A generated input. Its text is made again when it is needed, since a shape never changes. */
interface Generated {
  shape: string;
  n: number;
  seed: number;
}

export class OtherTab {
  /** The input to take away. It is the sample until one is made. */
  private taken: Generated | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly problem: Problem,
    private readonly core: Engine,
  ) {
    this.setUpGenerator();
    this.setUpCheck();
  }

  private setUpGenerator(): void {
    const { root, problem } = this;
    const saved = savedWork(problem.name, "taken-input");
    const shape = find(root, "#shape", HTMLSelectElement);
    for (const { name, description } of problem.shapes) {
      shape.append(element("option", { value: name }, `${name}: ${description}`));
    }
    const length = find(root, "#length", HTMLInputElement);
    length.max = String(problem.maxN);

    const form = find(root, "#generator", HTMLFormElement);
    const make = find(form, "button", HTMLButtonElement);
    const task = new Task(find(root, "#generator-task", HTMLElement), [make]);
    const take = (input: Generated | undefined) => {
      task.start({ doing: "Making an input…", sources: () => [] }, async ({ signal }) => {
        const text = await this.textOf(input);
        signal?.throwIfAborted();
        if (input) saved.save(`${input.shape} ${input.n} ${input.seed}`);
        this.show(input, text);
        return { summary: "The input is ready.", content: [] };
      });
    };
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      take({ shape: shape.value, n: length.valueAsNumber, seed: (this.taken?.seed ?? -1) + 1 });
    });

    const [, name, n, seed] = /^(\S+) (\d+) (\d+)$/.exec(saved.load() ?? "") ?? [];
    shape.value = name ?? "random";
    if (name === undefined) {
      this.show(undefined, problem.sampleInput);
    } else {
      this.taken = { shape: name, n: Number(n), seed: Number(seed) };
      length.valueAsNumber = this.taken.n;
      take(this.taken);
    }
  }

  private show(input: Generated | undefined, text: string): void {
    const view = input
      ? textView(`${input.shape}, N = ${input.n}`, `${input.shape}-${input.n}.in`, text)
      : textView("A sample", "sample.in", text);
    find(this.root, "#other-input", HTMLElement).replaceChildren(view);
    this.taken = input;
    announceChange(view);
  }

  private async textOf(input: Generated | undefined): Promise<string> {
    if (!input) return this.problem.sampleInput;
    return this.core.call("generate", [this.problem.name, input.shape, input.n, input.seed]);
  }

  private setUpCheck(): void {
    const { root, problem } = this;
    const ownPlace = find(root, "#checked-input", HTMLElement);
    const own = new TextOrFile(ownPlace, "Your own input", "The count first, then the values.");
    keepIn(savedWork(problem.name, "checked-input"), own.area, "");

    const isOwn = find(root, "#checks-own-input", HTMLInputElement);
    const savedChoice = savedWork(problem.name, "checks-own-input");
    isOwn.checked = savedChoice.load() === "true";
    ownPlace.hidden = !isOwn.checked;
    isOwn.addEventListener("change", () => {
      savedChoice.save(String(isOwn.checked));
      ownPlace.hidden = !isOwn.checked;
    });

    const output = new TextOrFile(find(root, "#other-output", HTMLElement), "Its output");
    const sources = () => [isOwn.checked ? own.source() : this.taken, output.source()];
    const readInput = async (): Promise<List> => {
      if (!isOwn.checked) return typedList(await this.textOf(this.taken));
      return { ...(await own.read()), layout: "input", column: "" };
    };
    const check = onClick(root, "#check", () => {
      task.start({ doing: "Checking…", sources }, async (options) => {
        const [input, { bytes }] = await Promise.all([readInput(), output.read()]);
        const checked = await this.core.call("check", [problem.name, input, bytes], options);
        return { summary: checked.summary, content: [reportView(checked.html)] };
      });
    });
    const task = new Task(find(root, "#check-task", HTMLElement), [check]);
  }
}
