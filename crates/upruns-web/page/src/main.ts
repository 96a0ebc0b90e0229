// Starts the page: the core first, so that the statement shows at once, and the language behind it.

import { downloadCore } from "./engine/downloads";
import type { Problem } from "./engine/jobs";
import { element, find } from "./views/dom";
import { Engines } from "./views/engines";
import { Workspace } from "./views/workspace";

const main = find(document, "main", HTMLElement);

async function start(): Promise<void> {
  const engines = new Engines(await downloadCore());
  route(await engines.core.call("problems", []), engines);
}

/** Shows the problem that the address names after its `#`, now and whenever that changes. */
function route(problems: Problem[], engines: Engines): void {
  const links = problems.map(({ name, title }) => element("a", { href: `#${name}` }, title));
  find(document, "#problems", HTMLElement).append(...links);

  const workspaces = new Map<Problem, Workspace>();
  const show = () => {
    const problem = problems.find(({ name }) => location.hash === `#${name}`) ?? problems[0];
    if (!problem) return;
    const shown = workspaces.get(problem) ?? new Workspace(problem, engines);
    workspaces.set(problem, shown);
    shown.showIn(main).catch(showFailure);
    document.title = `${problem.title} · upruns`;
    for (const link of links) {
      link.ariaCurrent = link.hash === `#${problem.name}` ? "page" : null;
    }
  };
  addEventListener("hashchange", show);
  show();
}

function showFailure(error: unknown): void {
  const reload = element("button", { type: "button" }, "Try again");
  reload.addEventListener("click", () => {
    location.reload();
  });
  const notice = element(
    "div",
    { class: "notice", role: "alert" },
    element("h1", {}, "The page could not start"),
    element("p", {}, "Check your connection, and that your browser is up to date."),
    element("p", { class: "faint" }, String(error)),
    reload,
  );
  main.replaceChildren(notice);
}

start().catch(showFailure);
