// All that the page shows for one problem.

import type { Problem } from "../engine/jobs";
import { find, onClick } from "./dom";
import type { Engines } from "./engines";
import { HelpTab } from "./help-tab";
import { OtherTab } from "./other-tab";
import type { ProgramTab } from "./program-tab";
import { setUpSolverTab } from "./solver-tab";
import { setUpTabs } from "./tabs";

export class Workspace {
  private readonly root: HTMLElement;
  private readonly program: Promise<ProgramTab>;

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
    this.program = setUpProgramAndHelp(root, problem, engines);
    new OtherTab(root, problem, engines.core);
    setUpSolverTab(root, problem, engines.core);
  }

  /** Takes the place of the problem that was shown. That one's jobs go on, and keep their results. */
  async showIn(parent: HTMLElement): Promise<void> {
    parent.replaceChildren(this.root);
    const program = await this.program;
    if (this.root.isConnected) program.show();
  }
}

/** The editor is most of the page's script, so it loads behind the statement. */
async function setUpProgramAndHelp(
  root: HTMLElement,
  problem: Problem,
  engines: Engines,
): Promise<ProgramTab> {
  const { ProgramTab } = await import("./program-tab");
  const program = new ProgramTab(root, problem, engines);
  const help = new HelpTab(root, problem, engines, program);
  program.onHelp = help.open.bind(help);
  return program;
}
