// A row of tabs, which the arrow keys move along.

import { find } from "./dom";

/** Wires the tabs in a pane, and selects the first. A tab's `click()` selects it. */
export function setUpTabs(pane: HTMLElement): void {
  const tabs = [...pane.querySelectorAll<HTMLButtonElement>("[role=tab]")];
  const panelOf = (tab: HTMLElement) =>
    find(pane, `#${tab.getAttribute("aria-controls") ?? ""}`, HTMLElement);

  const select = (chosen: HTMLElement | undefined) => {
    for (const tab of tabs) {
      tab.ariaSelected = String(tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      panelOf(tab).hidden = tab !== chosen;
    }
  };

  for (const [index, tab] of tabs.entries()) {
    const neighbours: Record<string, HTMLElement | undefined> = {
      ArrowLeft: tabs.at(index - 1),
      ArrowRight: tabs.at((index + 1) % tabs.length),
      Home: tabs.at(0),
      End: tabs.at(-1),
    };
    panelOf(tab).setAttribute("aria-labelledby", tab.id);
    tab.addEventListener("click", () => {
      select(tab);
    });
    tab.addEventListener("keydown", (event) => {
      const next = neighbours[event.key];
      if (!next) return;
      event.preventDefault();
      select(next);
      next.focus();
    });
  }
  select(tabs[0]);
}
