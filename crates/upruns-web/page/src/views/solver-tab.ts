// The answer for a pasted list or a chosen file.

import type { Engine } from "../engine/engine";
import type { List, Problem } from "../engine/jobs";
import { find, onClick } from "./dom";
import { Task } from "./task";
import { notesView, textView } from "./text";
import { TextOrFile } from "./text-or-file";

export function setUpSolverTab(root: HTMLElement, problem: Problem, core: Engine): void {
  const source = new TextOrFile(find(root, "#solver-list", HTMLElement), "Your list");
  const layout = find(root, "#layout", HTMLSelectElement);
  const column = find(root, "#column", HTMLInputElement);
  const keepEqual = find(root, "#keep-equal", HTMLInputElement);
  find(root, "#keep-equal-field", HTMLElement).hidden = !problem.canTie;
  layout.addEventListener("change", () => {
    find(root, "#column-field", HTMLElement).hidden = layout.value !== "column";
  });

  const sources = () => [source.source(), layout.value, column.value, keepEqual.checked];
  const solve = onClick(root, "#solve", () => {
    task.start({ doing: "Solving…", sources }, async (options) => {
      const list: List = {
        ...(await source.read()),
        layout: layout.value as List["layout"],
        column: column.value,
      };
      const answer = await core.call("solve", [problem.name, list, keepEqual.checked], options);
      return {
        summary: "The answer is ready.",
        content: [...notesView(answer.notes), textView("Answer", "answer.txt", answer.text)],
      };
    });
  });
  const task = new Task(find(root, "#solver-task", HTMLElement), [solve]);
}
