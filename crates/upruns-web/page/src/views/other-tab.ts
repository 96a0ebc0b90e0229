// For programs in other languages: inputs to take away, and a check of the output that comes back.

import type { Engine } from "../engine/engine";
import type { Problem } from "../engine/jobs";
import { reportView, element, find, onClick } from "./dom";
import { Task } from "./task";
import { TextOrFile, textView, typedList } from "./text";

export function setUpOtherTab(root: HTMLElement, problem: Problem, core: Engine): void {
  let input = "";
  const showInput = (title: string, fileName: string, text: string) => {
    input = text;
    find(root, "#other-input", HTMLElement).replaceChildren(textView(title, fileName, text));
  };
  showInput("A sample", "sample.in", problem.sampleInput);

  const shape = find(root, "#shape", HTMLSelectElement);
  for (const { name, description } of problem.shapes) {
    shape.append(element("option", { value: name }, `${name}: ${description}`));
  }
  shape.value = "random";
  const length = find(root, "#length", HTMLInputElement);
  length.max = String(problem.maxN);

  const form = find(root, "#generator", HTMLFormElement);
  const make = find(form, "button", HTMLButtonElement);
  const generating = new Task(find(root, "#generator-task", HTMLElement), [make]);
  let seed = 0;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    generating.start("Making an input…", async (options) => {
      const kind = shape.value;
      const n = length.valueAsNumber;
      const text = await core.call("generate", [problem.name, kind, n, seed++], options);
      showInput(`${kind}, N = ${n}`, `${kind}-${n}.in`, text);
      return { summary: "The input is ready.", content: [] };
    });
  });

  const output = new TextOrFile(find(root, "#other-output", HTMLElement), "Its output");
  const check = onClick(root, "#check", () => {
    checking.start("Checking…", async (options) => {
      const { bytes } = await output.read();
      const checked = await core.call("check", [problem.name, typedList(input), bytes], options);
      return { summary: checked.summary, content: [reportView(checked.html)] };
    });
  });
  const checking = new Task(find(root, "#check-task", HTMLElement), [check]);
}
