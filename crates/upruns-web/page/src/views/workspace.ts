// All that the page shows for one problem.

import type { Engines } from "../engine/engine";
import type { Problem } from "../engine/jobs";
import { find, onClick } from "./dom";
import { HelpTab } from "./help-tab";
import { setUpOtherTab } from "./other-tab";
import { PythonTab } from "./python-tab";
import { setUpSolverTab } from "./solver-tab";
import { setUpTabs } from "./tabs";

export class Workspace {
  readonly root: HTMLElement;
  private readonly python: PythonTab;
  private readonly help: HelpTab;

  constructor(problem: Problem, engines: Engines) {
    const template = find(document, "#workspace", HTMLTemplateElement);
    const root = find(document.importNode(template.content, true), ".workspace", HTMLElement);
    this.root = root;
    root.querySelectorAll<HTMLElement>(".pane").forEach(setUpTabs);
    for (const area of root.querySelectorAll("textarea")) {
      area.spellcheck = false;
    }

    // On a narrow screen the editor is far below.
    onClick(root, "#to-work", () => {
      find(root, "#working [aria-selected=true]", HTMLElement).focus();
      find(root, "#working", HTMLElement).scrollIntoView();
    });

    const handout = new DOMParser().parseFromString(problem.handout, "text/html");
    find(root, "#statement", HTMLElement).append(...handout.body.children);
    this.python = new PythonTab(root, problem, engines);
    this.help = new HelpTab(root, problem, engines, this.python);
    this.python.onHelp = this.help.open.bind(this.help);
    setUpOtherTab(root, problem, engines.core);
    setUpSolverTab(root, problem, engines.core);
  }

  /** Stops this problem's programs, so that Python is free for another's. */
  stop(): void {
    this.python.task.stop();
    this.help.search.stop();
  }
}
